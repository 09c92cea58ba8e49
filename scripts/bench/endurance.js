// Whether anything grows with use, and whether the games keep up with the screen.
import { metrics, openGame, withPage } from "./bench.js";

const ROUTES = ["levels", "editor", "tiles", "learn", "learn/food", "xray", "watch", "daily", "replays", ""];
const GAME = "#/?size=4x4&speed=turn&seed=7";
/** The score from which the rows move no faster. */
const TOP_SPEED = 340;

/**
 * Restarts and changes route, and ends on the game.
 * @param {import("./bench.js").Page} page
 * @param {number} restarts
 * @param {number} changes
 */
async function exercise(page, restarts, changes) {
  for (let change = 0; change < changes; change++) {
    const route = ROUTES[change % ROUTES.length];
    await page.evaluate((hash) => (location.hash = hash), route ? `#/${route}` : GAME);
    await page.waitForTimeout(60);
  }
  await page.evaluate(async (restarts) => {
    // Spares the half second that follows each end.
    const later = window.setTimeout;
    Object.assign(window, { setTimeout: (/** @type {() => void} */ run) => later(run) });
    for (let restart = 0; restart < restarts; restart++) {
      for (const code of ["Space", "ArrowRight", "ArrowRight"]) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { code, key: code, bubbles: true }));
        await new Promise((next) => setTimeout(next));
      }
      if (!document.querySelector("[data-state=over]")) throw new Error("the game did not end");
      while (document.querySelector(".card [aria-disabled=true]")) await new Promise((next) => later(next));
    }
    Object.assign(window, { setTimeout: later });
  }, restarts);
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export function growth(bench) {
  return withPage(bench, {}, async (page, tools) => {
    await page.goto(`${bench.url}#/levels`);
    await page.waitForFunction(() => document.querySelector(".level") !== null);
    const census = async () => {
      // Removed elements linger until their animations' frames are done.
      await page.waitForTimeout(1000);
      for (let pass = 0; pass < 3; pass++) await tools.send("HeapProfiler.collectGarbage");
      const wasm = await page.evaluate(async () => {
        const { name } = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("/full.js"))[0];
        return (await (await import(name)).default()).memory.buffer.byteLength;
      });
      const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics(tools);
      return { "Memory (script heap and wasm)": JSHeapUsedSize + wasm, "DOM nodes": Nodes, Listeners: JSEventListeners };
    };
    await exercise(page, 10, 10);
    const early = Object.entries(await census());
    await exercise(page, 990, 190);
    const late = Object.values(await census());
    return early.map(([name, before], index) => {
      const percent = (late[index] / before - 1) * 100;
      return [`${name}, growth`, `${percent.toFixed(1)} % (${before} to ${late[index]})`, "≤ 5", percent <= 5];
    });
  });
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export function tiles(bench) {
  return withPage(bench, { viewport: { width: 360, height: 640 } }, async (page, tools) => {
    await openGame(page, `${bench.url}#/tiles?seed=1`);
    await page.evaluate(() => {
      setInterval(() => {
        const tile = document.querySelector(".cell.next");
        const code = `Key${"DFJK"[[...(tile?.parentElement?.children ?? [])].findIndex((cell) => cell === tile)]}`;
        document.body.dispatchEvent(new KeyboardEvent("keydown", { code, key: code, bubbles: true }));
      }, 80);
    });
    const hasReached = (/** @type {number} */ score) => Number(document.querySelector("[data-score]")?.textContent) >= score;
    await page.waitForFunction(hasReached, TOP_SPEED, { timeout: 180_000, polling: 500 });
    return droppedFrames("Tiles at top speed", page, tools);
  });
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export function creature(bench) {
  return withPage(bench, { viewport: { width: 360, height: 640 }, reducedMotion: "no-preference" }, async (page, tools) => {
    await openGame(page, `${bench.url}#/watch?seed=1`);
    await page.waitForTimeout(3000);
    return droppedFrames("Snake with every effect", page, tools);
  });
}

/**
 * Counts frames for ten seconds, with a slower CPU.
 * @param {string} name
 * @param {import("./bench.js").Page} page
 * @param {import("playwright-core").CDPSession} tools
 * @returns {Promise<import("./bench.js").Line[]>}
 */
async function droppedFrames(name, page, tools) {
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const { drawn, due } = await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    let [now, drawn] = [start, 0];
    for (; now - start < 10_000; drawn++) now = await frame();
    if (!document.querySelector("[data-state=running]")) throw new Error("the game stopped");
    return { drawn, due: Math.round((now - start) * 0.06) };
  });
  const dropped = Math.max(0, 1 - drawn / due) * 100;
  return [[`${name}, frames dropped`, `${dropped.toFixed(1)} % (${due - drawn} of ${due})`, "< 1", dropped < 1]];
}
