// What each step must do. What holds for one step holds for all after it.
import { BRIDGE } from "./bridge.js";
import { SIZE, circle, go, head, length, start } from "./snake.js";
import { expect } from "./subject.js";

/**
 * @typedef {import("./subject.js").Subject} Subject
 * @typedef {(game: Subject) => Promise<void>} Check
 */

/** @type {Check} */
async function hasTable(game) {
  expect(game.all("body *").length > 0, "emptyPage");
  expect(game.all("table").length > 0, "noTable");
  expect(game.all("table.board").length === 1, "noBoard");
  expect(game.all("table.board tr").length === SIZE, "rows");
  expect(game.hasBoardOf(SIZE), "columns");
}

/** @type {Check} */
async function startChangesMessage(game) {
  const before = game.message;
  await start(game);
  expect(before, "noMessage");
  game.expectChange(game.message !== before, "sameMessage");
}

/** @type {Check} */
async function showsFood(game) {
  expect(game.cells("food").length > 0, game.all(".food").length ? "foodNotCell" : "noFood");
  expect(game.cells("food").length === 1, "muchFood");
}

/** @type {Check} */
async function showsSnake(game) {
  expect(game.cells("head").every((cell) => game.cells("node").includes(cell)), "headNotNode");
  expect(length(game) > 0, "noSnake");
  expect(game.cells("node").join() === "50,51,52", "snakeAstray");
  expect(game.cells("head").join() === "52", "noHead");
}

/** @type {Check} */
async function movesAfterStart(game) {
  await game.tick(2);
  expect(head(game) === 52, "movesEarly");
  await start(game);
  expect(game.timers.size > 0, "noTimer");
  await game.tick();
  game.expectChange(game.cells("node").join() !== "50,51,52", "still");
  expect(length(game) === 3, "trail");
  expect(game.cells("node").join() === "51,52,53", "wrongStep");
  game.expectChange(head(game) === 53, "headStays");
  game.isHidden = true;
  await game.tick();
  expect(head(game) === 53, "movesUnseen");
}

/** @type {Check} */
async function hasOneClock(game) {
  await start(game);
  const timers = game.timers.size;
  if (game.control("Start")) await start(game);
  expect(game.timers.size === timers, "twoClocks");
}

/** @type {Check} */
async function stopsAtTheEdge(game) {
  await start(game);
  await game.tick(4);
  try {
    await game.tick();
  } catch {
    // That tick was the first meal. A fault there is step 8's, whose check meets it again.
    return;
  }
  await game.tick(3);
  expect(game.cells("head").every((cell) => cell <= 59 && cell >= 57), "passesEdge");
}

/** @type {Check} */
async function arrowsSteer(game) {
  await start(game);
  expect(game.hearsKeys, "deaf");
  await go(game, "Up");
  expect(head(game) !== 53, "noTurn");
  expect(head(game) === 42, "wrongTurn");
  await go(game, "Up", "Left", "Down", "Down", "Right");
  expect(head(game) === 52, "wrongTurn");
  await go(game, "Left");
  expect(head(game) === 53, "reverses");
}

/** @type {Check} */
async function stopsAtEveryEdge(game) {
  for (const [ways, cell] of Object.entries({ "Up Up Up Up Up Up": 2, "Down Down Down Down Down": 92, "Up Left Left Left": 40 })) {
    await game.load();
    await start(game);
    await go(game, ...ways.split(" "));
    expect(head(game) === cell, "passesOtherEdge");
  }
}

/** @type {Check} */
async function takesOnlyItsKeys(game) {
  await start(game);
  for (const [code, cell] of Object.entries({ KeyW: 42, KeyA: 41, KeyS: 51, KeyD: 52 })) {
    // A Russian keyboard has other letters in these places.
    game.press(code, { key: "ц" });
    await game.tick();
    expect(head(game) === cell, "letters");
  }
  expect(game.press("ArrowUp"), "scrolls");
  expect(!game.press("Tab"), "takesTab");
  expect(!game.press("KeyS", { ctrlKey: true }), "takesShortcuts");
}

/** @type {Check} */
async function quickTurnsCount(game) {
  await start(game);
  game.press("ArrowUp");
  game.press("ArrowLeft");
  await game.tick();
  expect(head(game) === 42, "turnOverwritten");
  await game.tick();
  expect(head(game) === 41, "turnLost");
}

/** @type {Check} */
async function queueHoldsOnlyTurns(game) {
  await start(game);
  for (const way of ["Up", "Up", "Up", "Down", "Right"]) game.press(`Arrow${way}`);
  await game.tick(2);
  expect(head(game) === 43, "queueClogged");
}

/** @type {Check} */
async function buttonsSteer(game) {
  await start(game);
  for (const [name, cell] of Object.entries({ Up: 42, Left: 41, Down: 51, Right: 52 })) {
    await game.click(name, "noPad");
    await game.tick();
    expect(head(game) === cell, "padAstray");
  }
}

/** @type {Check} */
async function eats(game) {
  await start(game);
  await circle(game, () => length(game) === 4);
  expect(game.all(".score").length > 0, "noScore");
  game.expectChange(game.number(".score") !== 0, "scoreStays");
  expect(game.number(".score") === 1, "wrongScore");
  await circle(game, () => length(game) === 20);
}

/** @type {Check} */
async function edgeEndsIt(game) {
  await start(game);
  await go(game, "Up", "Up", "Up", "Up", "Up");
  const running = game.message;
  expect(game.all(".card").length === 0, "cardStays");
  await go(game, "Up");
  expect(game.message !== running, "survivesEdge");
  await game.click("Left", "noPad");
  await game.click("Up", "noPad");
  await start(game);
  expect(game.cells("node").join() === "50,51,52", "noReset");
  expect(game.all(".card").length === 0, "cardStays");
  await game.tick();
  expect(head(game) === 53, "oldHeading");
  if (game.control("Start")) await start(game);
  expect(head(game) === 53, "restartsMidway");
}

/**
 * Grows to this length, and turns in a tight circle. Returns whether the game goes on.
 * @param {Subject} game
 * @param {number} least
 */
async function survivesCurling(game, least) {
  await start(game);
  const running = game.message;
  // On these cells of the loop, the front of the snake is straight and heads right.
  await circle(game, () => length(game) >= least && /^[1357][5-8]$/.test(String(head(game))));
  const isFoodAbove = [head(game) - SIZE, head(game) - SIZE - 1].includes(game.cells("food")[0]);
  await go(game, ...(isFoodAbove ? ["Down", "Left", "Up"] : ["Up", "Left", "Down"]));
  return game.message === running;
}

/** @type {Check} */
async function biteEndsIt(game) {
  expect(!(await survivesCurling(game, 5)), "survivesBite");
}

/** @type {Check} */
async function mayFollowItsTail(game) {
  expect((await survivesCurling(game, 4)) || length(game) > 4, "tailKills");
}

/** @type {Check} */
async function fullBoardWins(game) {
  await start(game);
  const running = game.message;
  await circle(game, () => false);
  expect(game.message !== running, "noWin");
}

/** @type {import("./report.js").Step[]} */
export const STEPS = [
  { name: "table", checks: [hasTable] },
  { name: "signal", checks: [startChangesMessage] },
  { name: "food", checks: [showsFood] },
  { name: "snake", checks: [showsSnake] },
  { name: "clock", checks: [movesAfterStart, hasOneClock, stopsAtTheEdge] },
  { name: "keys", checks: [arrowsSteer, stopsAtEveryEdge, takesOnlyItsKeys] },
  { name: "turns", checks: [quickTurnsCount, queueHoldsOnlyTurns, buttonsSteer] },
  { name: "eating", checks: [eats] },
  { name: "end", checks: [edgeEndsIt, biteEndsIt, mayFollowItsTail, fullBoardWins] },
  ...BRIDGE,
];
