// The daily challenge against the real server.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { violations } from "./support/axe.js";
import { Daily } from "./support/daily.js";
import { scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";
import { startServer } from "./support/server.js";
import { CLIPBOARD } from "./support/viewer.js";

const REAL = { host: startServer };

/** Another player, who hands in a game of no moves. */
async function enterOther(site, name) {
  const call = async (method, path, body) => {
    const headers = { "content-type": "application/json" };
    const answer = await fetch(`${site.url}api/daily/attempts${path}`, { method, headers, body: JSON.stringify(body) });
    assert.ok(answer.ok, `${method}: ${answer.status}`);
    return answer.json();
  };
  const { attempt } = await call("POST", "", { player: randomUUID(), name });
  return call("PUT", `/${attempt}`, { moves: "" });
}

scenario("a player scores, is ranked, shares it and cannot play again", { ...REAL, ...CLIPBOARD }, async ({ visit, site }) => {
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
  assert.equal(line, `GameBox daily ${day} 🐍 score 1, rank 1 ${site.url}#/daily`);

  await daily.page.reload();
  assert.deepEqual(await daily.placing(), { score: 1, rank: 1 });
  assert.equal(await daily.name.count(), 0);
});

scenario("the server refuses a second try that the browser forgot", { ...REAL, expectedStatus: [409] }, async ({ visit }) => {
  const daily = await Daily.open(visit);
  await daily.play("R", (await daily.enter("once")).tick_ms);
  await daily.stop();
  await daily.placing();
  await daily.page.evaluate(() => localStorage.removeItem("gamebox.daily.attempt"));
  await daily.page.reload();
  assert.equal(await daily.name.inputValue(), "once");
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
