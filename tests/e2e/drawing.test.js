// How much of its work the browser has to do again at a tick. These count; the benchmarks time.
import assert from "node:assert/strict";
import { TICK } from "./support/game.js";
import { RELEASE_ONLY, saveData, scenario } from "./support/harness.js";

scenario("a tick lays out a few cells and not the table, even while the other pages arrive", RELEASE_ONLY, async ({ open, context }) => {
  const game = await open("size=20x20&seed=42");
  await game.steer("R");
  await game.wait(TICK);
  await game.page.evaluate(() => document.body.offsetWidth);
  await context.browser().startTracing(game.page, { categories: ["devtools.timeline"] });
  for (const move of "URRDDL") {
    await game.steer(move);
    await game.wait(TICK);
    await game.page.evaluate(() => document.body.offsetWidth);
  }
  await game.page.waitForFunction(() => document.querySelector("link[href$='pages.css']")?.sheet);
  await game.page.evaluate(() => document.body.offsetWidth);
  const { traceEvents } = JSON.parse(await context.browser().stopTracing());
  const touched = traceEvents.filter(({ name }) => name === "Layout").map(({ args }) => args.beginData.dirtyObjects);
  assert.ok(touched.length >= 6 && Math.max(...touched) < 100, `${touched} of over 400 boxes were laid out`);
  await game.expect({ state: "running", score: 0, head: "4,11" });
});

const STEPS = 5;
/** Chromium draws a page in squares. This board covers nine or more, and a short snake at most four. */
const SQUARES_A_STEP = 4;

for (const theme of ["light", "night", "plain", "lcd", "contrast"]) {
  const options = { realClock: true, reducedMotion: "reduce", viewport: { width: 1280, height: 800 } };
  scenario(`a step in the ${theme} theme draws only the squares round the snake again`, options, async ({ open, context }) => {
    const game = await open(`size=20x20&seed=42&speed=turn&theme=${theme}`);
    const step = async () => {
      await game.steer("R");
      await game.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    };
    await step();
    // Whatever the start has changed is drawn by the time of a picture.
    await game.page.screenshot();
    await step();
    await context.browser().startTracing(game.page, { categories: ["disabled-by-default-devtools.timeline"] });
    for (let count = 0; count < STEPS; count++) await step();
    const { traceEvents } = JSON.parse(await context.browser().stopTracing());
    const squares = traceEvents.filter(({ name }) => name === "RasterTask").length;
    assert.ok(squares > 0 && squares <= STEPS * SQUARES_A_STEP, `${squares} squares were drawn`);
  });
}

/** Runs in the page: plays ticks as fast as it can, and gives the module's memory after each half. */
async function memoryWhileRunning() {
  const { name } = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/page.js"));
  const { memory } = await (await import(name)).default();
  let ring;
  window.setTimeout = (callback) => ((ring = callback), 1);
  document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight", key: "ArrowRight", bubbles: true }));
  const sizes = [];
  for (let tick = 1; tick <= 4000; tick++) {
    await scheduler.yield();
    ring();
    if (tick % 2000 === 0) sizes.push(memory.buffer.byteLength);
  }
  return sizes;
}

scenario("a long game takes no more memory than a short one", { ...RELEASE_ONLY, realClock: true, reducedMotion: "reduce", init: saveData }, async ({ open }) => {
  const game = await open("size=20x20&seed=42&edges=wrap");
  const [half, whole] = await game.page.evaluate(memoryWhileRunning);
  await game.expect({ state: "running", score: 0 });
  // Memory grows in steps of 64 KiB.
  assert.ok(whole - half <= 65_536, `it grew from ${half} to ${whole} bytes`);
});
