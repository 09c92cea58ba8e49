// Whether anything grows with use.
import { metrics, withPage } from "./bench.js";

const ROUTES = ["levels", "editor", "tiles", "learn", "learn/food", "xray", "watch", "daily", "replays", ""];
const GAME = "#/?size=4x4&speed=turn&seed=7";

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
 * The bytes of the script heap, without the code that the browser has compiled.
 * @param {import("./bench.js").Tools} tools
 */
async function heapBytes(tools) {
  let text = "";
  const gather = (/** @type {{ chunk: string }} */ { chunk }) => (text += chunk);
  tools.on("HeapProfiler.addHeapSnapshotChunk", gather);
  await tools.send("HeapProfiler.takeHeapSnapshot");
  tools.off("HeapProfiler.addHeapSnapshotChunk", gather);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: [types] } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    // What is native is the browser's own, such as its history, or the module's memory.
    if (!["code", "native"].includes(types[nodes[node]])) bytes += nodes[node + fields.indexOf("self_size")];
  }
  return bytes;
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
        const { name } = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("/page.js"))[0];
        return (await (await import(name)).default()).memory.buffer.byteLength;
      });
      const { Nodes, JSEventListeners } = await metrics(tools);
      return { "The module's memory": wasm, "The script heap, less compiled code": await heapBytes(tools), "DOM nodes": Nodes, Listeners: JSEventListeners };
    };
    await exercise(page, 100, 200);
    const early = Object.entries(await census());
    await exercise(page, 100, 1800);
    const late = Object.values(await census());
    return early.map(([name, before], index) => {
      const percent = (late[index] / before - 1) * 100;
      return [`${name}, from 200 to 2,000 changes of page`, `${percent.toFixed(1)} % (${before} to ${late[index]})`, "No growth", percent <= 0];
    });
  });
}
