/** Meepleton on a bad evening. It runs far past the layout, to fill a screen of any shape. */

const BLOCKS = [-1200, -800, -400, 0, 400, 800];

export function Sky() {
  return (
    <g>
      <linearGradient id="mint-dusk" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-90" y2="130">
        <stop class="mint-sky-high" offset="0" />
        <stop class="mint-sky-low" offset="1" />
      </linearGradient>
      <rect x="-1200" y="-900" width="2400" height="1040" fill="url(#mint-dusk)" />
      <g class="mint-sun">
        <circle cy="104" r="150" opacity="0.1" />
        <circle cy="104" r="116" opacity="0.16" />
        <circle cy="104" r="86" opacity="0.75" />
      </g>
      <g class="mint-clouds">
        <path d="M-190 62h84a9 9 0 0 0-12-11 15 15 0 0 0-28-5 12 12 0 0 0-20 6q-18-2-24 10z" />
        <path d="M104 38h96q-4-11-20-9a14 14 0 0 0-25-7 13 13 0 0 0-23 6q-22-3-28 10z" />
        <path d="M-390 40h110q-6-12-24-9a16 16 0 0 0-30-7 14 14 0 0 0-24 6q-24-3-32 10z" />
        <path d="M280 66h90a10 10 0 0 0-14-11 15 15 0 0 0-28-5 12 12 0 0 0-22 6q-20-2-26 10z" />
        <path d="M-130-40h110q-6-12-24-9a16 16 0 0 0-30-7 14 14 0 0 0-24 6q-24-3-32 10z" />
      </g>
      {BLOCKS.map((x) => (
        <Block key={x} x={x} />
      ))}
    </g>
  );
}

function Block({ x }: { x: number }) {
  return (
    <g transform={x % 800 ? `translate(${x + 400} 132) scale(-1 0.86)` : `translate(${x} 132)`}>
      <path
        fill="var(--mint-town-far)"
        d="M-1 2v-18h27v-10h20v14h18v-28h22v20h14v-38l8 6 5-9 9 12v21h20v-16h26v26h18v-40h10v-12h3v12h11v48h24v-24h28v-18l9-5 4 10 9-4v33h20v-14h24v20h22v-14h26v10h24v20z"
      />
      <path
        fill="var(--mint-town)"
        d="M48 2v-14l13-11 13 11v6h8v-18l15-12 15 12v16h10v-22h8v-14l9-20 9 20v14h22v26h10l-4-46 27-3 4 43h14l5-28h-5v-15l14-8 14 8v15h-5l5 28h10v-16l14-11 14 11v6h8v-20h12l4 8 6-5 4 9h6v20h8v-10l12-10 12 10V2z"
      />
      <path
        class="mint-windows"
        d="M58-12h5v6h-5zM89-22h5v6h-5zM100-22h5v6h-5zM136-42h6v8h-6zM153-24h5v7h-5zM183-44h5v6h-5zM194-33h5v6h-5zM185-22h5v6h-5zM274-24h5v6h-5zM303-28h5v6h-5zM314-17h5v6h-5zM345-14h5v6h-5z"
      />
      <g class="mint-smoke">
        <circle cx="312" cy="-42" r="7" />
        <circle cx="312" cy="-42" r="8" />
        <circle cx="312" cy="-42" r="6" />
      </g>
      <path class="mint-flame" d="M308-34q-2-9 3-15 1 5 4 5 0-7 5-11 0 8 4 13 3 7-2 13l-6 4-4-9z" />
    </g>
  );
}

export function Ground() {
  return (
    <g>
      <linearGradient id="mint-earth" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="130" y2="440">
        <stop offset="0" stop-color="var(--mint-ground-far)" />
        <stop offset="1" stop-color="var(--mint-ground)" />
      </linearGradient>
      <rect x="-1200" y="131" width="2400" height="900" fill="url(#mint-earth)" />
      <path d="M-22 131h44l190 420h-424z" fill="var(--paper)" opacity="0.07" />
      {[1, -1].map((side) => (
        <path
          key={side}
          class="mint-cracks"
          transform={`scale(${side} ${side > 0 ? 1 : 1.04})`}
          d="M110 322l14-4 8 6 12-3M330 236l22 4 10-7 24 6m-24-6 4-8M168 146l16 2 8-4 18 3M380 320l26-6 10 8 22-3M112 160l-3-7m7 7 1-10m3 10 5-6M300 160l-2-6m6 6 1-8m3 8 4-5M366 350l-3-7m7 7 1-10m3 10 5-6M420 250l-3-7m7 7 1-10m3 10 5-6"
        />
      ))}
      <g class="mint-inked" transform="translate(-366 206)">
        <ellipse class="mint-shadow" cy="4" rx="42" ry="6" />
        <g transform="rotate(-11)">
          <path d="M-23-12l7 14h26l10-14z" fill="var(--mint-town-far)" />
          <path d="M-3-12V2" />
          <rect x="-38" y="-27" width="76" height="17" rx="7" fill="var(--paper-shade)" />
          <path d="M-21-28h0M21-28h0" stroke-width="18" />
          <path d="M-21-28h0M21-28h0M33-17h0" stroke="var(--steel)" stroke-width="6" />
        </g>
      </g>
      <g class="mint-inked" transform="translate(360 206)">
        <ellipse class="mint-shadow" rx="16" ry="4" />
        <g transform="rotate(12)">
          <path d="M-3 0v-92h6V0zM-20-84h40v5h-40z" fill="var(--mint-hair)" />
          <rect x="3" y="-70" width="15" height="21" rx="4" fill="var(--steel)" />
          <path d="M19-80q20 30 10 62M-19-80q-16 14-12 38" fill="none" />
          <path class="mint-flame" d="M-30-44l-8 9h5l-4 10 11-12h-5z" stroke="none" />
        </g>
      </g>
    </g>
  );
}
