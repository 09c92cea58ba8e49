import assert from "node:assert/strict";
import { BEAT, SMALL, TICK } from "./support/game.js";
import { scenario } from "./support/harness.js";

scenario("a best score survives a reload and belongs to its size and speed", async ({ open }) => {
  const game = await open(SMALL);
  const best = await game.loseWith(2);
  await game.reload();
  await game.expect({ state: "ready", score: 0, best });
  await (await open("size=4x4&speed=turn&seed=8")).expect({ best });
  await (await open("size=4x4&speed=100")).expect({ best: 0 });
  await (await open("size=5x4&speed=turn")).expect({ best: 0 });
});

scenario("an unfinished game comes back paused and plays on", async ({ open }) => {
  const game = await open();
  await game.steer("URU");
  await game.wait(3 * TICK);
  const before = await game.read();
  await game.reload();
  await game.expect({ ...before, state: "paused" });
  await game.click("Resume");
  await game.wait(BEAT);
  await game.expect({ head: "3,2" });
});

scenario("a reload does not change the food to come", async ({ open }) => {
  const game = await open(SMALL);
  const unbroken = await game.tour(({ score }) => score === 5);
  await game.loseWith(5);
  await game.again();
  await game.tour(({ score }) => score === 2);
  await game.reload();
  await game.expect({ state: "paused", score: 2 });
  await game.click("Resume");
  const resumed = await game.tour(({ score }) => score === 5);
  assert.deepEqual([resumed.body, resumed.food], [unbroken.body, unbroken.food]);
});

scenario("a link to another board is not replaced by the saved game", async ({ open }) => {
  const game = await open(SMALL);
  await game.tour(({ score }) => score === 1);
  await game.page.close({ runBeforeUnload: true });
  await (await open("size=8x8")).expect({ state: "ready", size: "8x8", score: 0 });
});

scenario("two tabs keep each other's best", async ({ open }) => {
  const [one, two] = [await open(SMALL), await open(SMALL)];
  const best = await one.loseWith(8);
  await two.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.startsWith("gamebox.best.")));
  assert.ok((await two.loseWith(1)) < best);
  await (await open(SMALL)).expect({ best });
});

/** Fills every kind of key by playing, then swaps each value for `value` and loads the game anew. */
async function reopenWith(open, value) {
  const first = await open(SMALL);
  await first.click("Sound");
  await first.loseWith(1);
  await first.again();
  await first.steer("U");
  await first.reload();
  const keys = Object.keys(await first.storage()).sort();
  assert.deepEqual(keys.map((key) => key.replace(/\.\d+\./, ".N.")), ["best-games", "best.4x4.turn", "game-dates", "recent-games", "record-counter", "record.N.4x4.turn", "settings", "unfinished", "unfinished.4x4.turn.seed-7"].map((name) => `gamebox.${name}`));
  // Done as the next page starts, so that nothing the old one saves can undo it.
  await first.page.addInitScript(([keys, value]) => keys.forEach((key) => localStorage.setItem(key, value)), [keys, value]);
  await first.reload();
  return { game: first, keys };
}

for (const value of ["%% not a save", "1:\u0000{"]) {
  scenario(`unreadable data (${JSON.stringify(value)}) is set aside, with a message`, async ({ open }) => {
    const { game, keys } = await reopenWith(open, value);
    await game.expect({ state: "ready", best: 0 });
    assert.notEqual(await game.alerts(), "");
    await game.loseWith(1);
    const holders = Object.entries(await game.storage()).filter(([, stored]) => stored === value);
    assert.equal(holders.length, keys.length);
    for (const [key] of holders) assert.match(key, /^gamebox\.unreadable\./);
  });
}

scenario("data from a newer version is left untouched", async ({ open }) => {
  const value = "2:from the future";
  const { game, keys } = await reopenWith(open, value);
  assert.notEqual(await game.alerts(), "");
  await game.click("Sound");
  await game.loseWith(2);
  await game.again();
  await game.press("ArrowUp", "KeyP");
  // A browser that cannot read its own name for the records takes another.
  const stored = Object.entries(await game.storage()).filter(([key]) => keys.includes(key) || !key.startsWith("gamebox.record."));
  assert.deepEqual(Object.fromEntries(stored), Object.fromEntries(keys.map((key) => [key, value])));
});

const BROKEN = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is used up.", "QuotaExceededError");
    };
  },
};

for (const [trouble, init] of Object.entries(BROKEN)) {
  scenario(`with storage ${trouble} the game plays and says so`, { init }, async ({ open }) => {
    const game = await open(SMALL);
    const best = await game.loseWith(2);
    assert.notEqual(await game.alerts(), "");
    await game.again();
    await game.expect({ state: "running", best });
  });
}

scenario("a best is saved again once full storage has room", async ({ open }) => {
  const game = await open(SMALL);
  await game.page.evaluate(() => void (window.setItem = Storage.prototype.setItem));
  await game.page.evaluate(BROKEN.full);
  const unsaved = await game.loseWith(1);
  await game.page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await game.again();
  const best = await game.loseWith(unsaved + 1);
  await game.reload();
  await game.expect({ best });
});
