/** What the browser remembers between visits. Where it refuses to store, this page still remembers. */

const unstored = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`lastdoor:${key}`) ?? unstored.get(key) ?? null;
  } catch {
    return unstored.get(key) ?? null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`lastdoor:${key}`, value);
  } catch {
    unstored.set(key, value);
  }
}

export function forget(key: string): void {
  unstored.delete(key);
  if (recall(key) !== null) localStorage.removeItem(`lastdoor:${key}`);
}
