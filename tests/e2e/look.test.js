import assert from "node:assert/strict";
import { BEAT, ECHO, HOLD, SMALL, TICK } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";

/** The board, buttons and card that are off the screen or in each other's way, and any scrolling. */
function misfits() {
  const found = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  const { width, height } = visualViewport;
  if (scrollWidth > width || scrollHeight > height || visualViewport.scale !== 1) found.push("the page scrolls");
  const board = document.querySelector(".board").getBoundingClientRect();
  for (const element of document.querySelectorAll(".board, .card, button, [data-score], [data-best]")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const box = element.getBoundingClientRect();
    const name = element.ariaLabel ?? (element.className || element.textContent);
    if (box.left < 0 || box.top < 0 || box.right > width + 0.5 || box.bottom > height + 0.5) found.push(`${name} is outside`);
    const overlaps = box.left < board.right && box.right > board.left && box.top < board.bottom && box.bottom > board.top;
    if (overlaps && !element.closest(".board, .card")) found.push(`${name} covers the board`);
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (element.matches("button:enabled") && !element.contains(onTop)) found.push(`${name} is covered`);
  }
  const cell = document.querySelector(".board td").getBoundingClientRect();
  if (Math.abs(cell.width - cell.height) > 1) found.push("cells are not square");
  if (Math.max(board.width, board.height) < Math.min(width, height) / 2) found.push("the board is small");
  return found;
}

for (const [width, height, device] of [[320, 568, PHONE], [568, 320, PHONE], [1280, 800, {}]]) {
  const options = { ...device, viewport: { width, height }, reducedMotion: "reduce" };
  scenario(`the board and its controls fit ${width}×${height}`, options, async ({ open }) => {
    for (const size of ["10x10", "64x64", "64x4", "4x64"]) {
      const game = await open(`size=${size}`);
      assert.deepEqual(await game.page.evaluate(misfits), [], `${size}, ready`);
      await game.page.close();
    }
    const game = await open(SMALL);
    await game.loseWith(1);
    await game.wait(ECHO);
    assert.deepEqual(await game.page.evaluate(misfits), [], "over");
    if (width > height && device.isMobile) {
      const [card, board] = [await game.card.boundingBox(), await game.page.locator(".board").boundingBox()];
      assert.ok(card.x >= board.x + board.width, "held sideways, the end card is beside the board");
    }
  });
}

const background = ({ page }) =>
  page.locator(".app:visible").evaluate((app) => {
    const colours = [app, document.body, document.documentElement].map((e) => getComputedStyle(e).backgroundColor);
    return colours.find((colour) => colour !== "rgba(0, 0, 0, 0)");
  });

scenario("the default theme follows the system, and a chosen one does not", { reducedMotion: "reduce" }, async ({ open }) => {
  const seen = {};
  for (const theme of ["auto", "light", "dark"]) {
    const game = await open(`theme=${theme}`);
    seen[theme] = [await background(game)];
    await game.page.emulateMedia({ colorScheme: "dark" });
    seen[theme].push(await background(game));
  }
  const [light, dark] = seen.auto;
  assert.notEqual(light, dark);
  assert.deepEqual(seen, { auto: [light, dark], light: [light, light], dark: [dark, dark] });
});

/** Which pixels of a cell its class paints, whatever their colour. */
async function silhouette(page, name) {
  const cell = await page.locator(`td.${name}:not(.head, .tail)`).elementHandle();
  const clip = await cell.boundingBox();
  const painted = await page.screenshot({ clip });
  await cell.evaluate((td) => (td.className = ""));
  const bare = await page.screenshot({ clip });
  return page.evaluate(async (pictures) => {
    const [one, two] = await Promise.all(pictures.map(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(32, 32).getContext("2d");
      canvas.drawImage(image, 0, 0, 32, 32);
      return new Uint32Array(canvas.getImageData(0, 0, 32, 32).data.buffer);
    }));
    return [...one].map((pixel, index) => pixel !== two[index]);
  }, [[...painted], [...bare]]);
}

for (const theme of ["light", "dark", "night", "plain", "lcd", "contrast"]) {
  scenario(`food and snake differ in shape in the ${theme} theme`, { reducedMotion: "reduce" }, async ({ open }) => {
    const game = await open(`theme=${theme}&speed=turn&seed=7`);
    await game.steer("R");
    const [food, body] = [await silhouette(game.page, "food"), await silhouette(game.page, "node")];
    const share = (pixels) => pixels.filter(Boolean).length / pixels.length;
    assert.ok(share(food) > 0.2 && share(body) > 0.2, "both are drawn");
    assert.ok(share(food.map((pixel, index) => pixel !== body[index])) > 0.15);
  });
}

function recordMotion() {
  window.moved = [];
  // Looks as each change is made, since a short animation may be over before a test could ask.
  new MutationObserver(() => {
    for (const motion of document.getAnimations()) {
      if (motion.effect.getTiming().duration > 1) window.moved.push(motion.animationName ?? motion.transitionProperty);
    }
  }).observe(document, { subtree: true, attributes: true, childList: true });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  scenario(`motion follows prefers-reduced-motion: ${reducedMotion}`, { reducedMotion, init: recordMotion }, async ({ open }) => {
    const game = await open();
    await game.click("Start");
    await game.wait(BEAT + 6 * TICK + HOLD);
    await game.expect({ state: "over" });
    const moved = await game.page.evaluate(() => [...new Set(window.moved)]);
    assert.equal(moved.length > 0, reducedMotion !== "reduce", `animations: ${moved}`);
  });
}

scenario("Dark Reader is asked to keep off, and black tiles follow the text colour that it would lighten", async ({ visit }) => {
  const { page, root } = await visit("tiles");
  await root.waitFor();
  assert.equal(await page.locator("meta[name=darkreader-lock]").count(), 1);
  await page.addStyleTag({ content: ".cell.black { color: rgb(230 230 230) }" });
  const colours = await page.locator(".cell.black").evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundColor));
  assert.deepEqual([...new Set(colours)], ["rgb(230, 230, 230)"]);
});
