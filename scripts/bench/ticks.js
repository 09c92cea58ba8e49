// What a tick costs, beside hand-written pages and beside the latest release.
import { metrics, openGame, quantile, ratio, withPage } from "./bench.js";
import { LATEST_RELEASE, serveRelease } from "./history.js";

/** The game's usual speed. */
const TICK_MS = 180;
const TICKS = 20;
const BASELINE = new URL("baseline.html", import.meta.url).href;

/** A snake of 2,000 nodes that winds down a 64×64 board, with its head free to run along the top. */
const LONG_SNAKE = [
  "edges: wrap",
  "food: 0,63",
  "sssc".padEnd(64, "."),
  ...Array.from({ length: 31 }, (_, bend) => [bend % 2 ? "s".padStart(64, ".") : "s".padEnd(64, "."), "s".repeat(64)]).flat(),
  ".".repeat(64),
].join("\n");

/**
 * Each sets a snake going that neither stops nor meets food.
 * @type {Record<string, (page: import("./bench.js").Page, url: string, side: number) => Promise<unknown>>}
 */
const STARTS = {
  async baseline(page, _, side) {
    await page.goto(BASELINE);
    await page.evaluate(`play(${side}, ${TICK_MS})`);
  },
  async tuned(page, url, side) {
    await STARTS.baseline(page, url, side);
    await page.evaluate("document.body.className = 'tuned'");
  },
  async still(page, url, side) {
    await openGame(page, `${url}#/?size=${side}x${side}&speed=${TICK_MS}&edges=wrap&seed=42`);
    await page.keyboard.press("ArrowRight");
  },
  gliding: (page, url, side) => STARTS.still(page, url, side),
  longGliding: (page, url, side) => STARTS.long(page, url, side),
  async long(page, url) {
    await page.goto(`${url}#/editor?speed=${TICK_MS}`);
    await page.getByLabel("Level text").fill(LONG_SNAKE);
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.locator("[data-game]").waitFor();
    await page.keyboard.press("ArrowRight");
  },
};

/**
 * The processor time that all of the browser's processes have used, in seconds.
 * @param {import("./bench.js").Tools} tools
 */
async function processorTime(tools) {
  const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/**
 * Milliseconds a tick: of the page's main thread, and of all the browser's processes.
 * @param {import("./bench.js").Bench} bench
 * @param {string} kind
 * @param {number} side
 */
function cost(bench, kind, side) {
  return withPage(bench, { reducedMotion: /gliding/i.test(kind) ? "no-preference" : "reduce" }, async (page, tools) => {
    const browserTools = await bench.browser.newBrowserCDPSession();
    await STARTS[kind](page, bench.url, side);
    // By then the page has fetched its other parts.
    await page.waitForTimeout(2500);
    const [before, allBefore] = [await metrics(tools), await processorTime(browserTools)];
    await page.waitForTimeout(TICKS * TICK_MS);
    const [after, allAfter] = [await metrics(tools), await processorTime(browserTools)];
    const ticks = ((after.Timestamp - before.Timestamp) * 1000) / TICK_MS;
    if (await page.locator("[data-game]:not([data-state=running])").count()) throw new Error("the game stopped");
    return { main: ((after.TaskDuration - before.TaskDuration) * 1000) / ticks, all: ((allAfter - allBefore) * 1000) / ticks };
  });
}

/**
 * Measures each case five times, and gives the medians by the case's name.
 * @param {Record<string, [bench: import("./bench.js").Bench, kind: string, side: number]>} cases
 */
async function medians(cases) {
  /** @type {Record<string, { main: number, all: number }[]>} */
  const runs = {};
  // In turns, so that a busy moment of the machine does not fall on one case alone.
  for (let round = 0; round < 5; round++) {
    for (const [name, measured] of Object.entries(cases)) (runs[name] ??= []).push(await cost(...measured));
  }
  return (/** @type {string} */ name, /** @type {"main" | "all"} */ part = "main") => quantile(runs[name].map((run) => run[part]), 0.5);
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function tickCosts(bench) {
  const ms = await medians({
    base20: [bench, "baseline", 20], tuned20: [bench, "tuned", 20], still20: [bench, "still", 20],
    base64: [bench, "baseline", 64], tuned64: [bench, "tuned", 64], still64: [bench, "still", 64],
    long64: [bench, "long", 64], still10: [bench, "still", 10],
  });
  return [
    ratio("Tick, 20×20, against the baseline", ms("still20"), ms("base20"), 1.25),
    ratio("Tick, 64×64, against the baseline", ms("still64"), ms("base64"), 0.45),
    ratio("Tick, 64×64, against our 10×10", ms("still64"), ms("still10"), 1.5),
    ratio("Tick, 64×64, 2,000 nodes against 3", ms("long64"), ms("still64"), 1.2),
    ratio("Tuned baseline, 20×20, against the baseline", ms("tuned20"), ms("base20")),
    ratio("Tuned baseline, 64×64, against the baseline", ms("tuned64"), ms("base64")),
  ];
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function gliding(bench) {
  const site = await serveRelease(LATEST_RELEASE);
  const release = { ...bench, url: site.url };
  const ms = await medians({
    gliding: [bench, "gliding", 10], glidingThen: [release, "gliding", 10],
    still: [bench, "still", 10], stillThen: [release, "still", 10],
    short: [bench, "gliding", 64], long: [bench, "longGliding", 64],
  }).finally(site.close);
  return [
    ratio("Gliding tick, 10×10, main thread, against the release", ms("gliding"), ms("glidingThen"), 0.4),
    ratio("The same, in all of the browser's processes", ms("gliding", "all"), ms("glidingThen", "all"), 0.6),
    ratio("Gliding tick, 64×64, 2,000 nodes against 3", ms("long"), ms("short"), 1.5),
    ratio("Tick with reduced motion, 10×10, against the release", ms("still"), ms("stillThen"), 1),
  ];
}
