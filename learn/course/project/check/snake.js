// How the check plays Snake.
import { Missing, expect } from "./subject.js";

/** @typedef {import("./subject.js").Subject} Subject */

export const SIZE = 10;

/** @param {Subject} game */
export const head = (game) => game.cells("head")[0];
/** @param {Subject} game */
export const length = (game) => game.cells("node").length;
/** @param {Subject} game */
export const start = (game) => game.click("Start", "noStart");

/**
 * Presses an arrow key, and plays a tick, for each of these.
 * @param {Subject} game
 * @param {string[]} ways
 */
export async function go(game, ...ways) {
  for (const way of ways) {
    game.press(`Arrow${way}`);
    await game.tick();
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
 * Follows that loop, on which it cannot crash, until `isThere` says so or the board is full.
 * @param {Subject} game
 * @param {() => boolean} isThere
 * @param {number} foods How many the board should have.
 */
export async function circle(game, isThere, foods = 1) {
  while (!isThere() && length(game) < SIZE * SIZE) {
    const [from, nodes, before] = [head(game), game.cells("node"), game.cells("food")];
    // As a place among the free cells, this number puts new food straight ahead, which keeps the
    // check short. Taken as a cell's own number, it soon puts food on the snake.
    const ahead = onward(onward(from));
    game.nextDraw = ahead - [...nodes, onward(from)].filter((cell) => cell < ahead).length;
    await go(game, way(from));
    expect(head(game) !== from, "stopsEarly");
    const hasEaten = before.includes(onward(from));
    // These come first, because a food that is drawn over the snake makes it look shorter.
    game.expectChange(!hasEaten || !game.cells("food").includes(onward(from)), "foodStays");
    expect(!hasEaten || !game.cells("food").some((cell) => nodes.includes(cell)), "foodOnSnake");
    expect(length(game) === nodes.length + Number(hasEaten), hasEaten ? "noGrowth" : "trail");
    const after = game.cells("food").filter((cell) => !game.cells("node").includes(cell));
    expect(before.every((cell) => cell === head(game) || after.includes(cell)), "foodJumps");
    if (after.length < Math.min(foods, SIZE * SIZE - length(game))) throw await whereIsTheFood(game, foods);
    expect(after.length <= foods, "muchFood");
  }
}

/**
 * The snake hides a food that is under it, so it moves on until one shows.
 * @param {Subject} game
 * @param {number} foods
 */
async function whereIsTheFood(game, foods) {
  if (foods > 1) return new Missing("fewFoods");
  const eaten = head(game);
  for (let ticks = length(game); ticks > 0; ticks--) {
    await go(game, way(head(game)));
    const [food] = game.cells("food");
    if (food !== undefined) return new Missing(food === eaten ? "foodStays" : "foodOnSnake", { readOnce: game.readOnce });
  }
  return new Missing("foodGone");
}
