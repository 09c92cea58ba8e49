// The modes that put something new on the board.
import assert from "node:assert/strict";
import { Editor } from "./support/editor.js";
import { BEAT, ECHO, TICK } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { enter } from "./support/journey.js";
import { verify } from "./support/program.js";
import { listen } from "./support/sound.js";

const MODES = ["portals", "flip", "runaway", "bricks", "poison", "dark"];
const ROOM = ["..........", "..........", "ssc.......", "..........", "..........", ".........."];
const FOOD = "food: 3,2 4,2 9,5 8,5 7,5 6,5";

const cells = (game, name) => game.page.locator(`td.${name}`).evaluateAll((tds) => tds.map((td) => `${td.cellIndex},${td.parentNode.rowIndex}`));
const heard = (game) => game.root.locator("[role=status]").textContent();

/** Tries a level in the editor. */
async function trial(visit, settings, query = "speed=turn") {
  const editor = await Editor.open(visit, query);
  await editor.field.fill([...settings, "seed: 1", ...ROOM].join("\n"));
  await editor.page.locator(".editor .primary").click();
  await editor.game.root.waitFor();
  return editor.game;
}

scenario("a brick joins the table that is there, and is announced", async ({ visit }) => {
  const game = await trial(visit, ["bricks: on", FOOD]);
  // Only a cell whose object changes is replaced.
  const before = await game.page.locator("tr, tr:not(:has(.node)) td").elementHandles();
  await game.steer("RR");
  const [brick] = await cells(game, "wall.brick");
  await game.expect({ walls: 1, score: 2 });
  const gone = await Promise.all(before.map((element) => element.evaluate(({ isConnected }) => !isConnected)));
  assert.ok(gone.filter(Boolean).length <= 3, "the brick and two foods");
  const [column, row] = brick.split(",").map((place) => Number(place) + 1);
  assert.match(await heard(game), new RegExp(`Wall at column ${column}, row ${row}`));
});

scenario("the head comes out of the other portal, and the body follows", async ({ visit }) => {
  const game = await trial(visit, ["portals: on", "food: 3,2 5,4 0,0 9,0"]);
  assert.deepEqual(await cells(game, "food.portal.pair-1"), ["3,2", "5,4"]);
  await game.steer("R");
  await game.expect({ score: 1, head: "5,4", body: ["0,2", "1,2", "2,2", "5,4"], food: "0,0 9,0" });
  assert.match(await heard(game), /Came out at column 6, row 5.*Food at column 1, row 1\. Leads to column 10, row 1/);
  await game.steer("RRR");
  await game.expect({ body: ["5,4", "6,4", "7,4", "8,4"] });
  assert.equal(await game.page.getByRole("cell", { name: "Portal" }).count(), 2);
});

scenario("after a flip the snake waits, and turns that were meant for its other end are dropped", async ({ visit }) => {
  const game = await trial(visit, ["flip: on", "edges: wrap", "food: 3,1 9,5"], "");
  await game.steer("URD");
  await game.wait(2 * TICK);
  await game.expect({ score: 1, head: "1,2" });
  assert.match(await heard(game), /Turned round: Left, from column 2, row 3/);
  await game.wait(3 * TICK - 10);
  await game.expect({ head: "1,2" });
  await game.wait(10);
  await game.expect({ head: "0,2" });
});

scenario("food that runs leaves no mark behind", async ({ visit }) => {
  const game = await trial(visit, ["runaway: on", "food: 6,2 0,0"]);
  await game.steer("RR");
  await game.expect({ food: "7,2" });
  assert.match(await heard(game), /The food runs away/);
});

scenario("poison moves at a meal, and eating it ends the game", async ({ visit }) => {
  const game = await trial(visit, ["poison: on", "food: 3,2 0,0"]);
  const before = await cells(game, "poison");
  await game.steer("R");
  const after = await cells(game, "poison");
  assert.ok(before.length === 1 && after.length === 1 && before[0] !== after[0]);
  const [column, row] = after[0].split(",").map(Number);
  assert.match(await heard(game), new RegExp(`Poison at column ${column + 1}, row ${row + 1}`));
  const along = (steps, less, more) => (steps < 0 ? less : more).repeat(Math.abs(steps));
  await game.steer(along(row - 2, "U", "D") + along(column - 3, "L", "R"));
  await game.expect({ state: "over", score: 1 });
  assert.match(await game.card.innerText(), /You ate the poison/);
});

scenario("the dark hides a far cell and shows a near one, until the end", { reducedMotion: "reduce" }, async ({ visit }) => {
  const [lit, dark] = [await trial(visit, [FOOD]), await trial(visit, ["dark: on", FOOD])];
  const look = (game, place) => game.page.locator("td").nth(place).screenshot({ animations: "disabled" });
  const differs = async (place) => !(await look(lit, place)).equals(await look(dark, place));
  for (const game of [lit, dark]) await game.steer("U");
  assert.deepEqual([await differs(13), await differs(18)], [false, true]);
  for (const game of [lit, dark]) await game.steer("UU");
  assert.equal(await differs(18), false);
});

scenario("each mode has a tune of its own", { init: listen }, async ({ visit }) => {
  const tunes = new Set();
  for (const mode of ["speed-up", ...MODES]) {
    const game = await trial(visit, [`${mode}: on`, mode === "runaway" ? "food: 6,2" : mode === "bricks" ? FOOD : "food: 4,2 7,4 0,0 1,0"]);
    await game.steer("R");
    await game.page.waitForFunction(() => window.audio.state === "running");
    await game.page.evaluate(() => (window.pitches = []));
    await game.steer("R");
    const pitches = await game.page.evaluate(() => window.pitches);
    // A meal has two notes.
    tunes.add(String(pitches.slice(mode === "runaway" ? 0 : 2)));
    await game.page.close();
  }
  assert.equal(tunes.size, 1 + MODES.length);
});

scenario("a mode is introduced until a game with it has been started", async ({ open }) => {
  const game = await open("bricks=on");
  const remarks = () => game.page.locator(".remark").allInnerTexts();
  await game.reload();
  assert.deepEqual(await remarks(), ["Every second food leaves a wall."]);
  await game.click("Start");
  await game.wait(BEAT);
  await game.follow("?bricks=on&poison=on", ".remark");
  assert.deepEqual(await remarks(), ["Do not eat the toadstool."]);
});

scenario("Surprise me deals another mix each time, which is kept", async ({ open }) => {
  const game = await open();
  const mix = async () => (await game.page.locator(".scene").getAttribute("data-modes")).trim().split(" ");
  await game.openSettings();
  let before = [];
  for (let press = 0; press < 5; press++) {
    await game.click("Surprise me");
    const dealt = await mix();
    assert.ok([2, 3].includes(dealt.length) && String(dealt) !== String(before));
    assert.deepEqual(await game.page.locator("[type=checkbox]:checked:not([name=sound], [name=vibration])").evaluateAll((boxes) => boxes.map(({ name }) => name)), dealt);
    before = dealt;
  }
  await game.reload();
  assert.deepEqual(await mix(), before);
});

scenario("the viewer shows every mode as it was played, wherever it seeks from", { reducedMotion: "reduce" }, async ({ open }) => {
  const game = await open();
  // After a jump the snake is at rest, and has digested its meals.
  const table = () => game.page.locator("td").evaluateAll((tds) => tds.map((td) => td.className.replace(/ gliding| bulge-\d/g, "")).join());
  const { hint } = await enter(game, 30);
  const seen = new Map();
  for (const [tick, move] of [...hint].entries()) {
    await game.steer(move);
    if (tick % 23 === 0) seen.set(tick + 1, await table());
  }
  const code = (await game.storage())["gamebox.stage.30-the-hoard"].slice(2);
  assert.equal(verify(code).ticks, hint.length);
  await game.follow(`replay/${code}`, ".viewer");
  for (const [tick, classes] of [...seen, ...[...seen].reverse()]) {
    await game.page.locator("[type=range]").fill(String(tick));
    assert.equal(await table(), classes, `tick ${tick}`);
  }
});

scenario("the X-ray steps back and forth through a portal", async ({ visit }) => {
  const game = await visit("xray?size=4x4&speed=turn&seed=7&portals=on&foods=5");
  await game.root.waitFor();
  const before = await game.read();
  const way = Object.entries({ R: "3,2", U: "2,1", D: "2,3" }).find(([, cell]) => before.food.includes(cell))[0];
  await game.steer(way);
  const after = await game.read();
  assert.match(await game.page.locator("[data-signal=snake]").innerText(), new RegExp(`^\\[${after.head} 2,2`));
  await game.click("Step back");
  await game.expect({ food: before.food, body: before.body });
  await game.click("Step forward");
  await game.expect({ food: after.food, body: after.body, score: 1 });
});

scenario("a maker sets a goal, a par and a mode with the editor's fields, and a win gives stars", async ({ visit }) => {
  const editor = await Editor.open(visit, "speed=turn");
  await editor.field.fill(["name: Mine", "Goal = 3", FOOD, ...ROOM].join("\n"));
  await editor.page.getByText("Goal, stars and modes").click();
  for (const [label, value, fault] of [["Goal", "2", ""], ["Par", "1", "Par is two whole numbers, such as 150 200."], ["Par", "1 3", ""]]) {
    await editor.page.getByLabel(label, { exact: true }).fill(value);
    await editor.game.press("Tab");
    assert.equal((await editor.page.locator(".rules [role=alert]").allInnerTexts()).join(), fault);
  }
  await editor.game.click("Darkness");
  assert.match(await editor.text(), /^name: Mine\ndark: on\npar: 1 3\ngoal: 2\nfood/);
  await editor.game.click("Undo");
  assert.equal(await editor.game.button("Darkness").getAttribute("aria-pressed"), "false");
  await editor.page.locator(".editor .primary").click();
  await editor.game.steer("RR");
  await editor.game.wait(ECHO);
  await editor.game.expect({ state: "won" });
  assert.equal(await editor.page.locator(".card .stars").getAttribute("aria-label"), "Stars: 2 of 3");
  assert.match(await heard(editor.game), /^Goal reached! Score 2\. /);
});
