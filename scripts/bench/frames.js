// Whether the games keep up with the screen, on a slow phone.
import { openGame, withPage } from "./bench.js";

/** The score from which the rows move no faster. */
const TOP_SPEED = 340;
const SECONDS = 20;

/** Runs in the page: the least that a game could do in each frame. */
function slideBox() {
  document.body.innerHTML = '<p data-state="running" style="width: 80px; height: 120px; background: #000; will-change: transform">';
  requestAnimationFrame(function slide(now) {
    /** @type {HTMLElement} */ (document.body.firstChild).style.transform = `translateY(${(now / 2) % 500}px)`;
    requestAnimationFrame(slide);
  });
}

/** Runs in the page: both snakes go round a square, turning at every fourth tick. */
function circle() {
  const turns = [["KeyW", "ArrowDown"], ["KeyA", "ArrowRight"], ["KeyS", "ArrowUp"], ["KeyD", "ArrowLeft"]];
  const place = () => {
    const cell = /** @type {HTMLTableCellElement} */ (document.querySelector("td.head.one"));
    return `${cell.cellIndex},${/** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex}`;
  };
  let [head, ticks] = [place(), 0];
  new MutationObserver(() => {
    const moved = place();
    if (moved === head) return;
    head = moved;
    if (++ticks % 4) return;
    for (const code of turns[(ticks / 4 - 1) % 4]) document.body.dispatchEvent(new KeyboardEvent("keydown", { code, key: code, bubbles: true }));
  }).observe(document.body, { subtree: true, childList: true });
}

/** Runs in the page: hits the next tile, about twelve times a second. */
function hitTiles() {
  setInterval(() => {
    const tile = document.querySelector(".cell.next");
    const code = `Key${"DFJK"[[...(tile?.parentElement?.children ?? [])].findIndex((cell) => cell === tile)]}`;
    document.body.dispatchEvent(new KeyboardEvent("keydown", { code, key: code, bubbles: true }));
  }, 80);
}

/**
 * Each gets a game going that will outlast the count.
 * @type {Record<string, (page: import("./bench.js").Page, url: string) => Promise<unknown>>}
 */
const GAMES = {
  async "Snake with every effect"(page, url) {
    await openGame(page, `${url}#/watch?seed=1`);
    await page.waitForTimeout(3000);
  },
  async "A duel"(page, url) {
    await openGame(page, `${url}#/duel?seed=1`);
    await page.evaluate(circle);
    await page.locator(".card .primary").click();
    await page.waitForTimeout(4000);
  },
  async "Tiles at top speed"(page, url) {
    await openGame(page, `${url}#/tiles?seed=1`);
    await page.evaluate(hitTiles);
    const hasReached = (/** @type {number} */ score) => Number(document.querySelector("[data-score]")?.textContent) >= score;
    await page.waitForFunction(hasReached, TOP_SPEED, { timeout: 180_000, polling: 500 });
  },
};

/**
 * @param {import("./bench.js").Page} page
 * @param {string} running What must still be in the page after the count.
 */
export async function countDropped(page, running) {
  const count = async (/** @type {{ millis: number, running: string }} */ { millis, running }) => {
    const frame = () => new Promise(requestAnimationFrame);
    const began = await frame();
    let [now, drawn] = [began, 0];
    for (; now - began < millis; drawn++) now = await frame();
    if (!document.querySelector(running)) throw new Error("the game stopped");
    return { drawn, due: Math.round((now - began) * 0.06) };
  };
  const { drawn, due } = await page.evaluate(count, { millis: SECONDS * 1000, running });
  const percent = Math.max(0, 1 - drawn / due) * 100;
  return { percent, words: `${percent.toFixed(1)} % (${due - drawn} of ${due})` };
}

/**
 * @param {import("./bench.js").Bench} bench
 * @param {(typeof GAMES)[string]} start
 */
function dropped(bench, start) {
  return withPage(bench, { viewport: { width: 360, height: 640 }, reducedMotion: "no-preference" }, async (page, tools) => {
    await start(page, bench.url);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return countDropped(page, "[data-state=running]");
  });
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function frames(bench) {
  const box = await dropped(bench, (page) => page.evaluate(slideBox));
  const lines = /** @type {import("./bench.js").Line[]} */ ([["A page that slides one box, frames dropped", box.words]]);
  for (const [name, start] of Object.entries(GAMES)) {
    const { percent, words } = await dropped(bench, start);
    lines.push([`${name}, frames dropped`, words, "< 1, or as the box", percent < 1 || percent <= box.percent]);
  }
  return lines;
}
