// What the measurements share: a page on the release site, and a few statistics.

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("playwright-core").CDPSession} Tools
 * @typedef {{ browser: import("playwright-core").Browser, url: string }} Bench
 * @typedef {[figure: string, measured: string, target?: string, met?: boolean]} Line
 */

export const PROGRAM = process.env.GAMEBOX_BIN ?? "target/release/gamebox";
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
/** 1.6 Mbit/s, and 150 ms there and back. */
export const SLOW_LINE = { delay: 75, jitter: 0, rate: 1.6e6 / 8 };

/**
 * Hands `measure` a new visitor's empty tab, and closes it afterwards.
 * @template T
 * @param {Bench} bench
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page, tools: Tools) => Promise<T>} measure
 */
export async function withPage({ browser }, options, measure) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block", ...options });
  try {
    const page = await context.newPage();
    const tools = await context.newCDPSession(page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    return await measure(page, tools);
  } finally {
    await context.close();
  }
}

/** @param {Tools} tools */
export async function metrics(tools) {
  const { metrics } = await tools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/**
 * @param {number[]} values
 * @param {number} share 0.5 for the median.
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/**
 * Compares two times. `most` is the target for their ratio.
 * @type {(name: string, ours: number, other: number, most?: number) => Line}
 */
export function ratio(name, ours, other, most) {
  const digits = other < 100 ? 2 : 0;
  const measured = `${(ours / other).toFixed(2)}× (${ours.toFixed(digits)} and ${other.toFixed(digits)} ms)`;
  return most ? [name, measured, `≤ ${most}×`, ours / other <= most] : [name, measured];
}

/**
 * @param {Page} page
 * @param {string} address
 */
export async function openGame(page, address) {
  await page.goto(address);
  await page.locator("[data-game]").waitFor();
}

/** Runs in the page: notes how long each timer's callback takes. */
export function timeTimers() {
  const [start, times] = [setTimeout, /** @type {number[]} */ ([])];
  const timed = (/** @type {() => void} */ ring, /** @type {number} */ wait) =>
    start(() => {
      const began = performance.now();
      ring();
      times.push(performance.now() - began);
    }, wait);
  Object.assign(window, { times, setTimeout: timed });
}
