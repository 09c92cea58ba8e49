// What version 1 left in players' browsers must always load. Never edit the fixture: add another.
import assert from "node:assert/strict";
import { Bot } from "./support/bot.js";
import { Daily, MockServer, MOVES } from "./support/daily.js";
import { Editor } from "./support/editor.js";
import { SMALL } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { enter } from "./support/journey.js";
import { fixture as file, importFile } from "./support/saves.js";
import { Tiles } from "./support/tiles.js";
import { Viewer } from "./support/viewer.js";

const fixture = (name) => JSON.parse(file(name));
const SAVES = fixture("browser-saves-1");
const MORE = fixture("browser-saves-1-more-keys");

/** A scenario in a browser that holds a fixture. `body` returns a page that has read from it. */
function returning(name, body, saves = SAVES) {
  scenario(name, async (tools) => {
    const blank = await tools.context.newPage();
    await blank.goto(`${tools.site.url}icon.svg`);
    await blank.evaluate((saves) => Object.entries(saves).forEach((entry) => localStorage.setItem(...entry)), saves);
    const game = await body(tools);
    assert.equal(await game.alerts(), "");
    assert.deepEqual(Object.keys(await game.storage()).filter((key) => key.includes("unreadable")), []);
  });
}

returning("version 1's settings, best scores and unfinished Snake", async ({ open }) => {
  // The speed comes from the saved settings.
  const game = await open("size=4x4");
  await game.expect({ state: "paused", score: 2, best: 9, food: "2,1", body: ["3,2", "0,3", "1,3", "2,3", "3,3"] });
  assert.equal(await game.page.locator(".app:visible").getAttribute("data-theme"), "night");
  await (await open(`${SMALL}&foods=3`)).expect({ best: 2 });
  return game;
});

returning("version 1's tile records and unfinished tiles", async ({ visit }) => {
  const game = await Tiles.open(visit);
  await game.expect({ state: "paused", score: 2, best: "3", black: [1, 2, 0] });
  await (await Tiles.open(visit, "classic")).expect({ best: "14.14 s" });
  return game;
});

returning("version 1's recent and best games", async ({ visit }) => {
  const game = await visit("replays");
  const codes = (key) => SAVES[key].match(/(?<= )\S+/g);
  for (const [name, key] of Object.entries({ "Recent games": "gamebox.recent-games", "Best games": "gamebox.best-games" })) {
    const links = game.page.getByRole("heading", { name }).locator("xpath=following-sibling::*[1]").locator("a[href*='/replay/']");
    await links.first().waitFor();
    const listed = await links.evaluateAll((links) => links.map((link) => link.href.split("/").at(-1)));
    assert.deepEqual(listed.sort(), codes(key).sort());
  }
  const viewer = await Viewer.open(visit, codes("gamebox.best-games")[0]);
  await viewer.seek(await viewer.ticks());
  await viewer.expect({ state: "over", score: 9 });
  return game;
});

returning("version 1's lessons", async ({ visit }) => {
  const game = await visit("learn");
  await game.page.getByText(/^2 of \d+ done/).waitFor();
  return game;
});

returning("version 1's draft", async ({ visit }) => {
  const editor = await Editor.open(visit);
  assert.equal(await editor.text(), "name: Jardín 花园\nxxxxxx\n...p..\n....f.\n");
  return editor.game;
});

returning("version 1's daily attempt, streak and player", async ({ visit, context }) => {
  const server = await MockServer.on(context, { day: "2030-01-02" });
  const daily = await Daily.open(visit);
  await daily.root.waitFor();
  await daily.expect({ state: "paused", score: 1, head: "4,1" });
  await daily.giveUp();
  await daily.sees("Days in a row: 2");
  assert.deepEqual(server.logs, [`of-2030-01-02 ${MOVES.slice(0, 2)}`]);

  server.day = "2030-01-03";
  await daily.page.reload();
  await daily.sees("Playing as 玩家 ñ");
  const request = daily.page.waitForRequest("**/api/daily/attempts");
  await daily.click("Play today’s board");
  assert.equal(`1:${(await request).postDataJSON().player}`, SAVES["gamebox.daily.player"]);
  return daily;
});

returning("version 1's stars, place, unfinished stage and count of misses", async ({ visit }) => {
  const game = await visit("journey");
  assert.equal(await game.page.locator("[data-stars]").getAttribute("data-stars"), "3");
  await game.page.locator("[aria-current=step]").click();
  await game.root.waitFor();
  await game.expect({ state: "paused", score: 4, head: "8,7", food: "6,7", walls: 14 });
  await game.click("Give up");
  await game.page.getByText("Watch a hint").waitFor();
  return game;
}, fixture("browser-saves-1-journey"));

returning("version 1's unfinished game of each combination, and the name on challenges", async ({ open, visit }) => {
  await (await open("size=6x6&speed=turn")).expect({ state: "paused", head: "2,2", food: "0,2" });
  await (await open("size=6x6&speed=turn&seed=7")).expect({ state: "paused", head: "2,2", food: "4,2" });
  await (await Tiles.open(visit, "zen")).expect({ state: "paused", score: 3 });
  const game = await open(SMALL);
  await game.loseWith(1);
  await game.click("Challenge a friend");
  assert.equal(await game.page.getByLabel("Your name").inputValue(), "Zoë");
  return game;
}, MORE);

returning("version 1's levels, bot, solved tasks and dates of games", async ({ visit }) => {
  assert.equal(await (await Editor.open(visit)).text(), "name: Jardín 花园\nxxxxxx\n...p..\n....f.\n");
  const bot = await Bot.open(visit);
  assert.equal(`1:${await bot.code.inputValue()}`, MORE["gamebox.bot"]);
  assert.deepEqual(await bot.solved(), ["bot-eat"]);
  await bot.follow("replays", ".games a");
  assert.match(await bot.page.locator(".games a").first().innerText(), /Jan [12], 2030/);
  return bot;
}, MORE);

returning("version 1's group, with its maker's secret and its member", async ({ visit, context }) => {
  const group = Object.keys(MORE).find((key) => key.includes(".group.")).split(".").at(-1);
  const members = [{ member: "a12295a0ed89", name: "Zoë", rank: 1, scores: Array(7).fill(1), total: 7, points: 700 }];
  const days = ["2029-12-31", ...[1, 2, 3, 4, 5, 6].map((day) => `2030-01-0${day}`)];
  await MockServer.on(context);
  await context.route(`**/api/groups/${group}/*/week`, (route) => route.fulfill({ json: { name: "Class", open: true, removed: 0, days, members } }));
  await context.route(`**/api/groups/${group}/code`, (route) => route.fulfill({ json: { code: "BCDFGH" } }));
  const game = await visit(`group/${group}`);
  await game.page.locator(".manage").waitFor();
  assert.match(await game.page.locator("tr[aria-current]").first().innerText(), /Zoë/);
  return game;
}, MORE);

const EVERY_KIND = fixture("browser-saves-1-every-kind");

/** Finds all that this fixture holds. The file `saves-file-1` was downloaded from the same browser. */
async function findsEveryKind({ open, visit }) {
  const game = await open(SMALL);
  await game.expect({ state: "paused", score: 2, best: 4, head: "0,3" });
  const stored = await game.storage();
  for (const key of Object.keys(EVERY_KIND).filter((key) => /daily|challenger|settings|-games|game-dates|modes-met/.test(key))) {
    assert.equal(stored[key], EVERY_KIND[key], key);
  }
  await (await Tiles.open(visit, "zen")).expect({ state: "paused", score: 3, best: "3" });
  assert.equal(await (await Editor.open(visit)).text(), "name: Jardín 花园\nxxxxxx\n...p..\n....f.\n");
  await game.follow("journey", ".world");
  assert.equal(await game.page.locator("[data-stars]").getAttribute("data-stars"), "3");
  assert.match(await game.page.locator("[aria-current=step]").innerText(), /The Old Oak/);

  // Stage 8 was lost twice, and stage 6 is paused.
  await enter(game, 8);
  await game.steer("UUUUU");
  await game.page.getByText("Watch a hint").waitFor();
  const { hint } = await enter(game, 6);
  await game.expect({ state: "paused", score: 8, head: "2,0" });
  assert.equal((await game.storage())["gamebox.journey.game"], undefined);
  await game.steer(hint.slice(40));
  await game.expect({ state: "won" });
  return game;
}

returning("version 1's saves of every kind, with a paused stage and a count towards a hint", findsEveryKind, EVERY_KIND);

returning("version 1's file of saves", async (tools) => {
  await importFile(await tools.visit("saves"), file("saves-file-1"), "Added from the file");
  return findsEveryKind(tools);
}, {});

returning("version 1's records, medals and controls", async ({ open, visit, context }) => {
  const { page } = await visit("records");
  assert.deepEqual([await page.locator("[data-games]").innerText(), await page.locator("[data-mean]").innerText()], ["5", "6"]);
  await page.getByRole("link", { name: "Watch: Highest score: 13" }).waitFor();
  await MockServer.on(context);
  await (await Daily.open(visit)).page.locator("[data-day='2030-01-01'] .gold").waitFor();
  const game = await open("speed=turn");
  await game.press("KeyJ");
  await game.expect({ head: "2,4" });
  await game.button("Up").waitFor();
  return game;
}, fixture("browser-saves-1-records"));
