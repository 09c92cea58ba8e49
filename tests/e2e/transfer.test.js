// The file of saves: downloading it, opening it, and being offered it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { violations } from "./support/axe.js";
import { Editor } from "./support/editor.js";
import { misplaced } from "./support/fit.js";
import { SMALL } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { fixture, importFile, savesFile } from "./support/saves.js";
import { link } from "./support/viewer.js";

const SAVES = fixture("browser-saves-1");
const DRAWING = "name: Mine\n.....x\n..p..x\n.....x";
const toSaves = (game) => game.follow("saves", "[type=file]");

/** A browser's name for its records stays with it. */
const travelling = (saves) => Object.fromEntries(Object.entries(saves).filter(([key]) => key !== "gamebox.record-counter"));

scenario.quick("saves move whole as one file, and add to what is there", async ({ open, visit }) => {
  const game = await open(`${SMALL}&foods=3`);
  const { best } = await game.win();
  await (await Editor.open(visit)).field.fill(DRAWING);
  await game.openSettings();
  await link(game, "Back up or move saves").click();
  await importFile(game, Buffer.from(`\uFEFF${SAVES}`, "utf16le"), "Added from the file: settings, best scores, replays, unfinished games, levels,");
  const merged = await game.storage();
  assert.deepEqual([merged["gamebox.best.4x4.turn.foods-3"], merged["gamebox.best.4x4.turn"]], [`1:${best}`, "1:9"]);
  assert.equal(merged["gamebox.recent-games"].match(/\n/g).length, 6);
  assert.equal(await game.page.locator(".app:visible").getAttribute("data-theme"), "night");
  const levels = (saves) => Object.keys(saves).filter((key) => key.startsWith("gamebox.level.")).map((key) => saves[key]).sort();
  assert.deepEqual(levels(merged), [JSON.parse(SAVES)["gamebox.draft"], `1:${DRAWING}`]);

  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click("Download")]);
  const file = readFileSync(await download.path());
  assert.deepEqual(JSON.parse(file), travelling(merged));
  for (const [bad, answer] of [[file.subarray(0, -9), "or it is cut off"], [Buffer.from('{"gamebox.a":"1:a","gamebox.b":"2:b"}'), "a newer GameBox"]]) {
    await importFile(game, bad, answer);
  }
  await importFile(game, file, "Nothing was added");
  assert.deepEqual(await game.storage(), merged);
});

scenario("a file's settings are added one by one, and a bad one spoils no other", async ({ open }) => {
  const game = await open();
  await game.click("Sound");
  await toSaves(game);
  await importFile(game, savesFile({ settings: "sound=on&theme=night&size=huge&speed=300" }), "Added from the file: settings.");
  assert.equal((await game.storage())["gamebox.settings"], "1:sound=off&theme=night&speed=300");
  await importFile(game, savesFile({ settings: "theme=lcd" }), "Nothing was added");
  await importFile(game, savesFile({ settings: "lang=es" }), "Añadido del archivo: ajustes.");
  assert.equal(await game.alerts(), "");
});

scenario("of two results the better stays, and only what changed is named", async ({ open }) => {
  const game = await open();
  await toSaves(game);
  const ours = { "best.4x4.turn": 5, "best.tiles.classic": 9000, "journey.misses": "a 1\nb 4", lessons: "food" };
  await importFile(game, savesFile(ours), "Added from the file: best scores, progress on the journey, work on the lessons.");
  await importFile(game, savesFile({ ...ours, "best.4x4.turn": 4, "best.tiles.classic": 9001, "journey.misses": "b 2" }), "Nothing was added");
  const better = { ...ours, "best.4x4.turn": 6, "best.tiles.classic": 8000, "journey.misses": "a 2\nc 1" };
  await importFile(game, savesFile(better), "Added from the file: best scores, progress on the journey.");
  assert.deepEqual(travelling(await game.storage()), JSON.parse(savesFile({ ...better, "record-earlier": "", "journey.misses": "a 2\nb 4\nc 1", "saves-offered": "" })));
});

/** Runs in the page: a browser that gives its answer when the test calls `answer`. */
function slowToAnswer() {
  window.asked = 0;
  const persist = () => (window.asked++, new Promise((resolve) => (window.answer = resolve)));
  if (navigator.storage) navigator.storage.persist = persist;
}
const noManager = () => delete Navigator.prototype.storage;
const offer = (game) => link(game, "Keep a copy");

for (const isGranted of [true, false]) {
  scenario(`the browser is asked once to keep a good game, and ${isGranted ? "agrees" : "its refusal waits for the next to end"}`, { init: slowToAnswer }, async ({ open }) => {
    const game = await open(SMALL);
    const asked = () => game.page.evaluate(() => window.asked);
    await game.loseWith(1);
    await game.again();
    await game.tour(({ score }) => score === 10);
    assert.equal(await asked(), 0);
    await game.win();
    await game.again();
    await game.page.evaluate((isGranted) => window.answer(isGranted), isGranted);
    assert.equal(await offer(game).count(), 0);
    await game.win();
    assert.deepEqual([await asked(), await offer(game).count()], [1, isGranted ? 0 : 1]);
    await game.again();
    assert.equal(await offer(game).count(), 0);
    await game.win();
    assert.equal(await offer(game).count(), 0);
  });
}

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
scenario("over plain HTTP the file is offered too, covers nothing, and does not come again", { ...SMALL_PHONE, init: noManager, realClock: true }, async ({ open }) => {
  const game = await open(SMALL);
  await game.win();
  await offer(game).waitFor();
  await game.card.locator(".primary[aria-disabled=false]").waitFor();
  assert.deepEqual([await game.page.evaluate(misplaced), await violations(game.page)], [[], []]);
  await offer(game).tap();
  await game.button("Download").waitFor();
  const later = await open(SMALL);
  await later.win();
  assert.deepEqual([await offer(game).count(), await offer(later).count()], [0, 0]);
});
