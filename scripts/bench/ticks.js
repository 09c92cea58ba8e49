// What a tick costs the main thread, beside hand-written pages.
import { metrics, openGame, quantile, withPage } from "./bench.js";

const TICK_MS = 100;
const TICKS = 30;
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
 * Main-thread milliseconds a tick, and the layouts in all of them.
 * @param {import("./bench.js").Bench} bench
 * @param {string} kind
 * @param {number} side
 */
function cost(bench, kind, side) {
  return withPage(bench, { reducedMotion: /gliding/i.test(kind) ? "no-preference" : "reduce" }, async (page, tools) => {
    await STARTS[kind](page, bench.url, side);
    await page.waitForTimeout(1000);
    const before = await metrics(tools);
    await page.waitForTimeout(TICKS * TICK_MS);
    const after = await metrics(tools);
    const ticks = ((after.Timestamp - before.Timestamp) * 1000) / TICK_MS;
    if (await page.locator("[data-game]:not([data-state=running])").count()) throw new Error("the game stopped");
    return { ms: ((after.TaskDuration - before.TaskDuration) * 1000) / ticks, layouts: after.LayoutCount - before.LayoutCount };
  });
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function tickCosts(bench) {
  const cases = /** @type {const} */ ([
    ["baseline", 20], ["tuned", 20], ["still", 20], ["gliding", 20],
    ["baseline", 64], ["tuned", 64], ["still", 64], ["long", 64], ["still", 10], ["longGliding", 64],
  ]);
  /** @type {number[][]} */
  const runs = cases.map(() => []);
  let layouts = 0;
  // In turns, so that a busy moment of the machine does not fall on one case alone.
  for (let round = 0; round < 5; round++) {
    for (const [index, [kind, side]] of cases.entries()) {
      const measured = await cost(bench, kind, side);
      runs[index].push(measured.ms);
      if (kind !== "baseline" && kind !== "tuned") layouts += measured.layouts;
    }
  }
  const [base20, tuned20, still20, gliding20, base64, tuned64, still64, long64, still10, longGliding64] = runs.map((values) => quantile(values, 0.5));
  /** @type {(name: string, ours: number, other: number, most?: number) => import("./bench.js").Line} */
  const ratio = (name, ours, other, most) => {
    const measured = `${(ours / other).toFixed(2)}× (${ours.toFixed(2)} and ${other.toFixed(2)} ms)`;
    return most ? [name, measured, `≤ ${most}×`, ours / other <= most] : [name, measured];
  };
  return [
    ratio("Tick, 20×20, against the baseline", still20, base20, 1),
    ratio("Tick, 64×64, against the baseline", still64, base64, 0.4),
    ratio("Tick, 64×64, against our 10×10", still64, still10, 1.5),
    ratio("Tick, 20×20, with the creature against without", gliding20, still20, 2),
    ["Layouts in plain ticks", `${layouts}`, "0", layouts === 0],
    ratio("Tick, 64×64, 2,000 nodes against 3", long64, still64, 1.2),
    ratio("Tick, 64×64, 2,000 nodes, with the creature against without", longGliding64, long64),
    ratio("Tuned baseline, 20×20, against the baseline", tuned20, base20),
    ratio("Tuned baseline, 64×64, against the baseline", tuned64, base64),
  ];
}
