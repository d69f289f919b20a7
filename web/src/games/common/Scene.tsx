const SKYLINE =
  "M0 120l14-5v-7h18v-10h10V60h6V48h3v12h9v40h12V84h22v-8h8v26h14V70l12-14 12 14v28h10V88h16V52h20l6 12-5 6 7 8v22h14V82h12V40h7l2 52h14V74h24v24h12V86l10-6 10 6v14h12V64h16l8 10v20h14V80h18v20h13v20z";

/** What lies behind a catastrophe: a city under a sky coloured by its motif. It fills its parent. */
export function Scene({ motif }: { motif: string | null }) {
  return (
    <div class={`scene scene-${motif ?? "waste"}`} aria-hidden="true">
      <svg viewBox="0 0 380 120" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path d={SKYLINE} />
      </svg>
    </div>
  );
}
