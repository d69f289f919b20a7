/** Asks a screen that nobody touches not to sleep. Plain HTTP has no such request. */
export function keepAwake(): () => void {
  const request = () => navigator.wakeLock?.request().catch(() => null);
  request();
  document.addEventListener("visibilitychange", request);
  return () => document.removeEventListener("visibilitychange", request);
}
