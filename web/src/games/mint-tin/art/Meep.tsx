import { classes } from "../../../kit";
import { type Place, seatOf, TEAM_SIZE } from "../model";

const BODY =
  "M0-42c7 0 11 5 11 11q0 3-1 5c7 2 11 5 11 8s-5 4-10 4c2 5 6 9 6 12q0 2-3 2H6L0-8-6 0h-8q-3 0-3-2c0-3 4-7 6-12-5 0-10-1-10-4s4-6 11-8q-1-2-1-5c0-6 4-11 11-11z";

/** Each team has one of each: a cap, a bun, spectacles, a bowler and a cowlick. */
const LOOKS = [
  <path key="cap" d="M-11-36q1-9 11-9t11 8l7 2z" fill="var(--paper)" />,
  <path key="bun" d="M-11-32q-1-10 7-11a5 5 0 1 1 8 0q8 1 7 11-7-1-11-7-4 6-11 7z" fill="var(--mint-hair)" />,
  <path
    key="spectacles"
    d="M0-32a4.5 4.5 0 1 0 0 .1 4.5 4.5 0 1 0 0-.1"
    fill="var(--paper)"
    stroke-width="1.2"
  />,
  <path key="bowler" d="M-14-38h5q0-10 9-10t9 10h5z" fill="var(--steel)" />,
  <path key="cowlick" d="M-8-39l-3-7 7 3 2-7 4 7 6-4-1 8q-7-3-15 0z" fill="var(--mint-horn)" />,
];

/** A mark on the chest tells the teams apart without colour. */
const BADGES = ["M0-20a3.5 3.5 0 1 0 .1 0z", "M0-21l4.5 8h-9z"];

const DAZED = "M-6.5-34l4 4m0-4-4 4M2.5-34l4 4m0-4-4 4M-3-26q1.5-1.5 3 0t3 0";
const FACES: Record<Place, { eyes?: true; lines: string }> = {
  standing: { eyes: true, lines: "M-2-25.5a2 2.2 0 1 1 4 0z" },
  inside: { eyes: true, lines: "M-4-27.5q4 4 8 0" },
  recon: { eyes: true, lines: "M-3-26h6M-7-36.5l5 2M7-36.5l-5 2" },
  down: { lines: DAZED },
  recon_down: { lines: DAZED },
  gone: { lines: "M-7-32q2.5 3 5 0M2-32q2.5 3 5 0M-2-26.5q2 1.5 4 0" },
};

/** It stands on the origin, about 44 tall. */
export function Meep({ meep, place }: { meep: number; place: Place }) {
  const seat = seatOf(meep);
  const fallen = place === "down" || place === "recon_down";
  const { eyes, lines } = FACES[place];
  return (
    <g
      class={classes(
        "mint-meep mint-inked",
        `mint-team-${seat}`,
        `mint-meep-${place}`,
        fallen && "mint-fallen",
      )}
    >
      {place !== "gone" && (
        <ellipse class="mint-shadow" cy={fallen ? -6 : -1} rx={fallen ? 24 : 19} ry={fallen ? 7 : 4.5} />
      )}
      <g class="mint-pose">
        <g key={place} class="mint-hop">
          <g class="mint-fidget" style={{ animationDelay: `${meep * -170}ms` }}>
            <path class="mint-body" d={BODY} />
            <path d={BADGES[seat]} fill="var(--paper)" stroke-width="1" />
            {LOOKS[meep % TEAM_SIZE]}
            {eyes && <path d="M-4.5-32.5v1M4.5-32.5v1" stroke-width="3.2" />}
            <path d={lines} fill="none" stroke-width="1.4" />
            {place === "gone" && <ellipse class="mint-halo" cy="-52" rx="10" ry="3" />}
          </g>
        </g>
      </g>
      {fallen && (
        <g class="mint-knock">
          <path class="mint-stars" d="M-22-30v5m-2.5-2.5h5M-13-35v6m-3-3h6M-4-33v3m-1.5-1.5h3" />
          <path
            class="mint-pow"
            d="M0-50l6 16 17-8-7 16 17 6-17 6 6 16-16-8-6 16-6-16-17 8 7-16-17-6 17-6-7-16 17 8z"
          />
        </g>
      )}
    </g>
  );
}
