import assert from "node:assert/strict";
import { SMALL } from "./support/game.js";
import { scenario } from "./support/harness.js";

function listen() {
  window.notes = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.madeDuring = window.event?.type;
      window.audio = this;
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...values) {
    window.notes++;
    start.apply(this, values);
  };
}

const notes = (game) => game.page.evaluate(() => window.notes);

scenario("eating and losing make a sound", { init: listen }, async ({ open }) => {
  const game = await open(SMALL);
  assert.equal(await game.button("Sound").getAttribute("aria-pressed"), "true");
  await game.click("Start");
  assert.deepEqual([await notes(game), await game.page.evaluate(() => window.madeDuring)], [0, "pointerup"]);
  await game.page.waitForFunction(() => window.audio.state === "running");
  await game.tour(({ score }) => score === 1);
  assert.ok((await notes(game)) > 0);
  await game.tour(({ head }) => head === "3,0");
  const before = await notes(game);
  await game.steer("R");
  assert.ok((await notes(game)) > before);
});

scenario("mute is silent and survives a reload", { init: listen }, async ({ open }) => {
  const game = await open(SMALL);
  await game.click("Sound");
  await game.reload();
  assert.equal(await game.button("Sound").getAttribute("aria-pressed"), "false");
  await game.loseWith(1);
  assert.equal(await notes(game), 0);
});

scenario("sound returns at the first gesture after an interruption", { init: listen }, async ({ open }) => {
  const game = await open(SMALL);
  await game.tour(({ score }) => score === 1);
  await game.page.waitForFunction(() => window.audio.state === "running");
  await game.page.evaluate(() => window.audio.suspend());
  await game.press("KeyP");
  await game.page.waitForFunction(() => window.audio.state === "running");
});

scenario("notes are dropped, not saved up, while sound is suspended", { init: listen }, async ({ open }) => {
  const game = await open(SMALL);
  await game.click("Start");
  await game.page.waitForFunction(() => window.audio.state === "running");
  await game.page.evaluate(() => Object.assign(window.audio, { resume: async () => {} }).suspend());
  await game.loseWith(1);
  assert.equal(await notes(game), 0);
});

scenario("the game plays without Web Audio", { init: () => delete window.AudioContext }, async ({ open }) => {
  const game = await open(SMALL);
  await game.expect({ best: await game.loseWith(1) });
});
