import { classes } from "../../../kit";
import { shelterPlace } from "../layout";
import { SHELTER_PLACES } from "../model";

const PLACES = Array.from({ length: SHELTER_PLACES }, (_, index) => shelterPlace(index));

/** The shelter sign, with mint leaves for its three blades. */
function Trefoil() {
  return (
    <g>
      <circle r="25" fill="var(--paper)" />
      {[60, 180, 300].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`} stroke-width="1.2">
          <path d="M0-4q-15-8 0-19 15 11 0 19z" fill="var(--mint-enamel-dark)" />
          <path d="M0-6v-11" stroke="var(--paper)" />
        </g>
      ))}
      <circle r="2" fill="var(--ink)" />
    </g>
  );
}

/** The tin, with its lid standing open behind it. */
export function Tin({ sealed, label }: { sealed: boolean; label: string }) {
  return (
    <g class={classes("mint-inked", sealed && "mint-sealed")}>
      <rect class="mint-shadow" x="-106" y="236" width="212" height="98" rx="34" />
      <g class="mint-lid-open">
        <rect x="-96" y="140" width="192" height="70" rx="20" fill="var(--mint-enamel)" />
        <rect x="-89" y="146" width="178" height="60" rx="15" fill="var(--mint-metal)" stroke-width="1.5" />
        <path d="M-62 147h20l-26 58h-8q-9-2-11-8zM-34 147h7l-26 58h-7z" class="mint-shine" />
        <g transform="translate(0 175) scale(0.95)">
          <Trefoil />
        </g>
      </g>
      <path d="M-98 280v24q0 24 24 24h148q24 0 24-24v-24z" fill="var(--mint-enamel)" />
      <path d="M-84 304v18q4 3 10 3v-19zM-68 306h4v19h-4z" class="mint-shine" />
      <rect x="-99" y="205" width="198" height="102" rx="24" fill="var(--mint-metal)" />
      <rect
        x="-93"
        y="211"
        width="186"
        height="90"
        rx="19"
        fill="var(--mint-metal-dark)"
        stroke-width="1.5"
      />
      <rect x="-92" y="228" width="184" height="72" rx="18" fill="var(--mint-floor)" stroke="none" />
      <path d="M-62 202h24v7h-24zM38 202h24v7H38z" fill="var(--mint-metal-dark)" stroke-width="1.5" />
      {PLACES.map(([x, y]) => (
        <ellipse key={x} class="mint-place" cx={x} cy={y - 5} rx="17" ry="6.5" />
      ))}
      <text class="mint-tin-label" y="322.5">
        {label}
      </text>
    </g>
  );
}

/** The same lid from above, drawn over whoever is inside, with the winner's flag. */
export function ClosedLid({ winner }: { winner: number }) {
  return (
    <g class="mint-lid-closed mint-inked">
      <rect x="-101" y="203" width="202" height="106" rx="25" fill="var(--mint-metal)" />
      <rect x="-101" y="198" width="202" height="104" rx="25" fill="var(--mint-enamel)" />
      <rect x="-91" y="207" width="182" height="86" rx="18" fill="none" stroke="var(--paper)" />
      <path d="M-52 200h28l-46 100h-6q-13-1-19-10zM-14 200h9l-46 100h-9z" class="mint-shine" />
      <g transform="translate(0 250) scale(1.4)">
        <Trefoil />
      </g>
      <g class={`mint-team-${winner}`} transform={`scale(${winner ? 1 : -1} 1) translate(66 236)`}>
        <ellipse rx="7" ry="3" fill="var(--ink)" />
        <g class="mint-flag">
          <path class="mint-body" d="M0-76q14-7 27 0t29-1l-9 16 9 15q-15 8-29 1t-27 0z" />
          <path d="M-2 0v-80h4V0z" fill="var(--paper)" />
          <circle cy="-82" r="4" fill="var(--paper)" />
        </g>
      </g>
    </g>
  );
}

export function SupplyBox() {
  return (
    <g class="mint-inked">
      <ellipse class="mint-shadow" rx="22" ry="5" />
      <path d="M-17-27l5-8h24l5 8z" fill="var(--paper-shade)" />
      <rect x="-17" y="-27" width="34" height="27" rx="2" fill="var(--paper)" />
      <path d="M-3-22h6v5h5v6H3v5h-6v-5h-5v-6h5z" fill="var(--mint-enamel-dark)" stroke="none" />
    </g>
  );
}
