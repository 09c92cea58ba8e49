// How soon a key shows, and how well the clock keeps time.
import { openGame, quantile, withPage } from "./bench.js";

/**
 * When the head moved, each time, and how long after the last key press.
 * @param {import("./bench.js").Page} page
 * @param {number} count
 * @returns {Promise<{ at: number, afterKey: number }[]>}
 */
function moves(page, count) {
  return page.evaluate((count) => new Promise((resolve) => {
    /** @type {{ at: number, afterKey: number }[]} */
    const seen = [];
    let pressed = 0;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    new MutationObserver((changes) => {
      if (!changes.some(({ target, addedNodes }) => [target, ...addedNodes].some((node) => node instanceof Element && node.matches("td.head")))) return;
      if (seen.push({ at: performance.now(), afterKey: performance.now() - pressed }) === count) resolve(seen);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
  }), count);
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function timing(bench) {
  const delay = await withPage(bench, {}, async (page) => {
    await openGame(page, `${bench.url}#/?speed=turn&edges=wrap&seed=42`);
    const seen = moves(page, 300);
    // Some to spare: the first may come before the page has begun to watch.
    for (let press = 0; press < 330; press++) await page.keyboard.press("ArrowRight", { delay: 20 });
    return quantile((await seen).map(({ afterKey }) => afterKey), 0.99);
  });
  const drift = await withPage(bench, {}, async (page) => {
    await openGame(page, `${bench.url}#/?speed=30&edges=wrap&seed=42`);
    await page.keyboard.press("ArrowRight");
    const seen = await moves(page, 1001);
    return Math.abs((seen[1000].at - seen[0].at) / 30_000 - 1) * 100;
  });
  return [
    ["Key press to changed cell, p99", `${delay.toFixed(1)} ms`, "≤ 16.7", delay <= 16.7],
    ["Drift over 1,000 ticks of 30 ms", `${drift.toFixed(2)} %`, "< 1", drift < 1],
  ];
}
