import { classes } from "../../../kit";
import { Pips } from "./Pips";

export type Mood = "asleep" | "prowling" | "roaring" | "sulking";

/** It stands on the origin, about 190 tall, with its green die in its fist. */
export function Monster({ mood, die }: { mood: Mood; die: number }) {
  return (
    <g class={classes("mint-monster mint-inked", `mint-monster-${mood}`)}>
      <g class="mint-tail">
        <path d="M-64-36l4-15 9 16zM-84-41l9-14 4 18zM-101-53l13-10-2 18z" fill="var(--mint-horn)" />
        <path d="M-30-6q-78 6-80-66 14 38 76 32z" fill="var(--mint-hide-dark)" />
      </g>
      <g fill="var(--mint-hide)">
        <path d="M-48 0q-6-14 6-20-14-50 6-90h72q20 40 6 90 12 6 6 20H12v-14h-24V0z" />
        <ellipse cy="-56" rx="28" ry="38" fill="var(--mint-belly)" />
        <path d="M-24-72q24 8 48 0M-27-56q27 9 54 0M-24-40q24 8 48 0" fill="none" opacity="0.35" />
        <path d="M-46 0l5-9 5 9 5-9 5 9 5-9 5 9zM16 0l5-9 5 9 5-9 5 9 5-9 5 9z" fill="var(--mint-horn)" />
        <g class="mint-claw">
          <path d="M-95-112l-8-19 16 11M-86-121l1-20 10 19M-74-120l10-16 0 21" fill="var(--mint-horn)" />
          <path d="M-38-70q-44 0-56-30-7-22 13-24 20 0 18 18 8 10 25 8z" />
        </g>
        <path d="M38-70q44 2 60-26l-26-8q-12 8-34 6z" />
        <g transform="translate(84 -118)">
          <g key={die} class="mint-monster-die">
            <rect x="-20" y="-20" width="40" height="40" rx="7" fill="var(--mint-green)" />
            <Pips face={die} />
          </g>
          <path d="M-23 12q-3 16 21 16 26 0 25-17-6-2-8 7h-30q-2-8-8-6z" />
        </g>
      </g>
      <Head mood={mood} />
      {mood === "asleep" && (
        <path class="mint-snore" d="M-82-160h11l-11 13h11M-108-186h16l-16 18h16" fill="none" />
      )}
    </g>
  );
}

function Head({ mood }: { mood: Mood }) {
  return (
    <g class="mint-head">
      <path d="M-44-152q-26-8-22-38 10 18 36 20zM44-152q26-8 22-38-10 18-36 20z" fill="var(--mint-horn)" />
      <path d="M-22-172l4-14 10 9 8-15 8 15 10-9 4 14z" fill="var(--mint-hide-dark)" />
      <path
        d="M0-177q46 0 53 38l9 5-7 5 7 9-8 2Q50-84 0-84t-54-34l-8-2 7-9-7-5 9-5q7-38 53-38z"
        fill="var(--mint-hide)"
      />
      <path
        d="M-40-158h0M-33-165h0M39-159h0M46-130h0M-47-129h0"
        stroke="var(--mint-belly)"
        stroke-width="4.5"
        opacity="0.6"
      />
      <Eyes mood={mood} />
      <path d="M-6-131l2 3M6-131l-2 3" />
      <Mouth mood={mood} />
    </g>
  );
}

function Eyes({ mood }: { mood: Mood }) {
  if (mood === "asleep") {
    return <path d="M-35-144q12 11 24 0M11-144q12 11 24 0M-7-161q7 7 14 0" fill="none" stroke-width="3.5" />;
  }
  return (
    <g>
      <g class="mint-eyes">
        <circle cx="-23" cy="-145" r="13" />
        <circle cx="23" cy="-145" r="13" />
        <circle cy="-161" r="8" />
      </g>
      <path class="mint-pupils" d="M-22-146v7M22-146v7M0-162v4" stroke-width="6" />
      <path
        d={
          mood === "sulking"
            ? "M-39-146l28-14-16-4zM39-146l-28-14 16-4z"
            : "M-39-158l30 12-6-14zM39-158l-30 12 6-14z"
        }
        fill="var(--mint-hide-dark)"
      />
    </g>
  );
}

function Mouth({ mood }: { mood: Mood }) {
  if (mood === "asleep" || mood === "sulking") {
    return (
      <g>
        <path d="M-26-108l5-13 6 11M26-108l-5-13-6 11" fill="var(--paper)" />
        <path d="M-34-105q34-11 68 0" fill="none" stroke-width="3.5" />
      </g>
    );
  }
  return (
    <g class="mint-jaws">
      <path d="M-42-126q42 10 84 0-2 34-42 34t-42-34z" fill="var(--mint-maw)" />
      <path d="M-18-95q4-13 18-9 14-4 18 9-18 6-36 0z" fill="var(--red)" />
      <path
        d="M-40-125l7 14 6-12 7 11 6-10 7 10 7-9 7 9 7-10 6 10 7-11 6 12 7-14q-40 9-80 0zM-30-101l6-9 4 14zM30-101l-6-9-4 14z"
        fill="var(--paper)"
        stroke-width="1.5"
      />
    </g>
  );
}
