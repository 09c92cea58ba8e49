// Plays a seeded game with real keys, and saves the README's film of it and the picture for link previews.
import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { launch } from "./chromium.js";
import { FRAME_MS, stoppedPage, wind } from "./film.js";
import { serve } from "./site.js";

const FILM = "docs/play.gif";
const PREVIEW = "public/preview.png";
const FRAMES_A_TICK = 10;
/** The film shows every second frame, from the one score to the other, and then a crash. */
const STRIDE = 2;
const [FROM, TO] = [4, 9];
const GAME = `#/?seed=11&speed=${FRAMES_A_TICK * FRAME_MS}`;

/**
 * Runs in the page.
 * @returns {{ score: number, key: string, distance: number }} The safe key that leads nearest to the food.
 */
function nextMove() {
  const { rows } = /** @type {HTMLTableElement} */ (document.querySelector("table.board"));
  /** @param {string} name */
  const find = (name) => {
    const cell = /** @type {HTMLTableCellElement} */ (document.querySelector(`td.${name}`));
    return { x: cell.cellIndex, y: /** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex };
  };
  const [head, food] = [find("head"), find("food")];
  const [best] = Object.entries({ ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] })
    .map(([key, [dx, dy]]) => ({ key, x: head.x + dx, y: head.y + dy }))
    .filter(({ x, y }) => rows[y]?.cells[x]?.classList.contains("node") === false)
    .map(({ key, x, y }) => ({ key, distance: Math.abs(food.x - x) + Math.abs(food.y - y) }))
    .sort((a, b) => a.distance - b.distance);
  if (!best) throw new Error("The snake has shut itself in. Choose another seed.");
  return { score: Number(document.querySelector("[data-score]")?.textContent), ...best };
}

/**
 * Steers towards the food until `done`, and lets `pass` pass the time of each tick.
 * @param {import("playwright-core").Page} page
 * @param {(move: ReturnType<typeof nextMove>) => boolean} done
 * @param {(frames: number) => Promise<void>} pass
 */
async function play(page, done, pass) {
  for (let move = await page.evaluate(nextMove); !done(move); move = await page.evaluate(nextMove)) {
    await page.keyboard.press(move.key);
    await pass(FRAMES_A_TICK);
  }
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
async function film(browser, url) {
  const page = await stoppedPage(browser, { viewport: { width: 480, height: 520 } });
  await page.goto(url + GAME);
  await page.locator(".board").waitFor();
  /** @type {Buffer[]} */
  const pictures = [];
  const record = async (/** @type {number} */ frames) => {
    for (let frame = 0; frame < frames; frame += STRIDE) {
      await wind(page, STRIDE);
      pictures.push(await page.screenshot());
    }
  };
  await play(page, ({ score }) => score >= FROM, (frames) => wind(page, frames));
  await play(page, ({ score }) => score >= TO, record);
  while (await page.locator("[data-state=running]").count()) await record(FRAMES_A_TICK);
  await record(110);
  const delay = pictures.map(() => STRIDE * FRAME_MS);
  await sharp(pictures, { join: { animated: true } }).gif({ delay, dither: 0, interFrameMaxError: 6 }).toFile(FILM);
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
async function preview(browser, url) {
  const page = await stoppedPage(browser, { viewport: { width: 1200, height: 630 } });
  await page.goto(url + GAME);
  await page.locator(".board").waitFor();
  await play(page, ({ score, distance }) => score >= TO && distance === 0, (frames) => wind(page, frames));
  await wind(page, FRAMES_A_TICK - 2);
  const board = await page.locator(".scene").screenshot({ style: ".field { box-shadow: none !important }" });
  await page.setContent(`
    <body style="display:flex;align-items:center;justify-content:center;gap:60px;height:630px;margin:0;background:#f7f4e8;color:#1f3227;font:40px system-ui">
      <div><div style="width:130px">${await readFile("public/icon.svg", "utf8")}</div><h1 style="margin:0">GameBox</h1>Snake. Beat my score?</div>
      <img src="data:image/png;base64,${board.toString("base64")}" style="width:530px;height:530px;object-fit:cover">
    </body>`);
  await sharp(await page.screenshot()).png({ palette: true }).toFile(PREVIEW);
}

const site = await serve();
const browser = await launch();
try {
  await film(browser, site.url);
  await preview(browser, site.url);
  console.log(`Saved ${FILM} and ${PREVIEW}`);
} finally {
  await browser.close();
  site.close();
}
