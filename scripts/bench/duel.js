// The duel: how long the computer thinks, and where turns land over a slow line.
import { slowLine } from "../slow-line.js";
import { openGame, quantile, timeTimers, withPage } from "./bench.js";

/** @typedef {import("./bench.js").Page} Page */

/**
 * A tick's callback holds the computer's thinking, and the rules and signals too.
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function rival(bench) {
  const lines = /** @type {import("./bench.js").Line[]} */ ([]);
  for (const size of ["16x16", "64x64"]) {
    const times = await withPage(bench, { reducedMotion: "reduce" }, async (page) => {
      await page.addInitScript(timeTimers);
      await openGame(page, `${bench.url}#/duel?rival=hard&speed=60&seed=7&size=${size}`);
      for (let key = 0; key < 240; key++) {
        if (await page.locator(".card").count()) await page.keyboard.press("Enter");
        await page.keyboard.press(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][key % 4]);
        await page.waitForTimeout(110);
      }
      return page.evaluate(() => /** @type {number[]} */ (Reflect.get(window, "times")));
    });
    const slow = quantile(times, 0.99);
    lines.push([`A tick against \`hard\`, ${size.replace("x", "×")}, p99`, `${slow.toFixed(1)} ms (${times.length} ticks)`, "< 5", slow < 5]);
  }
  return lines;
}

/**
 * Runs in the page: notes each turn's way, and the cell that the player's head was in when its key went down.
 * @param {string} side
 */
function noteTurns(side) {
  const made = /** @type {string[]} */ ([]);
  const note = (/** @type {KeyboardEvent} */ { key }) => {
    const head = /** @type {HTMLTableCellElement} */ (document.querySelector(`td.head.${side}`));
    made.push(`${key.slice(5)} ${head.cellIndex},${/** @type {HTMLTableRowElement} */ (head.parentNode).rowIndex}`);
  };
  addEventListener("keydown", note, true);
  Object.assign(window, { made });
}

/**
 * Goes round and round until the round ends. Each key comes at any moment of a tick.
 * @param {Page} page
 * @param {string[]} keys
 */
async function circle(page, keys) {
  await page.locator(".card .primary[aria-disabled=false]").click();
  await page.locator(".count").waitFor();
  await page.locator(".count").waitFor({ state: "detached" });
  for (let turn = 0; !(await page.locator("[data-state=over]").count()); turn++) {
    await page.waitForTimeout(370 + 180 * Math.random());
    await page.keyboard.press(keys[turn % 4]);
  }
}

/**
 * The turns that the server played, in the form of `noteTurns`.
 * @param {string[]} ways
 * @param {[number, number]} start
 */
function played(ways, [column, row]) {
  return ways.flatMap((way, tick) => {
    const turn = tick > 0 && way !== ways[tick - 1] ? [`${way} ${column},${row}`] : [];
    column += Number(way === "Right") - Number(way === "Left");
    row += Number(way === "Down") - Number(way === "Up");
    return turn;
  });
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function room(bench) {
  const line = await slowLine(bench.url, { delay: 75, jitter: 30 });
  const options = { viewport: { width: 800, height: 600 }, reducedMotion: /** @type {const} */ ("reduce") };
  const keys = [["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"], ["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight"]];
  let [turns, landed] = [0, 0];
  await withPage(bench, options, (maker) =>
    withPage(bench, options, async (friend) => {
      let ticks = /** @type {string[][]} */ ([]);
      maker.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => ticks.push(...[JSON.parse(String(payload)).Tick ?? []].filter((moves) => moves.length))));
      await openGame(maker, `${line.url}#/room`);
      await openGame(friend, maker.url());
      const pages = [maker, friend];
      await Promise.all(pages.map((page, side) => page.evaluate(noteTurns, ["one", "two"][side])));
      for (let rounds = 0; rounds < 60 && turns < 300; rounds++) {
        ticks = [];
        await Promise.all(pages.map((page, side) => circle(page, keys[side])));
        for (const [side, page] of pages.entries()) {
          const made = await page.evaluate(() => /** @type {string[]} */ (Reflect.get(window, "made")).splice(0));
          // Keys after the last turn that was played came when the round had ended.
          const truth = played(ticks.map((moves) => moves[side]), side === 0 ? [2, 7] : [13, 8]);
          turns += truth.length;
          landed += truth.filter((turn, place) => turn === made[place]).length;
        }
      }
    }),
  ).finally(line.close);
  return [["Online turns that land in their cell", `${((100 * landed) / turns).toFixed(1)} % (${landed} of ${turns})`, "≥ 95", landed >= 0.95 * turns]];
}
