// How long a pilot thinks in the page.
import { openGame, quantile, timeTimers, withPage } from "./bench.js";

/**
 * At 30 ms a tick, each timer's callback holds one move.
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function pilots(bench) {
  const lines = /** @type {import("./bench.js").Line[]} */ ([]);
  for (const options of ["pilot=swift&size=30x30", "pilot=swift&size=64x64", "pilot=safe&level=12-citadel"]) {
    const times = await withPage(bench, { reducedMotion: "reduce" }, async (page) => {
      await page.addInitScript(timeTimers);
      await openGame(page, `${bench.url}#/watch?speed=30&seed=7&${options}`);
      await page.waitForTimeout(30_000);
      return page.evaluate(() => /** @type {number[]} */ (Reflect.get(window, "times")));
    });
    const most = Math.max(...times);
    const figure = `${most.toFixed(1)} ms (median ${quantile(times, 0.5).toFixed(1)}, ${times.length} ticks)`;
    lines.push([`The longest tick with \`${options}\``, figure, "< 16", most < 16]);
  }
  return lines;
}
