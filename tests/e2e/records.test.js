// The player's own figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { violations } from "./support/axe.js";
import { SMALL } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { bot } from "./support/program.js";
import { Tiles } from "./support/tiles.js";

async function total(game) {
  await game.follow("records", "[data-games]");
  return Number(await game.page.locator("[data-games]").innerText());
}

async function download(game) {
  await game.follow("saves", "[type=file]");
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.page.locator(".document .primary").click()]);
  return readFileSync(await file.path());
}

async function upload(game, buffer) {
  await game.follow("saves", "[type=file]");
  await game.page.locator("[type=file]").setInputFiles({ name: "saves.json", mimeType: "application/json", buffer });
  await game.page.locator(".document [role=status]:not(:empty)").waitFor();
}

async function becomeAnotherBrowser(game, saves = {}) {
  await game.page.evaluate((saves) => (localStorage.clear(), Object.assign(localStorage, saves), (location.hash = "#/")), saves);
  await game.reload();
}

async function lose(game, points) {
  await game.follow(`?${SMALL}`, "[data-state=ready]");
  return game.loseWith(points);
}

scenario.quick("each finished game is counted once, with its score, its ending and its milestones", async ({ open }) => {
  const game = await open(SMALL);
  const first = await game.loseWith(1);
  assert.doesNotMatch(await game.card.innerText(), /average/);
  await game.again();
  const { score } = await game.win();
  await game.card.getByText(`Your average is ${Math.round((first + score) / 2)}`).waitFor();
  // Another language builds the ended game anew.
  await game.openSettings();
  for (const language of ["es", "en"]) await game.page.locator(`.pick [name=lang][value=${language}]`).check();
  await game.click("Done");
  await game.page.getByRole("dialog").waitFor({ state: "hidden" });
  assert.equal(await total(game), 2);
  const { page } = game;
  assert.equal(await page.locator("[data-mean]").innerText(), String((first + score) / 2));
  assert.deepEqual(await page.getByRole("table", { name: "Scores over time" }).locator("td:last-child").allTextContents(), [first, score].map(String));
  assert.deepEqual(await page.locator(".endings b").allInnerTexts(), ["1", "1"]);
  const bests = await page.locator(".bests span").allInnerTexts();
  assert.match(bests.join("\n"), /^Highest score: 13\nFewest steps to 10: \d+\nFewest steps to a full board: \d+$/);
  await page.getByRole("link", { name: `Watch: ${bests[2]}` }).click();
  assert.equal(await page.locator(".viewer [type=range]").getAttribute("max"), bests[2].split(": ")[1]);
  await page.goBack();
  await page.getByRole("link", { name: `Race: ${bests[1]}` }).click();
  await page.locator("[data-ghost-score]").waitFor();
});

scenario("each setup has its own record", async ({ open }) => {
  const game = await open(SMALL);
  await game.loseWith(1);
  await game.wait(2000);
  await game.follow("?size=6x6&speed=turn", ".board tr:nth-child(6)");
  await game.steer("UUUUUU");
  assert.equal(await total(game), 2);
  assert.deepEqual(await game.page.locator(".setups option").allTextContents(), ["Snake · 6×6 · Step by step", "Snake · 4×4 · Step by step"]);
  await game.page.getByLabel("Setup").selectOption({ index: 1 });
  await game.page.getByText(/^Highest score: [1-9]/).waitFor();
});

scenario("saves files go back and forth, and no game is lost or counted twice", async ({ open }) => {
  const game = await open(SMALL);
  await game.loseWith(1);
  const fromFirst = await download(game);
  const first = await game.storage();
  await becomeAnotherBrowser(game);
  await lose(game, 3);
  for (let times = 0; times < 2; times++) {
    await upload(game, fromFirst);
    assert.equal(await total(game), 2);
  }
  const fromSecond = await download(game);
  await becomeAnotherBrowser(game, first);
  await lose(game, 2);
  await upload(game, fromSecond);
  assert.equal(await total(game), 3);
});

scenario("games that were stored before there were records begin them, once, from a browser or from a file", async ({ open }) => {
  const [one, other, stage] = [1, 2, 3].map((seed) => bot("4x4", seed).replay);
  const earlier = { "gamebox.recent-games": `1:4x4.180 ${one}\n4x4.180 ${other}\nsnake ${stage}\n`, "gamebox.best-games": `1:4x4.180 ${one}\n` };
  const game = await open();
  await becomeAnotherBrowser(game, earlier);
  await lose(game, 1);
  assert.equal(await total(game), 3);
  const file = Buffer.from(JSON.stringify(earlier));
  await upload(game, file);
  assert.equal(await total(game), 3);
  await becomeAnotherBrowser(game);
  for (let times = 0; times < 2; times++) {
    await upload(game, file);
    assert.equal(await total(game), 2);
  }
  const counted = await download(game);
  await becomeAnotherBrowser(game, earlier);
  await upload(game, counted);
  assert.equal(await total(game), 2, "two browsers that had the same games");
});

scenario("Classic Tiles, where every win scores 50, is charted in tiles a minute", async ({ visit }) => {
  const game = await Tiles.open(visit, "classic");
  for (let taps = 0; taps < 50; taps++) await game.aim().then(() => game.wait(200));
  assert.equal(await total(game), 1);
  await game.page.getByText("tiles a minute").waitFor();
  assert.ok(Math.abs(Number(await game.page.locator("[data-mean]").innerText()) - 300) < 15);
});

for (const [locale, colorScheme] of [["en", "light"], ["zh", "dark"], ["es", "light"]]) {
  scenario(`in ${locale}, axe finds nothing in the records, empty or full`, { realClock: true, locale, colorScheme }, async ({ open }) => {
    const game = await open();
    assert.equal(await total(game), 0);
    assert.deepEqual(await violations(game.page), []);
    await game.follow(`?${SMALL}`);
    await game.win();
    assert.equal(await total(game), 1);
    assert.deepEqual(await violations(game.page), []);
  });
}
