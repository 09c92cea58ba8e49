// What the steps after the ninth must do, and the three challenges.
import { SIZE, circle, go, head, length, start } from "./snake.js";
import { expect } from "./subject.js";

/**
 * @typedef {import("./subject.js").Subject} Subject
 * @typedef {(game: Subject) => Promise<void>} Check
 */

/**
 * A file of `src/` without its comments, or nothing. `check.html` has Trunk serve that folder.
 * @param {string} name
 */
async function source(name) {
  const answer = await fetch(`src/${name}`, { cache: "no-store" });
  const text = await answer.text();
  // Trunk answers a missing file with the page.
  return answer.ok && !text.startsWith("<") ? text.replace(/\/\/.*/g, "") : "";
}

/** A player cannot see this step, so it is the only one whose check reads your code. */
async function hasRulesModule() {
  const [main, rules] = await Promise.all(["main.rs", "rules.rs"].map(source));
  expect(rules && /\bmod rules;/.test(main), "noRules");
  expect(!/\b(leptos|\w*Signal|web_sys|getrandom|gloo_timers)\b/.test(rules), "rulesNotPlain");
  expect(!/\.(push_front|pop_back)\(/.test(main), "rulesLeftBehind");
  expect(rules.split("#[test]").slice(1).filter((test) => test.includes("assert")).length >= 3, "fewTests");
}

/**
 * Plays a whole game with this score.
 * @param {Subject} game
 * @param {number} score
 */
async function play(game, score) {
  await start(game);
  await circle(game, () => length(game) === 3 + score);
  await go(game, ...Array(SIZE).fill("Up"));
}

/** @type {Check} */
async function keepsBest(game) {
  expect(game.number(".best") === 0, "noBest");
  await play(game, 2);
  game.expectChange(game.number(".best") === 2, "bestStays");
  await play(game, 1);
  expect(game.number(".best") === 2, "bestFalls");
  expect(game.stored?.size, "bestNotSaved");
  await game.load();
  expect(game.number(".best") === 2, "bestNotLoaded");
}

/** @type {Check} */
async function survivesBadStorage(game) {
  await play(game, 1);
  game.stored?.forEach((_, key, stored) => stored.set(key, "nonsense"));
  try {
    await game.load();
    game.stored = undefined;
    await game.load();
    await play(game, 1);
  } catch (lack) {
    throw Object.assign(/** @type {Error} */ (lack), { message: game.stored ? "badSave" : "blockedStorage" });
  }
}

/**
 * @param {Subject} game
 * @param {number} size
 */
async function choose(game, size) {
  const select = game.window.document.querySelector("select");
  const option = [...(select?.options ?? [])].find((option) => parseInt(option.text) === size);
  expect(option, "noSizes");
  if (option) option.selected = true;
  for (const type of ["input", "change"]) select?.dispatchEvent(new game.window.Event(type, { bubbles: true }));
  await game.settle();
}

/** @type {Check} */
async function changesSize(game) {
  for (const size of [14, 8, 10]) {
    const tail = (size / 2) * size;
    await choose(game, size);
    game.expectChange(game.hasBoardOf(size), "sizeStays");
    await game.tick();
    expect(game.cells("node").join() === [tail, tail + 1, tail + 2].join(), "sizeStart");
    expect(game.cells("food").join() === String(tail + size - 3), "sizeStart");
    await start(game);
    expect(game.hasBoardOf(size), "sizeForgotten");
    // Rules that still count 100 cells would put the next food off the smallest board.
    game.nextDraw = 90;
    await game.tick(size - 3);
    await go(game, "Down");
    expect(head(game) === tail + 2 * size - 1, "sizeInRules");
    expect(game.cells("food").length === 1, "sizeInRules");
  }
}

/**
 * Ticks a box, and then changes the size and changes it back, which must not lose the choice unseen.
 * @param {Subject} game
 * @param {string} name
 * @param {string} otherwise
 */
async function tickAndResize(game, name, otherwise) {
  await game.click(name, otherwise);
  for (const size of [8, SIZE]) await choose(game, size);
  if (!game.control(name)?.matches(":checked")) await game.click(name, otherwise);
}

/** @type {Check} */
async function pauses(game) {
  if (game.control("Pause")) await game.click("Pause", "noPause");
  if (game.control("Resume")) await game.click("Resume", "noResume");
  await game.tick();
  expect(head(game) === 52, "pauseStarts");
  await start(game);
  await game.tick();
  const running = game.message;
  await game.click("Pause", "noPause");
  await go(game, "Up", "Up");
  expect(head(game) === 53, "movesPaused");
  expect(game.message !== running, "pauseUnsaid");
  for (const name of ["Up", "Start"]) game.control(name)?.click();
  await game.settle();
  expect(head(game) === 53, "pauseLost");
  // Start may have resumed the game.
  if (game.message !== running) await game.click("Resume", "noResume");
  await game.tick();
  expect(head(game) !== 53, "noResume");
  expect(head(game) === 54, "turnsPaused");
}

/** @type {Check} */
async function wraps(game) {
  await tickAndResize(game, "Wrap", "noWrapBox");
  await start(game);
  await go(game, "Up", "Up", "Up", "Up", "Up", "Up");
  expect(head(game) === 92, "noWrap");
  await go(game, "Left", "Left");
  for (const [way, cell] of Object.entries({ Left: 99, Down: 9, Right: 0 })) {
    await go(game, way);
    expect(head(game) === cell, "wrapsAstray");
  }
}

/** @type {Check} */
async function wrapsOnlyWhenAsked(game) {
  await game.click("Wrap", "noWrapBox");
  await game.click("Wrap", "noWrapBox");
  await start(game);
  await go(game, "Up", "Up", "Up", "Up", "Up", "Up");
  expect(head(game) === 2, "wrapStays");
}

/** @type {Check} */
async function hasTwoFoods(game) {
  await tickAndResize(game, "Two foods", "noFoodsBox");
  await start(game);
  const running = game.message;
  expect(game.cells("food").length === 2, "oneFood");
  await circle(game, () => game.message !== running, 2);
  expect(length(game) === SIZE * SIZE && game.message !== running, "lastFood");
}

/** @type {import("./report.js").Step[]} */
export const BRIDGE = [
  { name: "rules", checks: [hasRulesModule] },
  { name: "best", checks: [keepsBest, survivesBadStorage] },
  { name: "size", checks: [changesSize] },
  { name: "publish", checks: [] },
  { name: "pause", checks: [pauses], isOptional: true },
  { name: "wrap", checks: [wraps, wrapsOnlyWhenAsked], isOptional: true },
  { name: "foods", checks: [hasTwoFoods], isOptional: true },
];
