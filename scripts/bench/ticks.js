// What a tick costs, how soon a key shows, and how well the clock keeps time.
import { metrics, openGame, quantile, withPage } from "./bench.js";

const TICK_MS = 100;
const TICKS = 30;
const BASELINE = new URL("baseline.html", import.meta.url).href;

/**
 * Main-thread milliseconds and layouts a tick. With wrapping edges the snake never stops, and
 * with this seed it meets no food.
 * @param {import("./bench.js").Bench} bench
 * @param {"baseline" | "still" | "gliding"} kind
 * @param {number} side
 */
function cost(bench, kind, side) {
  return withPage(bench, { reducedMotion: kind === "gliding" ? "no-preference" : "reduce" }, async (page, tools) => {
    if (kind === "baseline") {
      await page.goto(BASELINE);
      await page.evaluate(`play(${side}, ${TICK_MS})`);
    } else {
      await openGame(page, `${bench.url}#/?size=${side}x${side}&speed=${TICK_MS}&edges=wrap&seed=42`);
      await page.keyboard.press("ArrowRight");
    }
    await page.waitForTimeout(1000);
    const before = await metrics(tools);
    await page.waitForTimeout(TICKS * TICK_MS);
    const after = await metrics(tools);
    const ticks = ((after.Timestamp - before.Timestamp) * 1000) / TICK_MS;
    if (kind !== "baseline" && !(await page.locator("[data-state=running]").count())) throw new Error("the game stopped");
    return { ms: ((after.TaskDuration - before.TaskDuration) * 1000) / ticks, layouts: after.LayoutCount - before.LayoutCount };
  });
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function tickCosts(bench) {
  const cases = /** @type {const} */ ([["baseline", 20], ["still", 20], ["gliding", 20], ["baseline", 64], ["still", 64], ["still", 10]]);
  /** @type {number[][]} */
  const runs = cases.map(() => []);
  let layouts = 0;
  // In turns, so that a busy moment of the machine does not fall on one case alone.
  for (let round = 0; round < 3; round++) {
    for (const [index, [kind, side]] of cases.entries()) {
      const measured = await cost(bench, kind, side);
      runs[index].push(measured.ms);
      if (kind !== "baseline") layouts += measured.layouts;
    }
  }
  const [base20, still20, gliding20, base64, still64, still10] = runs.map((values) => quantile(values, 0.5));
  /** @type {(name: string, ours: number, other: number, most: number) => import("./bench.js").Line} */
  const ratio = (name, ours, other, most) => [
    name, `${(ours / other).toFixed(2)}× (${ours.toFixed(2)} and ${other.toFixed(2)} ms)`, `≤ ${most}×`, ours / other <= most,
  ];
  return [
    ratio("Tick, 20×20, against the baseline", still20, base20, 1),
    ratio("Tick, 64×64, against the baseline", still64, base64, 0.4),
    ratio("Tick, 64×64, against our 10×10", still64, still10, 1.5),
    ratio("Tick, 20×20, gliding against not", gliding20, still20, 2),
    ["Layouts in plain ticks", `${layouts}`, "0", layouts === 0],
  ];
}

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
      if (!changes.some(({ target }) => /** @type {Element} */ (target).matches("td.head"))) return;
      if (seen.push({ at: performance.now(), afterKey: performance.now() - pressed }) === count) resolve(seen);
    }).observe(document.body, { subtree: true, attributeFilter: ["class"] });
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
