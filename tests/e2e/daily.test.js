// The daily challenge against the real server.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { violations } from "./support/axe.js";
import { Daily, enterOther } from "./support/daily.js";
import { scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";
import { startServer } from "./support/server.js";
import { Tiles } from "./support/tiles.js";
import { CLIPBOARD } from "./support/viewer.js";

const REAL = { host: startServer };

scenario.quick("a player scores, is ranked, shares it and cannot play again", { ...REAL, ...CLIPBOARD }, async ({ visit, site }) => {
  await enterOther(site, "early");
  const daily = await Daily.open(visit);
  assert.deepEqual(await daily.standings(1), ["1 early 0"]);
  await daily.sees("Days in a row: 0");
  const { day, level, tick_ms } = await daily.enter("  小蛇 ");
  const moves = await daily.wayToFood(level);
  await daily.play(moves, tick_ms);
  await daily.expect({ score: 1 });
  // The page's clock is a fake, and the server's is not.
  await sleep(moves.length * tick_ms);
  await daily.stop();
  assert.deepEqual(await daily.placing(), { score: 1, rank: 1 });
  assert.deepEqual(await daily.standings(2), ["1 小蛇 1", "2 early 0"]);
  await daily.sees("Days in a row: 1");
  await daily.click("Copy result");
  await daily.button("Copied").waitFor();
  const line = await daily.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(line, `GameBox daily ${day} 🐍 score 1, rank 1 · 🔥 Days in a row: 1 ${"⬜".repeat(8)} ${site.url}#/daily`);
  assert.match(await daily.page.locator(`[data-day="${day}"]`).textContent(), /Played/);

  await daily.page.reload();
  assert.deepEqual(await daily.placing(), { score: 1, rank: 1 });
  assert.equal(await daily.begin.count(), 0);
});

scenario("the server refuses a second try that the browser forgot", { ...REAL, expectedStatus: [409] }, async ({ visit }) => {
  const daily = await Daily.open(visit);
  await daily.play("R", (await daily.enter("once")).tick_ms);
  await daily.stop();
  await daily.placing();
  await daily.page.evaluate(() => localStorage.removeItem("gamebox.daily.attempt"));
  await daily.page.reload();
  await daily.sees("Playing as once");
  assert.equal(await daily.name.count(), 0);
  await daily.submit("twice");
  await daily.sees("You have already played today.");
});

scenario("a reload resumes the ranked game", REAL, async ({ visit }) => {
  const daily = await Daily.open(visit);
  await daily.play("RR", (await daily.enter("resumer")).tick_ms);
  const before = await daily.read();
  await daily.reload();
  assert.deepEqual(await daily.read(), { ...before, state: "paused" });
  await daily.giveUp();
  assert.deepEqual(await daily.placing(), { score: before.score, rank: 1 });
});

scenario("a bad name is refused with the rule", REAL, async ({ visit }) => {
  const daily = await Daily.open(visit);
  for (const name of ["", "   ", "x".repeat(25), "a\u202eb", "a\u0007b"]) {
    await daily.page.reload();
    await daily.submit(name);
    await daily.sees("A name has 1 to 24 characters");
  }
  await daily.enter("🐍".repeat(24));
});

const SMALL_PHONE = { ...REAL, realClock: true, viewport: { width: 360, height: 640 } };
scenario("names in any script stay text, fit a phone and pass axe", SMALL_PHONE, async ({ visit, site }) => {
  const names = ["<img src=x onerror=f()>", "ثعبان 12", "साँप", "W".repeat(24), "&amp; {0}"];
  for (const name of names) await enterOther(site, name);
  const daily = await Daily.open(visit);
  assert.deepEqual(await daily.standings(5), names.map((name, index) => `${index + 1} ${name} 0`));
  assert.equal(await overflow(daily.page), 0);
  assert.deepEqual(await violations(daily.page), []);
  await daily.enter("axe");
  assert.deepEqual(await violations(daily.page), []);
});

scenario("a newcomer warms up with no name, may hesitate, and plays on unranked", REAL, async ({ visit, site }) => {
  const daily = await Daily.open(visit);
  await daily.page.locator(".billing svg").waitFor();
  await daily.click("Warm up on a similar board");
  await daily.sees("Warm-up: not today’s board");
  await daily.expect({ state: "ready" });
  await daily.click("Back");
  assert.doesNotMatch(site.log(), /POST/);

  const { tick_ms } = await daily.enter("slow");
  const start = await daily.read();
  await daily.click("Start");
  await daily.wait(60_000);
  assert.deepEqual(await daily.read(), { ...start, state: "running" });
  await daily.steer("R");
  await daily.wait(tick_ms);
  await daily.expect({ head: start.head.replace("2,", "4,") });
  await daily.stop();
  await daily.sees("Nobody else has finished yet.");

  await daily.click("Play again, unranked");
  await daily.root.waitFor();
  assert.deepEqual(await daily.read(), start);
  await daily.steer("R");
  await daily.click("Pause");
  await daily.click("Give up");
  await daily.page.locator("[data-result]").waitFor();
  assert.equal(await daily.card.locator("a, .challenge").count(), 0, "nothing gives the board away");
});

scenario("the standings refresh, and show a player far down with their neighbours", REAL, async ({ visit, site }) => {
  for (let other = 1; other <= 14; other++) await enterOther(site, other < 3 ? "Sam" : `P${other}`);
  const daily = await Daily.open(visit);
  await daily.enter("last");
  await daily.play("R");
  const { score } = await daily.read();
  await daily.stop();
  const own = daily.page.locator("tr[aria-current]");
  await own.waitFor();
  // The board is the server's own draw, and may have a food at the first step.
  const rank = score ? 1 : 15;
  assert.match(await own.innerText(), new RegExp(`^${rank}\\s+last You`));
  await daily.sees(`You outscored ${score * 14} of 14 others`);
  assert.equal((await daily.standings(1)).length, score ? 10 : 13);
  assert.equal(await daily.page.locator(".standings small").count(), 2);

  await enterOther(site, "later");
  await daily.wait(10_000);
  await daily.sees("Players: 16");
  assert.equal((await daily.placing()).rank, score ? 1 : 16);
});

scenario("a day of modes says what they are, and the server accepts the game", { host: () => startServer("--games", "modes") }, async ({ visit }) => {
  const daily = await Daily.open(visit);
  assert.match(await daily.page.locator(".billing h3").innerText(), /^Snake(\s· \w+){1,2}$/);
  assert.ok((await daily.page.locator(".billing p").count()) > 1);
  const { level, tick_ms } = await daily.enter("twisted");
  assert.match(level, /: on/);
  await daily.play("R", tick_ms);
  await daily.stop();
  assert.equal((await daily.placing()).rank, 1);
});

scenario("a day of tiles is played, resumed and ranked", { host: () => startServer("--games", "tiles") }, async ({ visit }) => {
  const daily = await Daily.open(visit);
  await daily.sees("Tap the black tiles");
  await daily.enter("pianist");
  const tiles = new Tiles(daily.page);
  for (let hit = 0; hit < 3; hit++) {
    await tiles.aim();
    await daily.wait(200);
  }
  await daily.reload();
  await daily.giveUp();
  assert.deepEqual(await daily.placing(), { score: 3, rank: 1 });
  await daily.click("Play again, unranked");
  await daily.page.locator("[data-game=tiles]").waitFor();
});
