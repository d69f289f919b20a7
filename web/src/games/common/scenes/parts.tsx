/**
 * What the scenes are cut from. The subject lies in a frame of 400 × 300, with the ground at about 275.
 * The rest runs on for two frames to the left and one above, for boxes of other shapes.
 */

import type { ComponentChildren } from "preact";
import { seeded } from "../../../lib/random";

/** A motif's inks, from darkest to lightest. */
export const GROUND = "var(--soot-deep)";
export const DEEP = "var(--scene-deep)";
export const MID = "var(--scene-mid)";
export const BRIGHT = "var(--scene-bright)";
export const GLOW = "var(--scene-glow)";
export const LIGHT = "var(--scene-light)";

type Point = [x: number, y: number];

/** Where each frame's width of a landscape starts. The last is for what drifts in from the right. */
const ACROSS = [-800, -400, 0, 400];

interface LayerProps {
  move?: "blink" | "bob" | "drift" | "fall" | "ripple" | "spin" | "streak" | "sway" | "sweep" | "swell";
  seconds?: number;
  /** How much of its cycle it has been through at the start. */
  ahead?: number;
  reverse?: boolean;
  pivot?: Point;
  children: ComponentChildren;
}

/** One sheet of the picture. Only whole sheets move, so a phone paints each of them once. */
export function Layer({ move, seconds = 0, ahead = 0, reverse, pivot = [200, 150], children }: LayerProps) {
  const timing = {
    "--seconds": `${seconds}s`,
    "--ahead": `${-ahead * seconds}s`,
    animationDirection: reverse ? "reverse" : "normal",
    transformOrigin: `${pivot[0] / 4}% ${pivot[1] / 3}%`,
  };
  return (
    <svg viewBox="0 0 400 300" class={move && `scene-${move}`} style={move && timing} aria-hidden="true">
      {children}
    </svg>
  );
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A shape repeated round the origin. */
export function Around({ count, children }: { count: number; children: ComponentChildren }) {
  return times(count, (turn) => <g transform={`rotate(${(turn * 360) / count})`}>{children}</g>);
}

export function At({ x = 0, y = 0, size = 1, turn = 0, children }: AtProps) {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>{children}</g>;
}
type AtProps = Partial<Record<"x" | "y" | "size" | "turn", number>> & { children: ComponentChildren };

/** A frame's width of landscape, laid end to end. */
export function Strip({ d, fill, x = 0, y = 0 }: { d: string; fill: string; x?: number; y?: number }) {
  return <path d={ACROSS.map((left) => `M${left + x} ${y}${d}`).join("")} fill={fill} />;
}

export function Line({ d, ink, width }: { d: string; ink: string; width: number }) {
  return (
    <path
      d={d}
      fill="none"
      stroke={ink}
      stroke-width={width}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

/** The sky: flat rings of light, as on the games' posters. */
export function Halo({ at: [cx, cy] }: { at: Point }) {
  const rings = [
    [640, DEEP, 0.45],
    [470, DEEP, 0.6],
    [345, DEEP, 1],
    [255, MID, 0.45],
    [190, MID, 1],
    [140, BRIGHT, 0.45],
    [102, BRIGHT, 1],
  ] as const;
  return (
    <Layer>
      {rings.map(([r, fill, opacity]) => (
        <circle key={r} cx={cx} cy={cy} r={r} fill={fill} opacity={opacity} />
      ))}
    </Layer>
  );
}

interface SpecksProps {
  /** In each frame. */
  count: number;
  width: number;
  ink: string;
  /** A relative path to draw in place of a dot. */
  shape?: string;
}

/** Snow, rain, embers or stars. The pattern repeats with the frame, so it can fall or drift for ever. */
export function Specks({ count, width, ink, shape = "h0" }: SpecksProps) {
  const random = seeded(count * 7919);
  const points = times(count, (): Point => [Math.round(random() * 400), Math.round(random() * 300)]);
  const d = ACROSS.flatMap((left) =>
    [-600, -300, 0].flatMap((top) => points.map(([x, y]) => `M${left + x} ${top + y}${shape}`)),
  );
  return <Line d={d.join("")} ink={ink} width={width} />;
}

const TOWERS =
  "v-22h16v-16h20v22h8v-42h5v-12h2v12h13v46h10v-18h20v-7h8v23h12v-22l10-16 10 16v26h9v-10h18v-24h16v30h12v-8q0-14 13-16v-8h2v8q13 2 13 16v12h10v-14h20v-10h10v20h14v-38h6l2 42h8v-30h6l2 30h10v-16h22v-20h18v26h12v-34h14l8 10v30h13v-8h18V310h-400z";

export function City({ fill = DEEP, x = 0, y = 272 }: { fill?: string; x?: number; y?: number }) {
  return <Strip d={TOWERS} fill={fill} x={x} y={y} />;
}

const RUNNER = "M1-13l-2 6 4 3-1 4M-1-7l-2 4-4 1M5-9l-2 0-2-3-4 1-1 2";

/** In front of every scene: the last door, and some who are late. */
export function Shelter({ runners = GLOW }: { runners?: string }) {
  return (
    <Layer>
      <path
        d="M-800 310v-24q200-8 400 0t400 0q120-10 250-2c34 0 40-42 84-42 30 0 40 22 70 26v42z"
        fill={GROUND}
      />
      <Line d="M352 246v-30M346 222h12M348 228h8M316 248v-12h-5" ink={GROUND} width={2} />
      <path d="M325 286h18l-10 16h-74z" fill="var(--hazard)" opacity="0.22" />
      <path d="M325 286v-17a9 9 0 0 1 18 0v17z" fill="var(--hazard)" />
      <path d="M335 286v-26q8 1 8 9v17z" fill={GROUND} opacity="0.45" />
      {[44, 84, 106].map((x) => (
        <At key={x} x={x} y={283} size={x === 84 ? 1 : 1.3}>
          <circle cx="2.4" cy="-16.5" r="2.2" fill={runners} />
          <Line d={RUNNER} ink={runners} width={2} />
        </At>
      ))}
    </Layer>
  );
}
