import type { ComponentChildren } from "preact";
import { HomeLink, LanguagePicker } from "./Brand";

/** The page outside a room's door: one sheet of paper. */
export function Porch({ children }: { children: ComponentChildren }) {
  return (
    <div class="porch">
      <header class="masthead">
        <HomeLink />
        <LanguagePicker />
      </header>
      <main class="porch-main">
        <div class="door-art" />
        <div class="porch-sheet paper stack">{children}</div>
      </main>
    </div>
  );
}
