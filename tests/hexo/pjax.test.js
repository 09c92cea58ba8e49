import assert from "node:assert/strict";
import { EmbeddedSnake, globalListeners, timers, watchResources } from "../e2e/support/embed.js";
import { BEAT, TICK } from "../e2e/support/game.js";
import { scenario } from "../e2e/support/harness.js";
import { startBlog } from "./blog.js";

const RETURNS = 20;
/** Visits before the first measurement, which fill the browser's and the theme's caches. */
const WARM_UP = 3;
/** Compiled code and the history of visits may grow the heap a little. */
const HEAP_SLACK = 500_000;

/** Runs in the page: keeps the game's WebAssembly memory in `window.memory`. */
function watchMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...values) => {
    const made = await instantiateStreaming(...values);
    window.memory = Object.values(made.instance.exports).find((part) => part instanceof WebAssembly.Memory);
    return made;
  };
}

async function measure(page) {
  const tools = await page.context().newCDPSession(page);
  // The second pass collects what the first one's finalizers let go.
  for (let pass = 0; pass < 2; pass++) await tools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await tools.send("Memory.getDOMCounters");
  const { usedSize: heap } = await tools.send("Runtime.getHeapUsage");
  await tools.detach();
  return { nodes, listeners, heap, wasm: await page.evaluate(() => window.memory.buffer.byteLength) };
}

/** Follows a link, and waits for PJAX to swap the page and for the theme to show it. */
async function follow(page, selector) {
  await page.evaluate(
    (selector) =>
      new Promise((resolve) => {
        document.addEventListener("pjax:success", () => resolve(), { once: true });
        document.querySelector(selector).click();
      }),
    selector,
  );
  await page.clock.runFor(2000);
}

const OPTIONS = { host: startBlog, init: watchResources, viewport: { width: 1100, height: 900 } };

scenario(`after ${RETURNS} returns by PJAX one game runs, at its speed, and nothing has grown`, OPTIONS, async ({ context, site, t }) => {
  await context.addInitScript(watchMemory);
  const page = await context.newPage();
  let loads = 0;
  page.on("load", () => loads++);
  await page.goto(site.url);
  assert.equal(await page.evaluate(() => window.memory), undefined, "a page without a game fetches none");

  async function play() {
    await follow(page, "a.post-title-link");
    const game = await EmbeddedSnake.on(page);
    await game.expect({ state: "ready", size: "20x20" });
    await game.root.press("Enter");
    await game.wait(BEAT);
    await game.expect({ state: "running" });
    assert.equal(await game.advance(3 * TICK), 3);
    assert.equal(await page.locator("[data-game]").count(), 1);
    assert.equal(await timers(page), 2, "the next tick, and the creature's next frame");
  }

  async function leave() {
    await follow(page, "a.brand");
    assert.equal(await page.locator("game-box").count(), 0);
    assert.equal(await timers(page), 0);
  }

  async function visit(times) {
    for (let done = 0; done < times; done++) {
      await play();
      await leave();
    }
    return { ...(await measure(page)), types: await globalListeners(page) };
  }

  const { types, ...before } = await visit(WARM_UP);
  const { types: typesAfter, ...after } = await visit(RETURNS);
  t.diagnostic(`before ${JSON.stringify(before)}, after ${JSON.stringify(after)}`);
  await play();
  assert.equal(loads, 1, "no full reload");
  assert.deepEqual(typesAfter, types);
  for (const name of ["listeners", "nodes", "wasm"]) assert.ok(after[name] <= before[name], `${name} grew`);
  assert.ok(after.heap <= before.heap + HEAP_SLACK, "the heap grew");
});
