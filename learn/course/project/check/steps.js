// What each step must do. A check gets a new game, and what holds for one step holds for all after it.
import { SIZE, expect } from "./subject.js";

/**
 * @typedef {import("./subject.js").Subject} Subject
 * @typedef {(game: Subject) => Promise<void>} Check
 * @typedef {{ name: string, checks: Check[] }} Step
 */

/** @type {Check} */
async function hasTable(game) {
  expect(game.all("table.board").length === 1, "noTable");
  const rows = game.all("table.board tr");
  expect(rows.length === SIZE, "rows");
  expect(rows.every((row) => row.querySelectorAll("td").length === SIZE), "columns");
}

/** @type {Check} */
async function startChangesMessage(game) {
  const before = game.message;
  await game.start();
  expect(before, "noMessage");
  expect(game.message !== before, "sameMessage");
}

/** @type {Check} */
async function showsFood(game) {
  expect(game.cells("food").length > 0, game.length ? "foodWiped" : "noFood");
  expect(game.cells("food").length === 1, "muchFood");
}

/** @type {Check} */
async function showsSnake(game) {
  expect(game.length > 0, "noSnake");
  expect(game.cells("node").join() === "50,51,52", "snakeAstray");
  expect(game.cells("head").join() === "52", "noHead");
}

/** @type {Check} */
async function movesAfterStart(game) {
  await game.tick(2);
  expect(game.head === 52, "movesEarly");
  await game.start();
  await game.tick();
  expect(game.head !== 52, "still");
  expect(game.head === 53, "wrongStep");
  expect(game.length === 3, "trail");
  game.isHidden = true;
  await game.tick();
  expect(game.head === 53, "movesUnseen");
  game.isHidden = false;
  await game.start();
  const before = game.head;
  await game.tick();
  expect(game.head === before + 1, "twoClocks");
  await game.tick(SIZE);
  expect(game.head === 59, "passesEdge");
}

/** @type {Check} */
async function arrowsSteer(game) {
  await game.start();
  await game.go("Up");
  expect(game.head !== 53, "deaf");
  await game.go("Up", "Left", "Down", "Down", "Right");
  expect(game.head === 52, "wrongTurn");
  await game.go("Left");
  expect(game.head === 53, "reverses");
}

/** @type {Check} */
async function takesOnlyItsKeys(game) {
  await game.start();
  expect(game.press("ArrowRight"), "scrolls");
  expect(!game.press("Tab") && !game.press("KeyS", { ctrlKey: true }), "takesShortcuts");
  // As a Russian keyboard sends it.
  game.press("KeyW", { key: "ц" });
  await game.tick();
  expect(game.head === 42, "letters");
}

/** @type {Check} */
async function quickTurnsCount(game) {
  await game.start();
  game.press("ArrowUp");
  game.press("ArrowLeft");
  await game.tick();
  expect(game.head === 42, "turnLost");
  await game.tick();
  expect(game.head === 41, "turnLost");
}

/** @type {Check} */
async function buttonsSteer(game) {
  await game.start();
  for (const [name, head] of Object.entries({ Up: 42, Left: 41, Down: 51, Right: 52 })) {
    await game.click(name, "noPad");
    await game.tick();
    expect(game.head === head, "padAstray");
  }
}

/**
 * The way on from a cell, along a loop through all of them.
 * @param {number} cell
 */
function way(cell) {
  const [row, column] = [Math.floor(cell / SIZE), cell % SIZE];
  if (column === 0) return row < SIZE - 1 ? "Down" : "Right";
  if (row % 2 === 1) return column < SIZE - 1 ? "Right" : "Up";
  return column > 1 || row === 0 ? "Left" : "Up";
}

/** @param {number} cell */
function onward(cell) {
  return cell + { Right: 1, Left: -1, Down: SIZE, Up: -SIZE }[way(cell)];
}

/**
 * Follows that loop, on which it cannot crash, until `isThere` says so.
 * @param {Subject} game
 * @param {() => boolean} isThere
 */
async function circle(game, isThere) {
  for (let hunger = 0; !isThere(); hunger++) {
    const { head, length } = game;
    const [food] = game.cells("food");
    // As a place among the free cells, this number puts new food straight ahead, which keeps the
    // check short. Taken as a cell's own number, it soon puts food on the snake.
    const ahead = onward(onward(head));
    game.nextDraw = ahead - [...game.cells("node"), onward(head)].filter((cell) => cell < ahead).length;
    await game.go(way(head));
    expect(game.head !== head, "stopsEarly");
    expect(game.length === length + Number(game.head === food), game.head === food ? "noGrowth" : "trail");
    if (game.head === food) hunger = 0;
    expect(hunger <= SIZE * SIZE, "noFood");
    const foods = game.cells("food");
    if (game.length === SIZE * SIZE) return;
    expect(foods.length === 1 && (game.head !== food || foods[0] !== food), "foodStays");
    expect(!game.cells("node").includes(foods[0]), "foodOnSnake");
  }
}

/** @type {Check} */
async function eats(game) {
  await game.start();
  await circle(game, () => game.length === 4);
  expect(/\b1\b/.test(game.text(".score")), "noScore");
  await circle(game, () => game.length === 20);
}

/** @type {Check} */
async function edgeEndsIt(game) {
  await game.start();
  await game.go("Up", "Up", "Up", "Up", "Up");
  const running = game.message;
  await game.go("Up");
  expect(game.message !== running, "survivesEdge");
  await game.start();
  expect(game.cells("node").join() === "50,51,52", "noReset");
  await game.tick();
  expect(game.head === 53, "noReset");
  await game.start();
  expect(game.head === 53, "restartsMidway");
}

/**
 * Grows to this length, and turns in a tight circle. Returns whether the game goes on.
 * @param {Subject} game
 * @param {number} length
 */
async function survivesCurling(game, length) {
  await game.start();
  const running = game.message;
  // On these cells of the loop, the front of the snake is straight and heads right.
  await circle(game, () => game.length >= length && /^[1357][5-8]$/.test(String(game.head)));
  const isFoodAbove = [game.head - SIZE, game.head - SIZE - 1].includes(game.cells("food")[0]);
  await game.go(...(isFoodAbove ? ["Down", "Left", "Up"] : ["Up", "Left", "Down"]));
  return game.message === running;
}

/** @type {Check} */
async function biteEndsIt(game) {
  expect(!(await survivesCurling(game, 5)), "survivesBite");
}

/** @type {Check} */
async function mayFollowItsTail(game) {
  expect((await survivesCurling(game, 4)) || game.length > 4, "tailKills");
}

/** @type {Check} */
async function fullBoardWins(game) {
  await game.start();
  const running = game.message;
  await circle(game, () => false);
  expect(game.message !== running, "noWin");
}

/** @type {Step[]} */
export const STEPS = [
  { name: "table", checks: [hasTable] },
  { name: "signal", checks: [startChangesMessage] },
  { name: "food", checks: [showsFood] },
  { name: "snake", checks: [showsSnake] },
  { name: "clock", checks: [movesAfterStart] },
  { name: "keys", checks: [arrowsSteer, takesOnlyItsKeys] },
  { name: "turns", checks: [quickTurnsCount, buttonsSteer] },
  { name: "eating", checks: [eats] },
  { name: "end", checks: [edgeEndsIt, biteEndsIt, mayFollowItsTail, fullBoardWins] },
];
