/** An `init` after which `window.locks` is the number of wake locks that the page holds. */
export function wakeLocks() {
  window.locks = 0;
  const request = async () => (window.locks++, { release: async () => window.locks-- });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}
