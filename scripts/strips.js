// Saves frame strips of a turn, a meal and a crash, for judging the snake by eye.
// Usage: node scripts/strips.js FOLDER [PATTERN], where only the strips whose names match the pattern are made.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { launch } from "./chromium.js";
import { stoppedPage, wind } from "./film.js";
import { serve } from "./site.js";

const [FOLDER = "target/strips", PATTERN = ""] = process.argv.slice(2);
const KEYS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  zoomed: { viewport: { width: 1024, height: 640 }, deviceScaleFactor: 1.25 },
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};
/** In each the snake heads right, turns down after a step, eats, and then crashes. */
const LEVELS = {
  wall: ["s.....", "sssc..", "......", "....f.", "......", "....x."],
  wrap: ["......", "f.....", "......", "x.....", "..s...", "..sssc"],
};
const PICTURES = 36;
const SIDE = 220;

/**
 * @param {string[]} rows
 * @param {number} quarters
 * @returns {string[]} The drawing, turned clockwise.
 */
function turned(rows, quarters) {
  if (quarters === 0) return rows;
  return turned([...rows[0]].map((_, column) => rows.map((row) => row[column]).reverse().join("")), quarters - 1);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} url
 * @param {"wall" | "wrap"} edges
 * @param {number} heading
 */
async function film(page, url, edges, heading) {
  await page.goto(`${url}#/editor?speed=192&seed=1`);
  await page.getByLabel("Level text").fill([`edges: ${edges}`, ...turned(LEVELS[edges], heading)].join("\n"));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.addStyleTag({ content: ".card { display: none }" });
  await page.keyboard.press(KEYS[heading]);
  await wind(page, 9);
  const pictures = [];
  for (let picture = 0; picture < PICTURES; picture++) {
    if (picture === 3) await page.keyboard.press(KEYS[(heading + 1) % 4]);
    const clip = (await page.locator(".field").boundingBox()) ?? undefined;
    pictures.push(await sharp(await page.screenshot({ clip })).resize(SIDE, SIDE).toBuffer());
    await wind(page, 3);
  }
  return sharp(pictures, { join: { across: 9, shim: 4 } });
}

await mkdir(FOLDER, { recursive: true });
const site = await serve();
const browser = await launch();
try {
  for (const [device, options] of Object.entries(DEVICES)) {
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      for (const edges of /** @type {const} */ (["wall", "wrap"])) {
        for (const [heading, key] of KEYS.entries()) {
          const name = `${device}-${colorScheme}-${edges}-${key.slice("Arrow".length).toLowerCase()}.png`;
          if (!new RegExp(PATTERN).test(name)) continue;
          const page = await stoppedPage(browser, { ...options, colorScheme });
          await (await film(page, site.url, edges, heading)).png().toFile(join(FOLDER, name));
          await page.close();
          console.log(`Saved ${name}`);
        }
      }
    }
  }
} finally {
  await browser.close();
  site.close();
}
