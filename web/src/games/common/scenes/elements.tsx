/** Fire, flood, ice and dust. */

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
  Strip,
  times,
} from "./parts";

const CAP =
  "M128 128c-26 0-32-32-10-42-4-24 20-38 38-30 6-22 38-28 52-14 16-14 46-6 50 14 20-8 42 8 38 30 22 10 14 42-12 42-16 12-40 10-50 4h-56c-12 6-36 8-50-4z";

export function Fire() {
  return (
    <>
      <Halo at={[206, 120]} />
      {[0, 0.5].map((ahead) => (
        <Layer key={ahead} move="ripple" seconds={9} ahead={ahead} pivot={[206, 120]}>
          <circle cx="206" cy="120" r="210" fill="none" stroke={GLOW} stroke-width="2" />
        </Layer>
      ))}
      <Layer move="swell" seconds={7} pivot={[206, 280]}>
        <Line d="M146 178a60 11 0 0 1 120 0" ink={GLOW} width={6} />
        <path
          d="M96 280c0-26 26-32 40-26 4-16 22-18 30-14 22-18 24-70 18-116h44c-6 46-4 98 18 116 8-4 26-2 30 14 14-6 40 0 40 26z"
          fill={GLOW}
        />
        <path d="M164 280c36-30 38-90 34-156h16c-4 66-2 126 34 156z" fill={LIGHT} />
        <path d={CAP} fill={GLOW} />
        <At x={20.6} y={-1} size={0.9}>
          <path d={CAP} fill={LIGHT} />
        </At>
        <Line
          d="M146 92q6-16 24-12M186 72q18-16 38 0M240 82q18-6 26 10M184 104q22-12 44 0"
          ink={GLOW}
          width={3.5}
        />
        <Line d="M146 178a60 11 0 0 0 120 0" ink={LIGHT} width={6} />
      </Layer>
      <Layer>
        <City y={280} />
      </Layer>
      <Layer move="fall" seconds={16} reverse>
        <Specks count={22} width={2} ink={GLOW} shape="l1-2" />
      </Layer>
      <Shelter />
    </>
  );
}

const WAVES = `${"q14 0 25-12q11 12 25 12".repeat(8)}v70h-400z`;

export function Flood() {
  return (
    <>
      <Halo at={[190, 130]} />
      <Layer>
        <circle cx="190" cy="130" r="66" fill={LIGHT} />
        <City y={246} fill={MID} x={-60} />
        <At x={300} y={240} turn={9}>
          <path d="M-15 20v-96h-4v-34h5l14-36 14 36h5v34h-4v96z" fill={DEEP} />
          <circle cy="-93" r="12" fill={LIGHT} />
          <Line d="M-4-99l4 6v-9" ink={DEEP} width={1.6} />
          <Line d="M-5-62v34M5-62v34" ink={MID} width={3} />
        </At>
      </Layer>
      <Layer move="drift" seconds={46}>
        <Strip d={WAVES} fill={GLOW} y={234} />
        <Strip d={WAVES} fill={BRIGHT} y={238} />
      </Layer>
      <Layer move="sway" seconds={7} pivot={[170, 290]}>
        <path
          d="M146 270c26-26 34-60 32-88-26 0-56-14-60-50 18 18 48 4 68 28 16-26 46-16 62-36 0 36-26 54-52 58 8 30 10 60 6 88z"
          fill={GROUND}
        />
        <Line d="M130 168v6M142 182v10M156 188v5M236 168v8M222 182v12" ink={LIGHT} width={2} />
      </Layer>
      <Layer move="drift" seconds={30} reverse>
        <Strip d={WAVES} fill={BRIGHT} y={254} x={18} />
        <Strip d={WAVES} fill={MID} y={257} x={18} />
      </Layer>
      <Layer move="fall" seconds={1.6}>
        <Specks count={26} width={0.7} ink={GLOW} shape="v13" />
      </Layer>
      <Shelter />
    </>
  );
}

export function Ice() {
  const peaks = [
    [-330, 0.4],
    [-170, 0.5],
    [-60, 0.6],
    [44, 1.15],
    [112, 0.7],
    [366, 1.35],
    [300, 0.8],
  ];
  return (
    <>
      <Halo at={[205, 122]} />
      <Layer move="spin" seconds={90} pivot={[205, 122]}>
        <At x={205} y={122}>
          <Around count={6}>
            <Line d="M0 0v-86M-21-62l21 16 21-16M-12-76l12 10 12-10M0-27l23.4 13.5" ink={LIGHT} width={5} />
            <path d="M22-38l1-11 6-1 2 6z" fill={GLOW} />
          </Around>
        </At>
      </Layer>
      <Layer>
        <City y={266} />
        {peaks.map(([x, size]) => (
          <At key={x} x={x} y={280} size={size}>
            <path d="M-46 0l18-62 9 12 17-64 20 56 8-10 22 68z" fill={BRIGHT} />
            <path d="M-2-114l20 56 8-10 22 68h-30l-16-44 5-16zM-28-62l9 12-3 30z" fill={LIGHT} />
          </At>
        ))}
        <Strip d="q50-20 100-6t100-2 100 0 100 8v44h-400z" fill={GLOW} y={266} />
      </Layer>
      <Layer move="fall" seconds={26}>
        <Specks count={40} width={1.6} ink={GLOW} />
      </Layer>
      <Shelter runners={GROUND} />
      <Layer move="fall" seconds={13}>
        <Specks count={16} width={3.2} ink={LIGHT} />
      </Layer>
    </>
  );
}

const DUNES = "c50 0 70-26 120-22s70 24 120 22 60-16 96-14 40 14 64 14v80h-400z";

export function Waste() {
  return (
    <>
      <Halo at={[200, 140]} />
      <Layer move="swell" seconds={9} pivot={[200, 140]}>
        <circle cx="200" cy="140" r="80" fill={LIGHT} />
        {times(4, (band) => (
          <path
            d={`M128 ${150 + band * 17}h-8v${2 + band * 2}h${160 - band * 7}v${-2 - band * 2}z`}
            transform={`translate(${band * 3.5})`}
            fill={BRIGHT}
          />
        ))}
      </Layer>
      <Layer>
        <City y={244} fill={MID} x={130} />
        <Strip d={DUNES} fill={GLOW} y={244} x={-110} />
        <At x={186} y={238} turn={-11}>
          <path
            d="M-96-24h118l6-10h74l-28 60h-158zM-78-24v-20h10v-16h46v16h14v20zM-56-60l-3-26h18l3 26z"
            fill={GROUND}
          />
          <Line d="M52-34v-62M40-80h24M52-94l48 60M52-94l-74 36" ink={GROUND} width={1.4} />
          <Line
            d="M-60-51h4M-48-51h4M-36-51h4M-66-34h0M-54-34h0M-42-34h0M-30-34h0M76-24h0"
            ink={GLOW}
            width={4}
          />
        </At>
        <Strip d={DUNES} fill={BRIGHT} y={264} x={-290} />
        <Strip d={DUNES} fill={MID} y={282} x={-30} />
      </Layer>
      <Layer move="drift" seconds={14}>
        <Specks count={9} width={0.8} ink={GLOW} shape="h26m5 0h5" />
      </Layer>
      <Shelter runners={GROUND} />
      <Layer move="drift" seconds={7}>
        <Specks count={14} width={1.6} ink={GLOW} />
      </Layer>
    </>
  );
}
