// Plays a seeded game for a while and saves the README's picture of it.
import { fileURLToPath } from "node:url";
import { launch } from "./chromium.js";
import { serve } from "./site.js";

const OUTPUT = process.argv[2] ?? fileURLToPath(new URL("../docs/screenshot.png", import.meta.url));
const SCORE = 12;

/**
 * Runs in the page.
 * @returns {{ score: number, key: string | undefined, distance: number }} The safe key that leads nearest to the food.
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
  return { score: Number(document.querySelector("[data-score]")?.textContent), key: best?.key, distance: best?.distance };
}

/**
 * @param {import("playwright-core").Page} page
 * @returns {Promise<boolean>} Whether the snake grew long enough before it shut itself in.
 */
async function play(page) {
  await page.getByRole("button", { name: "Start" }).click();
  for (let moves = 0; moves < 500; moves++) {
    const { score, key, distance } = await page.evaluate(nextMove);
    if (!key) break;
    if (score >= SCORE && distance <= 2) return true;
    await page.keyboard.press(key);
  }
  return false;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
async function photograph(browser, url) {
  for (let seed = 1; seed <= 20; seed++) {
    const page = await browser.newPage({ viewport: { width: 760, height: 640 } });
    await page.goto(`${url}#/?speed=turn&seed=${seed}`);
    if (await play(page)) return page.screenshot({ path: OUTPUT, animations: "disabled" });
    await page.close();
  }
  throw new Error(`No game reached a score of ${SCORE}.`);
}

const site = await serve();
const browser = await launch();
try {
  await photograph(browser, site.url);
  console.log(`Saved ${OUTPUT}`);
} finally {
  await browser.close();
  site.close();
}
