// The ways to steer besides the usual keys and swipes, and the other aids.
import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { centre } from "./support/finger.js";
import { BEAT, ECHO, TICK } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { STAGES } from "./support/journey.js";
import { Tiles } from "./support/tiles.js";
import { wakeLocks } from "./support/wake-locks.js";

const STEPS = "speed=turn&seed=7";
const FRAME = 20;

/** Where the head has gone from its first cell, as "columns,rows". */
async function tracker(game) {
  const cell = async () => (await game.read()).head.split(",").map(Number);
  const first = await cell();
  return async () => (await cell()).map((place, axis) => place - first[axis]).join();
}

async function drag({ page }, ...moves) {
  let { x, y } = await centre(page.locator(".board"));
  await page.mouse.move(x, (y += 30));
  await page.mouse.down();
  for (const [right, down] of moves) await page.mouse.move((x += right), (y += down), { steps: 5 });
  await page.mouse.up();
}

scenario.quick("a dragged mouse steers, and one that only moves does not", async ({ open }) => {
  const game = await open(STEPS);
  const moved = await tracker(game);
  await drag(game, [0, -25], [25, 0]);
  assert.equal(await moved(), "1,-1");
  await game.page.mouse.move(400, 100, { steps: 5 });
  assert.equal(await moved(), "1,-1");
});

scenario("the length of a swipe can be chosen", async ({ open }) => {
  for (const [swipe, pixels, wanted] of [["short", 12, "0,-1"], ["normal", 12, "0,0"], ["long", 30, "0,0"], ["long", 45, "0,-1"]]) {
    const game = await open(`${STEPS}&swipe=${swipe}`);
    const moved = await tracker(game);
    await drag(game, [0, -pixels]);
    assert.equal(await moved(), wanted, `${swipe}, ${pixels}`);
  }
});

scenario("the pad can be had with a mouse", async ({ open }) => {
  const game = await open(STEPS);
  assert.equal(await game.button("Up").count(), 0);
  await game.choose({ pad: "on" });
  const moved = await tracker(game);
  await game.click("Up");
  assert.equal(await moved(), "0,-1");
  const pad = await game.page.locator(".pad").boundingBox();
  assert.ok(pad.y + pad.height <= game.page.viewportSize().height);
});

scenario("pad=off leaves a phone without one", PHONE, async ({ open }) => {
  assert.equal(await (await open("pad=off")).button("Up").count(), 0);
});

scenario("with relative steering, two quick Lefts turn the snake round, a tick apart", async ({ open }) => {
  const game = await open("steering=relative&seed=7");
  const moved = await tracker(game);
  await game.steer("LLD");
  for (const wanted of ["0,-1", "-1,-1", "-2,-1"]) {
    await game.wait(TICK);
    assert.equal(await moved(), wanted);
  }
});

scenario("step by step, Up goes straight on and the pad is relative too", async ({ open }) => {
  const game = await open(`${STEPS}&steering=relative&pad=on`);
  const moved = await tracker(game);
  await game.steer("U");
  await game.click("Right");
  await game.click("Right");
  assert.equal(await moved(), "0,1");
});

scenario("keys of one's own are asked for in turn, kept, and come before the usual ones", { realClock: true }, async ({ open }) => {
  const game = await open(STEPS);
  await game.openSettings();
  await game.click("Choose keys");
  await game.press("KeyI", "KeyI");
  await game.page.getByText("That key is taken. Press another for Left.").waitFor();
  await game.press("KeyP", "KeyJ", "KeyK", "KeyL");
  await game.page.getByText("Up I · Left J · Down K · Right L").waitFor();
  assert.deepEqual(await violations(game.page), []);
  await game.click("Done");
  await game.page.getByRole("dialog").waitFor({ state: "hidden" });
  await game.reload();
  const moved = await tracker(game);
  await game.press("KeyI", "KeyL", "KeyK", "ArrowDown");
  assert.equal(await moved(), "1,1");
  assert.match(await (await open("keys=KeyI-KeyI-KeyK-KeyL")).alerts(), /not a valid keys/);
});

/** Two gamepads in the standard layout, in the browser's second and third slots. */
function gamepads() {
  window.pads = [0, 1].map(() => ({ buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] }));
  navigator.getGamepads = () => [null, ...window.pads, null];
}

const BUTTONS = { A: 0, B: 1, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

async function push(game, name, pad = 0) {
  for (const pressed of [true, false]) {
    await game.page.evaluate(([pad, button, pressed]) => (window.pads[pad].buttons[button].pressed = pressed), [pad, BUTTONS[name], pressed]);
    await game.wait(FRAME);
  }
}

scenario("a gamepad starts, steers by its buttons and its stick, and pauses", { init: gamepads }, async ({ open }) => {
  const game = await open(STEPS);
  const moved = await tracker(game);
  await push(game, "A");
  await game.expect({ state: "running" });
  await push(game, "Up");
  await game.page.evaluate(() => (window.pads[0].axes = [0.9, 0.3]));
  await game.wait(10 * FRAME);
  assert.equal(await moved(), "1,-1", "a stick that is held counts once");
  await push(game, "Start");
  await game.expect({ state: "paused" });
  await game.openSettings();
  await push(game, "Up");
  assert.equal(await moved(), "1,-1", "the game is behind a dialog");
});

scenario("in a duel each gamepad has a snake, and each turns to its own left", { init: gamepads }, async ({ visit }) => {
  const game = await visit("duel?speed=turn&seed=7&steering=relative");
  const rows = () => game.page.locator("td.head").evaluateAll((heads) => ["one", "two"].map((side) => heads.find((head) => head.matches(`.${side}`)).parentNode.rowIndex));
  await game.root.waitFor();
  const [one, two] = await rows();
  await push(game, "Left", 0);
  await push(game, "Left", 1);
  assert.deepEqual(await rows(), [one - 1, two + 1]);
});

scenario("a gamepad's arrows are the columns of Tiles", { init: gamepads }, async ({ visit }) => {
  const game = await Tiles.open(visit, "zen");
  const column = await game.page.locator(".row").evaluateAll((rows) => {
    const lowest = rows.sort((one, other) => other.getBoundingClientRect().y - one.getBoundingClientRect().y)[0];
    return [...lowest.children].findIndex((cell) => cell.matches(".black"));
  });
  await push(game, ["Left", "Down", "Up", "Right"][column]);
  assert.equal(await game.page.locator("[data-score]").innerText(), "1");
});

scenario("the screen is kept awake while a game runs, and no longer", { init: wakeLocks }, async ({ open }) => {
  const game = await open("seed=7");
  for (const [act, count] of [[() => game.wait(BEAT), 0], [() => game.steer("U"), 1], [() => game.press("KeyP"), 0], [() => game.press("KeyP"), 1], [() => game.go("Journey"), 0]]) {
    await act();
    assert.equal(await game.page.evaluate(() => window.locks), count);
  }
});

scenario("under forced colours, what is selected has a border of its own", { forcedColors: "active" }, async ({ visit }) => {
  const game = await Tiles.open(visit, "zen");
  await game.openSettings();
  for (const [chosen, other] of [[".marked > .place", "a.place"], [".modes [aria-pressed=true]", ".modes [aria-pressed=false]"], [".pick:has(:checked)", ".pick:not(:has(:checked))"]]) {
    const border = (selector) => game.page.locator(selector).first().evaluate((element) => getComputedStyle(element).borderTopStyle);
    assert.deepEqual([await border(chosen), (await border(other)) === "double"], ["double", false], chosen);
  }
});

scenario("keys of one's own take nothing from the other player of a duel, or from Tiles", async ({ visit }) => {
  const duel = await visit("duel?speed=turn&seed=7&keys=KeyE-KeyS-KeyD-KeyF");
  const row = (side) => duel.page.locator(`td.head.${side}`).evaluate((head) => head.parentNode.rowIndex);
  const [one, two] = [await row("one"), await row("two")];
  await duel.press("KeyS", "KeyE");
  assert.deepEqual([await row("one"), await row("two")], [one + 1, two - 1]);
  const tiles = new Tiles((await visit("tiles?mode=classic&seed=3&keys=KeyI-KeyJ-KeyK-KeyL")).page);
  await tiles.root.waitFor();
  for (let taps = 0; taps < 3; taps++) await tiles.aim();
  assert.equal(await tiles.page.locator("[data-score]").innerText(), "3");
});

scenario("a gamepad takes a puzzle's move back, and goes on to the next stage", { init: gamepads }, async ({ visit }) => {
  const game = await visit("journey/37");
  await game.root.waitFor();
  const moved = await tracker(game);
  await game.steer(STAGES[36].hint[0]);
  await push(game, "B");
  assert.equal(await moved(), "0,0");
  await game.steer(STAGES[36].hint);
  await game.wait(ECHO);
  await push(game, "A");
  await game.page.locator(".title", { hasText: STAGES[37].title }).waitFor();
});
