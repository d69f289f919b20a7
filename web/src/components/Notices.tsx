import { signal } from "@preact/signals";

interface Notice {
  id: number;
  text: string;
}

const SHOWN_MS = 4500;
const toasts = signal<Notice[]>([]);
const announcements = signal<Notice[]>([]);
let lastId = 0;

function post(board: typeof toasts, text: string, most: number): void {
  const notice = { id: ++lastId, text };
  board.value = [...board.peek().filter((other) => other.text !== text), notice].slice(-most);
  setTimeout(() => {
    board.value = board.value.filter((other) => other !== notice);
  }, SHOWN_MS);
}

/** Shows a line for a few seconds, and says it to a screen reader. */
export function toast(text: string): void {
  post(toasts, text, 2);
}

/** Says a line to a screen reader only. */
export function announce(text: string): void {
  post(announcements, text, 8);
}

/** An open sheet hides the page behind it from eye and ear, so each has its own copy of this. */
export function Notices() {
  return (
    <>
      <div class="toasts" aria-live="polite">
        {toasts.value.map(({ id, text }) => (
          <p key={id} class="toast paper">
            {text}
          </p>
        ))}
      </div>
      <div class="sr-only" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
