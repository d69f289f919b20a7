/** What rises in place of the sun. */

import {
  Around,
  At,
  BRIGHT,
  City,
  GLOW,
  GROUND,
  Halo,
  Layer,
  LIGHT,
  Line,
  MID,
  Shelter,
  Specks,
} from "./parts";

const EYES = "q4-5 9 1-5 3-9-1m13 1q5-6 9-1-4 4-9 1z";
const WATCHERS = ["M22 262", "M104 268", "M246 258"];

export function Dark() {
  return (
    <>
      <Halo at={[210, 118]} />
      <Layer move="spin" seconds={140} pivot={[210, 118]}>
        <At x={210} y={118}>
          <Around count={14}>
            <path d="M-8-60l8-64 8 64zM8-60l13-32 0 36z" fill={GLOW} />
          </Around>
        </At>
      </Layer>
      <Layer move="swell" seconds={5} pivot={[210, 118]}>
        <circle cx="211" cy="117" r="66" fill={LIGHT} />
        <path d="M258 44l3 25 25 3-25 3-3 25-3-25-25-3 25-3z" fill={LIGHT} />
      </Layer>
      <Layer>
        <Specks count={14} width={1.2} ink={GLOW} />
        <circle cx="209" cy="119" r="63" fill={GROUND} />
        <City y={262} />
      </Layer>
      {WATCHERS.map((at, index) => (
        <Layer key={at} move="blink" seconds={7 + index * 2} ahead={index / 3}>
          <path d={at + EYES} fill={LIGHT} />
        </Layer>
      ))}
      <Shelter />
    </>
  );
}

function Germ({ ink, spots }: { ink: string; spots: string }) {
  return (
    <>
      <Around count={14}>
        <path d="M-5-52q4-12 2-20a7 7 0 1 1 6 0q-2 8 2 20z" fill={ink} />
      </Around>
      <circle r="56" fill={ink} />
      <Around count={7}>
        <circle cy="-38" r="7" fill={spots} />
        <circle cx="9" cy="-19" r="3.5" fill={spots} />
      </Around>
    </>
  );
}

const FOG = [-800, -400, 0, 400].map((x) => `M${x} 226h110m40 20h150m-90-36h120m20 48h90`).join("");

export function Plague() {
  const germs = [
    [52, 84, 0.3],
    [356, 58, 0.24],
    [344, 168, 0.16],
    [84, 178, 0.14],
    [-90, 140, 0.2],
    [-260, 60, 0.28],
  ];
  return (
    <>
      <Halo at={[205, 122]} />
      <Layer move="spin" seconds={70} pivot={[205, 122]}>
        <At x={205} y={122}>
          <Germ ink={LIGHT} spots={GLOW} />
        </At>
      </Layer>
      <Layer move="bob" seconds={8}>
        {germs.map(([x, y, size]) => (
          <At key={x} x={x} y={y} size={size}>
            <Germ ink={GLOW} spots={MID} />
          </At>
        ))}
      </Layer>
      <Layer>
        <City y={266} />
      </Layer>
      <Layer move="drift" seconds={60}>
        <g opacity="0.3">
          <Line d={FOG} ink={GLOW} width={11} />
        </g>
      </Layer>
      <Layer move="fall" seconds={40} reverse>
        <Specks count={18} width={2} ink={GLOW} />
      </Layer>
      <Shelter />
    </>
  );
}

const METEORS = [
  { x: 60, y: 96, size: 1 },
  { x: 330, y: 196, size: 0.8 },
  { x: 96, y: 196, size: 0.55 },
];

function Meteor({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <At x={x} y={y} size={size} turn={-40}>
      <path d="M0-6l96 3-44 3 24 3-76 3z" fill={GLOW} />
      <path d="M0-4l44 4-44 4a4 4 0 0 1 0-8" fill={LIGHT} />
      <circle r="6" fill={LIGHT} />
    </At>
  );
}

export function Sky() {
  return (
    <>
      <Halo at={[200, 122]} />
      <Layer>
        <Specks count={30} width={1.3} ink={LIGHT} />
        <path d="M218 50a74 74 0 1 0 22 134l-16-26 8-18-26-14 14-22-16-20z" fill={LIGHT} />
        <Line d="M166 92h0" ink={GLOW} width={26} />
        <Line d="M152 138h0M196 168h0" ink={GLOW} width={15} />
        <Line d="M176 152h0M192 66h0M142 114h0" ink={GLOW} width={7} />
        <Line d="M206 126l-16 2-8-8M204 84l-10 6" ink={BRIGHT} width={2} />
      </Layer>
      <Layer move="swell" seconds={8} pivot={[20, 150]}>
        <path
          d="M234 48q32 10 46 44l-22 12-22-4-16-20zM238 112l22 2 24-10q8 24-2 48l-32-14-24-14z"
          fill={LIGHT}
        />
        <path
          d="M244 150l30 12-18 22-16-24zM298 76l14 6-4 14-12-6zM306 128l10-4 4 10-10 4zM290 176l9 2-4 9zM330 100l7 2-4 6z"
          fill={GLOW}
        />
      </Layer>
      {METEORS.map((meteor, index) => (
        <Layer key={meteor.x} move="streak" seconds={5 + index * 1.7} ahead={0.2 + index * 0.17}>
          <Meteor {...meteor} />
          <Meteor x={-90 - index * 130} y={170 - index * 50} size={0.6} />
        </Layer>
      ))}
      <Layer>
        <City y={270} />
      </Layer>
      <Shelter />
    </>
  );
}
