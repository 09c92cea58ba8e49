import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { BEAT, ECHO } from "./support/game.js";
import { PHONE, saveData, scenario } from "./support/harness.js";
import { verify } from "./support/program.js";
import { Tiles, manualScreen } from "./support/tiles.js";
import { CLIPBOARD, Viewer, copiedLink } from "./support/viewer.js";

const WHITE = ".cell:not(.black, .hit)";

scenario.quick("the mouse hits on the way down, and only the lowest black tile", async ({ visit }) => {
  const game = await Tiles.open(visit);
  await game.wait(5000);
  await game.expect({ state: "ready", slid: 0 });
  const { x, y } = await game.centre(".next");
  await game.page.mouse.move(x, y);
  await game.page.mouse.down();
  await game.expect({ state: "running", score: 1 });
  await game.page.mouse.up();
  await game.clickOn(".hit");
  await game.clickOn(".black", 1);
  await game.clickOn(".next", 0, { button: "middle" });
  await game.expect({ state: "running", score: 1 });
  await game.clickOn(".next");
  await game.clickOn(WHITE, 4);
  await game.expect({ state: "over", score: 2, wrong: 1, cause: "You tapped a white tile" });
});

scenario("several fingers at once all count, and fast taps count once and never zoom", PHONE, async ({ visit, context }) => {
  const game = await Tiles.open(visit, "zen");
  const session = await context.newCDPSession(game.page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await game.page.locator(".next").tap();
  await game.wait(300);
  const fingers = await Promise.all([0, 1, 2].map(async (id) => ({ id, ...(await game.centre(".black", id)) })));
  await touch("touchStart", fingers);
  await touch("touchEnd", []);
  await game.expect({ state: "running", score: 4 });
  await game.wait(300);
  for (let score = 5; score < 25; score++) {
    const { x, y } = await game.centre(".next");
    await game.page.touchscreen.tap(x, y);
    await game.page.touchscreen.tap(x, y);
    await game.expect({ state: "running", score });
    await game.wait(50);
  }
  assert.deepEqual(await game.page.evaluate(() => [window.visualViewport.scale, window.scrollY]), [1, 0]);
});

scenario("a held key hits once", async ({ visit }) => {
  const game = await Tiles.open(visit, "zen");
  const key = `Key${"DFJK"[(await game.read()).black[0]]}`;
  for (let repeat = 0; repeat < 5; repeat++) await game.page.keyboard.down(key);
  await game.expect({ state: "running", score: 1 });
});

scenario("a tile that gets away is shown, clear of the card", { reducedMotion: "reduce" }, async ({ visit }) => {
  const game = await Tiles.open(visit);
  await game.aim();
  await game.wait(1000);
  await game.expect({ state: "over", missed: 1, cause: "A black tile got away" });
  const onTop = await game.page.evaluate(({ x, y }) => document.elementFromPoint(x, y).className, await game.centre(".missed"));
  assert.match(onTop, /missed/);
});

scenario("100 is celebrated while play goes on, and the DOM never grows", async ({ visit }) => {
  const game = await Tiles.open(visit);
  const nodes = () =>
    game.root.evaluate((root) => {
      const walker = document.createTreeWalker(root);
      let count = 0;
      while (walker.nextNode()) count++;
      return count;
    });
  await game.reach(5);
  const atFirst = await nodes();
  await game.reach(99, 700);
  await game.expect({ banner: undefined });
  await game.reach(100);
  await game.expect({ state: "running", banner: "100 tiles! Keep going" });
  await game.reach(115, 700);
  await game.expect({ state: "running", banner: undefined });
  assert.equal(await nodes(), atFirst);
});

const MANUAL = { realClock: true, init: manualScreen };
const draw = (game, hertz, frames) => game.page.evaluate((values) => window.draw(...values), [hertz, frames]);

for (const hertz of [60, 144]) {
  scenario(`at ${hertz} Hz the rows slide 2.2 rows a second`, MANUAL, async ({ visit }) => {
    const game = await Tiles.open(visit);
    await game.reach(4);
    await draw(game, hertz, hertz);
    const { slid, black } = await game.read();
    assert.equal(black.length, 3, "two rows have entered");
    assert.ok(Math.abs(slid - 0.2) < 0.003, `slid ${slid}`);
  });
}

scenario("frames in which no row enters need no layout", MANUAL, async ({ visit, context }) => {
  const game = await Tiles.open(visit);
  const session = await context.newCDPSession(game.page);
  await session.send("Performance.enable");
  const layouts = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount").value;
  await game.reach(3);
  await draw(game, 60, 2);
  const before = await layouts();
  await draw(game, 60, 22);
  assert.equal(await layouts(), before);
  await draw(game, 60, 6);
  assert.ok((await layouts()) > before, "a row has entered");
});

scenario("each mode has its own best, which survives a reload", async ({ visit }) => {
  const game = await Tiles.open(visit);
  const choose = async (name) => {
    await game.click(name);
    await game.page.getByRole("button", { name, pressed: true }).waitFor();
  };
  await game.reach(3);
  await game.aim(1);
  await choose("Zen");
  await game.expect({ best: "0", banner: "30 s" });
  await game.reach(7);
  await game.wait(30_000);
  await game.expect({ state: "won", cause: "Time’s up!", best: "7" });
  await choose("Classic");
  await game.expect({ best: "–" });
  const race = async (ms) => {
    await game.reach(50, ms);
    await game.expect({ state: "won", cause: "All 50 tiles!" });
    await game.expect({ black: [] });
    const { banner } = await game.read();
    await game.wait(ECHO);
    await game.press("KeyR");
    return banner;
  };
  const [first, fast, slow] = [await race(300), await race(200), await race(400)];
  assert.ok(parseFloat(fast) < parseFloat(first) && parseFloat(first) < parseFloat(slow));
  await game.reload();
  for (const [name, best] of Object.entries({ Classic: fast, Arcade: "3", Zen: "7" })) {
    await choose(name);
    await game.expect({ best });
  }
});

function listen() {
  window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...values) {
    window.notes.push(Math.round(this.frequency.value * 2 ** (this.detune.value / 1200)));
    start.apply(this, values);
  };
}

scenario("each hit plays the tune's next note, unless muted", { init: listen }, async ({ visit }) => {
  const game = await Tiles.open(visit, "zen");
  await game.reach(6);
  await game.click("Sound");
  await game.reach(9);
  await game.aim(1);
  assert.deepEqual(await game.page.evaluate(() => window.notes), [659, 659, 698, 784, 784, 698]);
});

const PAUSES = {
  P: (game) => game.press("KeyP"),
  "the Pause button": (game) => game.click("Pause"),
  "a lost window": (game) => game.page.evaluate(() => window.dispatchEvent(new Event("blur"))),
  "a reload": (game) => game.reload(),
};

for (const [cause, pause] of Object.entries(PAUSES)) {
  scenario(`${cause} pauses the tiles, and Resume waits a beat`, async ({ visit }) => {
    const game = await Tiles.open(visit);
    await game.reach(2);
    await game.wait(100);
    const { slid } = await game.read();
    await pause(game);
    await game.aim();
    await game.wait(60_000);
    await game.expect({ state: "paused", score: 2, slid });
    await game.click("Resume");
    await game.wait(BEAT - 1);
    await game.expect({ state: "running", slid });
    await game.wait(100);
    assert.ok((await game.read()).slid > slid);
  });
}

function countWakes() {
  window.wakes = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const original = window[name];
    window[name] = (callback, ...rest) => original((...values) => (window.wakes++, callback(...values)), ...rest);
  }
}

scenario("waiting, paused or finished tiles run no timer and no frame", { init: countWakes }, async ({ visit, context }) => {
  // Otherwise the first press sets one timer, to fetch the other pages.
  await context.addInitScript(saveData);
  const game = await Tiles.open(visit);
  const wakes = async () => {
    await game.page.evaluate(() => (window.wakes = 0));
    await game.wait(10_000);
    return game.page.evaluate(() => window.wakes);
  };
  assert.equal(await wakes(), 0, "ready");
  await game.click("Start");
  assert.equal(await wakes(), 0, "before the first hit");
  await game.aim();
  await game.press("KeyP");
  assert.equal(await wakes(), 0, "paused");
  await game.press("KeyP");
  assert.ok((await wakes()) > 0, "running");
  assert.equal(await wakes(), 0, "over");
});

scenario.quick("a tile game's link plays in the viewer and in gamebox verify", CLIPBOARD, async ({ visit }) => {
  const game = await Tiles.open(visit);
  await game.reach(8);
  await game.wait(500);
  await game.aim(1);
  const { black, slid } = await game.read();
  const { state, score, mode, ticks, replay } = verify(await copiedLink(game));
  assert.deepEqual([state, score, mode], ["over", 8, "arcade"]);
  const viewer = await Viewer.open(visit, replay);
  assert.equal(await viewer.ticks(), ticks);
  await viewer.seek(ticks);
  await new Tiles(viewer.page).expect({ score, black, slid, wrong: 1 });
});

for (const [width, height, colorScheme] of [
  [320, 568, "light"],
  [568, 320, "dark"],
]) {
  const options = { ...PHONE, viewport: { width, height }, colorScheme, realClock: true, reducedMotion: "reduce" };
  scenario(`the tiles fit ${width}x${height}, and axe finds nothing`, options, async ({ visit }) => {
    const game = await Tiles.open(visit, "classic");
    for (const act of [() => {}, () => game.aim(), () => game.aim(1)]) {
      await act();
      const size = await game.page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      assert.deepEqual(size, [width, height]);
      assert.deepEqual(await violations(game.page), []);
    }
    const tile = await game.page.locator(".next").boundingBox();
    assert.ok(Math.min(tile.width, tile.height) >= 44, `${tile.width}x${tile.height}`);
  });
}
