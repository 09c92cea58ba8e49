import assert from "node:assert/strict";
import { BEAT, TICK } from "./support/game.js";
import { scenario } from "./support/harness.js";

const PAUSES = {
  Space: (game) => game.press("Space"),
  P: (game) => game.press("KeyP"),
  "the Pause button": (game) => game.click("Pause"),
  "opening the settings": (game) => game.choose({}),
  // A headless browser never hides a tab or takes its focus, so these two send what it would.
  "a lost window": (game) => game.page.evaluate(() => window.dispatchEvent(new Event("blur"))),
  "a hidden tab": (game) =>
    game.page.evaluate(() => {
      Object.defineProperties(document, {
        hidden: { value: true, configurable: true },
        visibilityState: { value: "hidden", configurable: true },
      });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      delete document.hidden;
      delete document.visibilityState;
    }),
};

for (const [cause, pause] of Object.entries(PAUSES)) {
  scenario(`${cause} pauses, and Resume waits a beat`, async ({ open }) => {
    const game = await open();
    await game.click("Start");
    await game.wait(BEAT);
    await pause(game);
    await game.wait(60_000);
    await game.expect({ state: "paused", head: "3,5" });
    await game.click("Resume");
    await game.wait(BEAT - 1);
    await game.expect({ state: "running", head: "3,5" });
    await game.wait(1);
    await game.expect({ head: "4,5" });
  });
}

scenario("a direction resumes without the beat", async ({ open }) => {
  const game = await open();
  await game.press("Space", "KeyP", "ArrowDown");
  await game.wait(TICK);
  await game.expect({ state: "running", head: "2,6" });
});

scenario("after a stall the snake takes one step, and goes on at its pace", async ({ open }) => {
  const game = await open();
  await game.click("Start");
  await game.wait(BEAT);
  await game.page.clock.fastForward(30_000);
  await game.wait(TICK - 1);
  await game.expect({ state: "running", head: "4,5" });
  await game.wait(1);
  await game.expect({ head: "5,5" });
  await game.wait(2 * TICK);
  await game.expect({ head: "7,5" });
});

scenario("one clock runs, after any number of pauses and restarts", async ({ open }) => {
  const game = await open("size=20x20&speed=100");
  for (let round = 0; round < 3; round++) {
    await game.card.locator(".primary").evaluate((start) => [1, 2, 3].forEach(() => start.click()));
    await game.expect({ state: "running" });
    await game.press("KeyP", "KeyP", "KeyP", "KeyP");
    await game.wait(BEAT + 500);
    await game.expect({ head: "8,10" });
    await game.wait(5000);
    await game.expect({ state: "over" });
  }
});

scenario("steering does not change the pace", async ({ open }) => {
  const game = await open();
  await game.click("Start");
  await game.wait(BEAT + TICK - 1);
  await game.steer("U");
  await game.expect({ head: "3,5" });
  await game.wait(1);
  await game.expect({ head: "3,4" });
});

function countTimers() {
  window.timersFired = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) =>
      schedule((...values) => {
        window.timersFired++;
        callback(...values);
      }, ...rest);
  }
}

scenario("an idle, paused or finished page runs no timer", { init: countTimers }, async ({ open }) => {
  const game = await open();
  const firedInAMinute = async () => {
    await game.page.evaluate(() => (window.timersFired = 0));
    await game.wait(60_000);
    return game.page.evaluate(() => window.timersFired);
  };
  assert.equal(await firedInAMinute(), 0, "ready");
  await game.click("Start");
  // By then the other pages have been sent for.
  await game.wait(BEAT + 2 * TICK);
  await game.press("KeyP");
  assert.equal(await firedInAMinute(), 0, "paused");
  await game.press("KeyP");
  assert.ok((await firedInAMinute()) > 0, "the counter sees a running game");
  await game.expect({ state: "over" });
  assert.equal(await firedInAMinute(), 0, "over");
});
