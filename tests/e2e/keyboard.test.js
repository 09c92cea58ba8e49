import assert from "node:assert/strict";
import { BEAT, ECHO, HOLD, TICK } from "./support/game.js";
import { scenario } from "./support/harness.js";

/** Sends a key event that Playwright's US keyboard cannot, and says whether the game took it. */
const taken = (game, init) =>
  game.page.evaluate(
    (init) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })),
    init,
  );

/** The head's cell after each of the next `count` ticks. */
async function path(game, count) {
  const cells = [];
  while (cells.length < count) {
    await game.wait(TICK);
    cells.push((await game.read()).head);
  }
  return cells;
}

for (const key of ["Space", "Enter", "ArrowDown", "KeyW"]) {
  scenario(`${key} begins a game as soon as the page loads`, async ({ open }) => {
    const game = await open();
    await game.press(key);
    await game.expect({ state: "running" });
  });
}

scenario("arrows and WASD steer", async ({ open }) => {
  const game = await open();
  const keys = ["ArrowUp", "ArrowRight", "ArrowDown", "KeyD", "KeyS", "KeyA", "KeyS", "ArrowLeft", "KeyW"];
  const cells = [];
  for (const key of keys) {
    await game.press(key);
    cells.push(...(await path(game, 1)));
  }
  assert.deepEqual(cells, ["2,4", "3,4", "3,5", "4,5", "4,6", "3,6", "3,7", "2,7", "2,6"]);
});

scenario("a quick U-turn is two turns, a tick apart", async ({ open }) => {
  const game = await open("seed=7");
  await game.steer("UL");
  assert.deepEqual(await path(game, 3), ["2,4", "1,4", "0,4"]);
});

scenario("three turns queue and a fourth is dropped", async ({ open }) => {
  const game = await open();
  await game.steer("URUR");
  assert.deepEqual(await path(game, 4), ["2,4", "3,4", "3,3", "3,2"]);
});

scenario("the opposite key and a repeated key take no place in the queue", async ({ open }) => {
  const game = await open();
  await game.click("Start");
  await game.wait(BEAT);
  await game.steer("LRRUUD");
  assert.deepEqual(await path(game, 2), ["3,4", "3,3"]);
  await game.expect({ state: "running" });
});

scenario("a key's position counts, not Caps Lock, layout or input method", async ({ open }) => {
  const game = await open("speed=turn");
  await game.click("Start");
  for (const [code, key] of [["KeyW", "W"], ["KeyD", "в"], ["KeyW", "z"], ["KeyA", "Process"]]) {
    assert.ok(await taken(game, { code, key }));
  }
  await game.expect({ head: "2,3" });
});

scenario("browser shortcuts and other keys are left alone", async ({ open }) => {
  const game = await open("speed=turn");
  await game.click("Start");
  for (const init of [
    { code: "KeyS", key: "s", ctrlKey: true },
    { code: "KeyD", key: "d", metaKey: true },
    { code: "KeyP", key: "p", ctrlKey: true },
    { code: "KeyR", key: "r", ctrlKey: true },
    { code: "ArrowUp", key: "ArrowUp", altKey: true },
    { code: "Tab", key: "Tab" },
    { code: "F5", key: "F5" },
  ]) {
    assert.equal(await taken(game, init), false, JSON.stringify(init));
  }
  await game.expect({ state: "running", head: "2,5" });
});

scenario("typing in the settings does not play", async ({ open }) => {
  const game = await open();
  await game.openSettings();
  const seed = game.page.getByLabel("Seed");
  await seed.pressSequentially("wasd pr");
  assert.equal(await seed.inputValue(), "wasd pr");
  await game.page.getByRole("dialog").getByRole("button", { name: "Done" }).focus();
  await game.steer("U");
  await game.expect({ state: "ready" });
});

scenario("Space on a focused button presses that button only", async ({ open }) => {
  const game = await open();
  await game.page.keyboard.press("Tab");
  await game.button("Sound").focus();
  await game.press("Space");
  assert.equal(await game.button("Sound").getAttribute("aria-pressed"), "false");
  await game.expect({ state: "ready" });
});

scenario("Space still pauses after a click on Sound", async ({ open }) => {
  const game = await open();
  await game.click("Start");
  await game.click("Sound");
  await game.press("Space");
  await game.expect({ state: "paused" });
});

scenario("Space, Enter or R restarts, but not within half a second, and a steering key never does", async ({ open }) => {
  const game = await open("size=4x4");
  await game.click("Start");
  for (const key of ["Space", "Enter", "KeyR"]) {
    await game.wait(BEAT + HOLD);
    await game.press("ArrowUp", "KeyS", "ArrowLeft", "KeyD");
    await game.expect({ state: "over" });
    await game.wait(200);
    await game.press(key);
    await game.expect({ state: "over" });
    await game.wait(ECHO - 200);
    await game.press(key);
    await game.expect({ state: "running", head: "2,2" });
  }
});

scenario("a held key neither hurries the snake nor flickers the pause", async ({ open }) => {
  const game = await open();
  const hold = async (key, ms) => {
    for (let repeat = 0; repeat < 6; repeat++) {
      await game.page.keyboard.down(key);
      await game.wait(ms / 6);
    }
    await game.page.keyboard.up(key);
  };
  await hold("ArrowRight", 2 * TICK);
  await game.expect({ head: "4,5" });
  await hold("Space", 2 * TICK);
  await game.expect({ state: "paused", head: "4,5" });
});
