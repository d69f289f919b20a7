/** Sixteen citizens, on a 32 × 32 grid: one head, told apart by hair, hats and spectacles. */

export const FACE = {
  shoulders: "M3 33c0-6 5-7.5 13-7.5S29 27 29 33z",
  head: "M9 14a7 7 0 0 1 14 0v5a7 7.5 0 0 1-14 0z",
  eyes: "M13 17v.6M19 17v.6",
};

const SMILE = "M13.5 21.5q2.5 2 5 0";
const FLAT = "M14 22h4";
const SMIRK = "M14 22.4q3 .6 4.5-1.4";
const WORRY = "M14 22.8q2-1.6 4 0";
const GASP = "M16 21.3a1 1.2 0 1 0 .1 0";
const SPECTACLES = "M13 14.8a2.5 2.5 0 1 0 .1 0M19 14.8a2.5 2.5 0 1 0 .1 0";

/** `behind` and `ink` are filled, behind and over the head; `lines` are stroked. */
export const PORTRAITS: { behind?: string; ink: string; lines: string }[] = [
  // Warden's helmet
  { ink: "M3.5 13.5 8 11a8 7.5 0 0 1 16 0l4.5 2.5v.8h-25z", lines: SMILE },
  // Beehive
  { behind: "M7 20C4 8 10 1 16 1s12 7 9 19z", ink: "M8 16V7h16v9q-2-4-8-5-6 1-8 5z", lines: SMIRK },
  // Trilby
  { ink: "M4 11h5l1.5-7.5L16 5l5.5-1.5L23 11h5q-1 2.5-12 2.5T4 11z", lines: FLAT },
  // Bob
  { behind: "M5.5 25V15a10.5 10.5 0 0 1 21 0v10z", ink: "M8 14V7h16v7z", lines: GASP },
  // Professor
  { behind: "M11 9 5 6l2 4-5 1 4 3-3 3 6 2h14l6-2-3-3 4-3-5-1 2-4-6 3z", ink: "", lines: SPECTACLES + FLAT },
  // Bobble hat
  { ink: "M8 14v-2a8 7 0 0 1 16 0v2zM16 .8a2.6 2.6 0 1 1-.1 0z", lines: WORRY },
  // Bunches
  {
    behind: "M6 5a4 4 0 1 0 .1 0zM26 5a4 4 0 1 0 .1 0z",
    ink: "M8.5 16C7 3 25 3 23.5 16q-5-1-7.5-5-2.5 4-7.5 5z",
    lines: SMILE,
  },
  // Sea captain
  { ink: "M5 7q11-7 22 0l-3.5 4 1.5 2.5H7L8.5 11z", lines: SMIRK },
  // Quiff and dark glasses
  {
    ink: "M8.5 15C5 4 14 2 27 3q0 5-3.5 6v6L21 11H11zM9 15h14v1.5c0 4-6 4-7 .5-1 3.5-7 3.5-7-.5z",
    lines: SMIRK,
  },
  // Curls
  { behind: "M16 1.5a12 11 0 1 0 .1 0z", ink: "M8 14V6h16v8q-8-5-16 0z", lines: SMILE },
  // Beret
  { ink: "M4 11C4 5 14 4 16 4.5V2h1.5v2.5C24 5 26 9 23.5 13Q14 10 9 14z", lines: `${FLAT}M11.5 14.8l3-.5` },
  // Bun and spectacles
  {
    ink: "M8.5 16C7 3 25 3 23.5 16q-2-5-7.5-5.5Q10.5 11 8.5 16zM16 .8a3.4 3.4 0 1 1-.1 0z",
    lines: SPECTACLES + SMILE,
  },
  // Radio operator
  {
    ink: "M5.5 14H10v8H5.5zM22 14h4.5v8H22zM9 13c0-9 14-9 14 0l-3-2.5h-8z",
    lines: `M7 14C6 0 26 0 25 14${GASP}`,
  },
  // Bowler and monocle
  {
    ink: "M5.5 10.5H9c-1-11 15-11 14 0h3.5l-1 2.5h-19z",
    lines: `M19 14.8a2.5 2.5 0 1 0 .1 0M21.5 18v7${WORRY}`,
  },
  // Long hair
  { behind: "M5 30 7 13c1-12 17-12 18 0l2 17z", ink: "M8 19V7h16v9q-4-2-5-6-4 5-11 6z", lines: FLAT },
  // Crest and eyepatch
  {
    ink: "M12.5 11 10 3l4 2 2-4.5L18 5l4-2-2.5 8zM16.5 15.5H22c0 5.5-5.5 5.5-5.5 0z",
    lines: `M10 12l13 5${SMIRK}`,
  },
];
