/** What comes for the city: machines, wings and roots. */

import { seeded } from "../../../lib/random";
import {
  Around,
  At,
  BRIGHT,
  City,
  DEEP,
  GLOW,
  GROUND,
  Halo,
  Layer,
  LIGHT,
  Line,
  MID,
  Shelter,
  Specks,
  times,
} from "./parts";

function Cog({ x, y, size, reverse }: { x: number; y: number; size: number; reverse?: boolean }) {
  return (
    <Layer move="spin" seconds={size * 80} pivot={[x, y]} reverse={reverse}>
      <At x={x} y={y} size={size}>
        <circle r="92" fill="none" stroke={GLOW} stroke-width="14" />
        <Around count={16}>
          <path d="M-10-96l3-18h14l3 18zM-1.5 0v-90h3v90z" fill={GLOW} />
        </Around>
      </At>
    </Layer>
  );
}

export function Machine() {
  return (
    <>
      <Halo at={[205, 128]} />
      <Cog x={205} y={128} size={1} />
      <Cog x={64} y={176} size={0.36} reverse />
      <Layer>
        <path
          d="M160 72h90q12 0 12 12v18h10v36h-10v22q0 12-12 12h-26v12h48q30 0 34 30l6 70H98l6-70q4-30 34-30h48v-12h-26q-12 0-12-12v-22h-10v-36h10V84q0-12 12-12z"
          fill={GROUND}
        />
        <Line d="M205 72V46M176 72l-12-20M234 72l12-20" ink={GROUND} width={3} />
        <Line d="M205 44h0M163 51h0M247 51h0" ink={GROUND} width={9} />
        <Line d="M181 148v10M193 148v10M205 148v10M217 148v10M229 148v10" ink={BRIGHT} width={4} />
        <Line d="M181 110h0M229 110h0" ink={BRIGHT} width={34} />
        <City y={276} />
      </Layer>
      <Layer move="sweep" seconds={9} pivot={[181, 110]}>
        <path d="M181 110l-920 600 240 280z" fill={LIGHT} opacity="0.22" />
        <Line d="M181 113h0" ink={LIGHT} width={22} />
      </Layer>
      <Layer move="sweep" seconds={9} ahead={0.15} pivot={[229, 110]}>
        <path d="M229 110l340 440 120-140z" fill={LIGHT} opacity="0.22" />
        <Line d="M229 113h0" ink={LIGHT} width={22} />
      </Layer>
      <Layer move="drift" seconds={34}>
        <Specks
          count={4}
          width={1.6}
          ink={GROUND}
          shape="h8m-4 0v4h14v-4m-4 0h8m-13 5h4v3h-4zm0 3l-3 3m7-3l3 3"
        />
      </Layer>
      <Shelter />
    </>
  );
}

/** Fliers along the arms of a spiral, larger as they come nearer. */
function Flock({ count, ink }: { count: number; ink: string }) {
  const random = seeded(count);
  const polar = (length: number, angle: number) =>
    [Math.cos(angle), Math.sin(angle)].map((side) => (side * length).toFixed(1)).join(" ");
  const fliers = times(count, (index) => {
    const out = index / count;
    const angle = (index * 2 * Math.PI) / 3 + out * 5 + random() * 0.6;
    const body = `M${polar(84 + out ** 1.3 * 160 + random() * 14, angle)}`;
    const span = 3 + out * 7;
    const wing = (side: number) =>
      `${body}q${polar(span * 0.7, angle + 1.6 + side * 0.5)} ${polar(span, angle + 1.6 + side * 1.1)}`;
    return wing(1) + wing(-1);
  });
  return <Line d={fliers.join("")} ink={ink} width={1.4} />;
}

/** Half of an insect, seen from below. */
const HALF_INSECT = (
  <>
    <path d="M6-20q50-34 112-26-30 34-112 36z" fill={GROUND} />
    <path d="M6-8q60-14 98-6-4 34-44 38-36-6-54-26z" fill={DEEP} />
    <Line d="M16-18l84-22M18-4l76-2M18-3l66 12M18-2l46 20" ink={BRIGHT} width={1} />
    <path d="M-1-54q11 0 11 14l-3 6q8 6 5 28 1 40-13 72z" fill={GROUND} />
    <Line d="M3-52q4-26 26-34M8-30l14-10-2-16M28 34l-8 44 8 6" ink={GROUND} width={2.4} />
    <Line d="M8 2l20 32" ink={GROUND} width={6} />
    <Line d="M7-45h0" ink={BRIGHT} width={5} />
  </>
);

export function Swarm() {
  return (
    <>
      <Halo at={[205, 126]} />
      <Layer>
        <circle cx="205" cy="126" r="70" fill={LIGHT} />
      </Layer>
      <Layer move="spin" seconds={64} pivot={[205, 126]} reverse>
        <At x={205} y={126} size={0.8}>
          <Flock count={170} ink={DEEP} />
        </At>
      </Layer>
      <Layer>
        <City y={272} />
      </Layer>
      <Layer move="spin" seconds={38} pivot={[205, 126]} reverse>
        <At x={205} y={126} size={1.25}>
          <Flock count={90} ink={GROUND} />
        </At>
      </Layer>
      <Layer move="bob" seconds={4}>
        <At x={205} y={130} turn={-14}>
          {HALF_INSECT}
          <g transform="scale(-1 1)">{HALF_INSECT}</g>
        </At>
      </Layer>
      <Layer move="drift" seconds={18}>
        <Specks count={12} width={1} ink={GROUND} shape="q3-2 5 2 2-4 5-2" />
      </Layer>
      <Shelter />
    </>
  );
}

function Vine({ ink }: { ink: string }) {
  const leaves = [
    [-9, -44, -60],
    [-6, -70, 50],
    [6, -100, -55],
    [15, -122, 60],
    [14, -158, 30],
  ];
  return (
    <>
      <path d="M-12 10c-14-70 30-100 24-150l5-1c10 50-28 84-9 151z" fill={ink} />
      <Line d="M14.5-140c-4-42-52-42-52-12 0 22 30 24 30 6 0-10-14-11-15-3" ink={ink} width={5} />
      {leaves.map(([x, y, turn]) => (
        <At key={y} x={x} y={y} turn={turn} size={1.3 + (y ?? 0) / 260}>
          <path d="M0 0c-16-12-10-30 0-42 10 12 16 30 0 42z" fill={ink} />
        </At>
      ))}
    </>
  );
}

function Toadstool() {
  return (
    <>
      <path d="M-14 0c8-30 8-60 4-92h18c0 32 2 62 10 92z" fill={GLOW} />
      <ellipse cy="-92" rx="56" ry="10" fill={DEEP} />
      <path d="M-8-70l-1-24h16l1 24z" fill={GLOW} />
      <path d="M-58-92c0-64 116-64 116 0-30-11-86-11-116 0z" fill={LIGHT} />
      <Line d="M-30-113h0M8-126h0M34-110h0" ink={BRIGHT} width={12} />
      <Line d="M-12-128h0M-4-110h0M16-108h0M-45-103h0" ink={BRIGHT} width={6} />
    </>
  );
}

export function Growth() {
  return (
    <>
      <Halo at={[205, 122]} />
      <Layer move="sway" seconds={11} pivot={[200, 300]} ahead={0.4}>
        {[-300, -150, 20, 120, 290, 390].map((x, index) => (
          <At key={x} x={x} y={290} size={index % 2 ? 0.8 : 1.1} turn={index % 2 ? -8 : 8}>
            <Vine ink={DEEP} />
          </At>
        ))}
      </Layer>
      <Layer move="swell" seconds={7} pivot={[205, 280]}>
        <At x={200} y={276} size={1.5} turn={3}>
          <Toadstool />
        </At>
        <At x={250} y={280} size={0.62} turn={20}>
          <Toadstool />
        </At>
        <At x={158} y={280} size={0.5} turn={-18}>
          <Toadstool />
        </At>
      </Layer>
      <Layer>
        <City y={280} fill={MID} x={-20} />
      </Layer>
      <Layer move="sway" seconds={8} pivot={[200, 400]}>
        <At x={62} y={300} size={1.3} turn={4}>
          <Vine ink={GROUND} />
        </At>
        <At x={378} y={296} size={1.45} turn={-5}>
          <Vine ink={GROUND} />
        </At>
      </Layer>
      <Layer move="fall" seconds={30} reverse>
        <Specks count={20} width={2.2} ink={LIGHT} />
      </Layer>
      <Shelter />
    </>
  );
}
