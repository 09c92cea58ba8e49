// How long the way from the first page to another takes, on a slow phone.
import { slowLine } from "../slow-line.js";
import { openGame, PHONE, quantile, SLOW_LINE, withPage } from "./bench.js";

/** Each page that the header leads to, and something that only it shows. */
const PAGES = {
  daily: ".billing",
  levels: "a.level",
  learn: ".lessons",
  tiles: ".tiles",
  duel: "[data-game=duel]",
  journey: ".world",
  editor: ".editor",
  replays: "main h2:not(.card *)",
  watch: "#pilot",
  records: "[data-games]",
  saves: "[type=file]",
  xray: ".xray",
};

/**
 * Runs in the page: goes to `route`, and gives the time until the frame with `landmark`.
 * @param {string[]} page
 */
async function go([route, landmark]) {
  const began = performance.now();
  location.hash = `#/${route}`;
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(landmark));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - began;
}

/**
 * The line is a proxy, so that the service worker's downloads take their share of it.
 * @param {import("./bench.js").Bench} bench
 * @param {number} slowdown Of the processor.
 * @returns {Promise<import("./bench.js").Line>}
 */
async function measure(bench, slowdown) {
  const times = /** @type {[string, number][]} */ ([]);
  for (const [route, landmark] of Object.entries(PAGES)) {
    const line = await slowLine(bench.url, SLOW_LINE);
    await withPage(bench, { ...PHONE, serviceWorkers: "allow" }, async (page, tools) => {
      await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await openGame(page, `${line.url}#/?edges=wrap`);
      await page.locator(".card .primary").tap();
      await page.waitForTimeout(5000);
      times.push([route, Math.round(await page.evaluate(go, [route, landmark]))]);
    }).finally(line.close);
  }
  const median = quantile(times.map(([, time]) => time), 0.5);
  const [route, slowest] = times.reduce((a, b) => (b[1] > a[1] ? b : a));
  const figure = slowdown === 1 ? "To another page after 5 s of play, on the slow line" : `The same with a ${slowdown}× slower CPU`;
  return [figure, `${median} ms; slowest ${slowest} (${route})`, "< 300", slowest < 300];
}

/** @param {import("./bench.js").Bench} bench */
export async function routes(bench) {
  return [await measure(bench, 1), await measure(bench, 4)];
}
