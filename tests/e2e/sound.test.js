import assert from "node:assert/strict";
import { SMALL, TICK } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { listen } from "./support/sound.js";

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

scenario("a turn sounds when it is accepted, and a key that turns nothing is silent", { init: listen }, async ({ open }) => {
  const game = await open("seed=7");
  await game.steer("R");
  await game.page.waitForFunction(() => window.audio.state === "running");
  await game.steer("RL");
  assert.equal(await notes(game), 0);
  await game.steer("D");
  await game.expect({ head: "2,5" });
  assert.equal(await notes(game), 1);
  await game.wait(TICK);
  assert.equal(await notes(game), 1);
});

scenario("each meal is higher than the last", { init: listen }, async ({ open }) => {
  const game = await open(SMALL);
  await game.click("Start");
  await game.page.waitForFunction(() => window.audio.state === "running");
  const highest = [];
  for (let meal = 1; meal <= 6; meal++) {
    await game.tour(({ score }) => score === meal);
    highest.push(await game.page.evaluate(() => Math.max(...window.pitches.splice(0))));
  }
  assert.ok(highest.every((pitch, meal) => meal === 0 || pitch > highest[meal - 1]), `${highest}`);
});

scenario("the phone shakes at each meal and at the crash, until that is switched off", { init: listen }, async ({ open }) => {
  const game = await open(SMALL);
  const shakes = () => game.page.evaluate(() => window.shakes.length);
  const score = await game.loseWith(2);
  assert.equal(await shakes(), score + 1);
  await game.choose({ vibration: false });
  await game.reload();
  await game.loseWith(2);
  assert.equal(await shakes(), 0);
});

scenario("where nothing can vibrate, the game plays and has no switch for it", { init: () => delete Navigator.prototype.vibrate }, async ({ open }) => {
  const game = await open(SMALL);
  await game.loseWith(1);
  await game.openSettings();
  assert.equal(await game.page.getByLabel("Vibration").count(), 0);
});
