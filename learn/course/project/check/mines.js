// What each part of Minesweeper must do.
import { expect } from "./subject.js";

/**
 * @typedef {import("./subject.js").Subject} Subject
 * @typedef {(game: Subject) => Promise<void>} Check
 */

const [SIZE, MINES, MIDDLE] = [9, 10, 40];
const CELLS = [...Array(SIZE * SIZE).keys()];

/** @param {number} cell */
function neighbours(cell) {
  const row = (/** @type {number} */ cell) => Math.floor(cell / SIZE);
  return CELLS.filter((other) => Math.max(Math.abs(row(cell) - row(other)), Math.abs((cell % SIZE) - (other % SIZE))) === 1);
}

/**
 * @param {number[]} mines
 * @param {number} cell
 */
const minesAround = (mines, cell) => neighbours(cell).filter((other) => mines.includes(other)).length;

/**
 * @param {Subject} game
 * @param {number} cell
 */
const isOpen = (game, cell) => game.cells("open").includes(cell);

/**
 * Returns whether the game kept the press from the browser.
 * @param {Subject} game
 * @param {number} cell
 */
async function press(game, cell, type = "click") {
  const square = game.all("td")[cell];
  const event = new game.window.MouseEvent(type, { bubbles: true, cancelable: true });
  (square.querySelector("button") ?? square).dispatchEvent(event);
  await game.settle();
  return event.defaultPrevented;
}

/**
 * Opens cells until it loses, and returns where the mines were.
 * @param {Subject} game
 */
async function lose(game, first = MIDDLE) {
  await press(game, first);
  expect(game.cells("mine").length === 0, "firstIsMine");
  for (const cell of CELLS) if (!game.cells("mine").length) await press(game, cell);
  expect(game.cells("mine").length > 0, "noMines");
  expect(game.cells("mine").length === MINES, "mineCount");
  return game.cells("mine");
}

/**
 * Finds the mines by losing once. The same random numbers then lay them in the same cells again.
 * @param {Subject} game
 */
async function beginKnowing(game) {
  const mines = await lose(game);
  await game.load();
  await press(game, MIDDLE);
  return { mines, safe: CELLS.filter((cell) => !mines.includes(cell)) };
}

/** @type {Check} */
async function hasField(game) {
  expect(game.hasBoardOf(SIZE), "noField");
  expect(game.all("td").every((cell) => cell.querySelector("button")), "noButtons");
  expect(game.all("td.open, td.mine, td.flag").length === 0, "notClosed");
}

/** @type {Check} */
async function opens(game) {
  await press(game, MIDDLE + 1);
  expect(game.cells("mine").length === 0, "firstIsMine");
  game.expectChange(game.cells("open").length > 0, "staysClosed");
  expect(isOpen(game, MIDDLE + 1), "opensAnother");
}

/** @type {Check} */
async function loses(game) {
  const { mines } = await beginKnowing(game);
  const playing = game.message;
  await press(game, mines[0]);
  game.expectChange(game.message !== playing, "lossUnsaid");
  const opened = game.cells("open").length;
  for (const cell of CELLS) await press(game, cell);
  expect(game.cells("open").length === opened, "playsOn");
  await game.load();
  await lose(game, mines[0]);
}

/** @type {Check} */
async function counts(game) {
  const { mines, safe } = await beginKnowing(game);
  for (const cell of safe) {
    if (!isOpen(game, cell)) await press(game, cell);
    expect(game.all("td")[cell].textContent?.trim() === String(minesAround(mines, cell) || ""), "wrongNumber");
  }
}

/** @type {Check} */
async function spreads(game) {
  const { mines, safe } = await beginKnowing(game);
  const opened = new Set([MIDDLE]);
  for (const cell of safe) {
    await press(game, cell);
    opened.add(cell);
    // A set's loop also visits what is added meanwhile.
    for (const each of opened) if (!minesAround(mines, each)) neighbours(each).forEach((next) => opened.add(next));
    expect(game.cells("open").length >= opened.size, "noSpread");
    expect(game.cells("open").length === opened.size, "spreadsTooFar");
  }
}

/** @type {Check} */
async function flags(game) {
  const { mines } = await beginKnowing(game);
  const hasKeptMenu = await press(game, mines[0], "contextmenu");
  game.expectChange(game.cells("flag").join() === String(mines[0]), "noFlag");
  expect(hasKeptMenu, "menuOpens");
  game.expectChange(game.number(".left") === MINES - 1, "minesLeft");
  await press(game, mines[0]);
  expect(game.cells("mine").length === 0, "flagOpens");
  await press(game, mines[0], "contextmenu");
  expect(game.cells("flag").length === 0, "flagStays");
  await press(game, MIDDLE, "contextmenu");
  expect(game.cells("flag").length === 0 && game.number(".left") === MINES, "flagsOpenCell");
  await game.click("Flag", "noFlagBox");
  await press(game, mines[0]);
  expect(game.cells("flag").length === 1, "noFlagBox");
}

/** @type {Check} */
async function takesManyFlags(game) {
  const { mines, safe } = await beginKnowing(game);
  await game.load();
  const empty = safe.find((cell) => cell !== MIDDLE && !minesAround(mines, cell)) ?? MIDDLE;
  const flagged = new Set([...neighbours(empty), ...mines].filter((cell) => cell !== MIDDLE));
  for (const cell of flagged) await press(game, cell, "contextmenu");
  const before = game.cells("flag");
  for (const cell of [MIDDLE, empty]) await press(game, cell);
  expect(!before.some((cell) => isOpen(game, cell)), "spreadsOverFlag");
}

/** @type {Check} */
async function wins(game) {
  const { mines, safe } = await beginKnowing(game);
  const playing = game.message;
  for (const cell of safe) {
    if (isOpen(game, cell)) continue;
    expect(game.message === playing, "winsEarly");
    await press(game, cell);
  }
  const won = game.message;
  expect(won !== playing, "winUnsaid");
  await press(game, mines[0]);
  expect(game.message === won, "playsOn");
}

/** @type {Check} */
async function beginsAgain(game) {
  const { mines } = await beginKnowing(game);
  await press(game, mines[0], "contextmenu");
  await press(game, mines[1]);
  await game.click("New game", "noNewGame");
  expect(game.all("td.open, td.mine, td.flag").length === 0 && game.number(".left") === MINES, "oldField");
  expect((await lose(game)).join() !== mines.join(), "sameMines");
}

/** @type {Check} */
async function keepsTime(game) {
  await game.wait(2000);
  for (let games = 0; games < 2; games++) {
    expect(!game.number(".time"), "clockEarly");
    await press(game, MIDDLE);
    await game.wait(3000);
    game.expectChange(game.number(".time"), "noClock");
    expect(game.number(".time") === 3, "wrongTime");
    await lose(game);
    await game.wait(2000);
    expect(game.number(".time") === 3, "clockRunsOn");
    await game.click("New game", "noNewGame");
    await game.wait(2000);
  }
}

/** @type {import("./report.js").Step[]} */
export const PARTS = [
  { name: "field", checks: [hasField] },
  { name: "opening", checks: [opens] },
  { name: "mines", checks: [loses] },
  { name: "numbers", checks: [counts] },
  { name: "spreading", checks: [spreads] },
  { name: "flags", checks: [flags, takesManyFlags] },
  { name: "winning", checks: [wins] },
  { name: "newGame", checks: [beginsAgain] },
  { name: "time", checks: [keepsTime] },
];
