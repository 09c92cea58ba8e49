// The daily challenge as days pass, rules change, or there is no server.
import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { Daily, MockServer, MOVES, TODAY } from "./support/daily.js";
import { scenario } from "./support/harness.js";
import { CLIPBOARD } from "./support/viewer.js";
import { run } from "./support/program.js";
import { link, Viewer } from "./support/viewer.js";

scenario("the countdown follows the server's time, and midnight brings a new board", async ({ visit, context }) => {
  const server = await MockServer.on(context, { secondsLeft: 3 });
  const daily = await Daily.open(visit);
  await daily.enter("owl");
  await daily.finish();
  await daily.placing();
  await daily.sees("Next board in 0:00:03");
  await daily.wait(1000);
  await daily.sees("Next board in 0:00:02");
  Object.assign(server, { day: "2030-01-02", secondsLeft: 86_399 });
  await daily.wait(2000);
  await daily.sees("Next board in 23:59:59");
  await daily.sees("2030-01-02");
  await daily.sees("Playing as owl");
});

scenario("the countdown goes on during a warm-up", async ({ visit, context }) => {
  await MockServer.on(context);
  const daily = await Daily.open(visit);
  await daily.click("Warm up on a similar board");
  await daily.wait(120_000);
  await daily.click("Back");
  await daily.sees("Next board in 1:00:03");
});

scenario("a streak counts days in a row, and a missed day ends it", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  for (const [day, before] of [["2030-01-31", 0], ["2030-02-01", 1], ["2030-02-03", 0]]) {
    server.day = day;
    const daily = await Daily.open(visit);
    await daily.sees(`Days in a row: ${before}`);
    await daily.enter("steady");
    await daily.finish();
    await daily.sees(`Days in a row: ${before + 1}`);
    await daily.page.close();
  }
});

scenario("a game across midnight counts for its own day and leaves the next open", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  const daily = await Daily.open(visit);
  await daily.enter("late");
  await daily.play("RR");
  server.day = "2030-01-02";
  await daily.reload();
  await daily.sees("Daily challenge 2030-01-01");
  await daily.finish("RR");
  await daily.begin.waitFor();
  assert.deepEqual(await daily.placing(), { score: 1, rank: 4 });
  await daily.sees("Daily challenge 2030-01-01");
  assert.deepEqual(server.logs, [`of-2030-01-01 ${MOVES}`]);
  await daily.enter("late");
  await daily.sees("Daily challenge 2030-01-02");
  await daily.expect({ state: "ready", score: 0 });
});

scenario("an attempt with no move yet leaves the lobby within reach", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  const daily = await Daily.open(visit);
  await daily.enter("idle");
  await daily.click("Back");
  await daily.enter();
  await daily.page.reload();
  await daily.enter();
  await daily.expect({ state: "ready" });
  server.day = "2030-01-02";
  await daily.page.reload();
  await daily.enter();
  await daily.sees("Daily challenge 2030-01-02");
});

scenario("the ranked game is among the replays only once its day is final", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  const daily = await Daily.open(visit);
  await daily.enter("early");
  await daily.finish();
  await daily.follow("replays", ".opener");
  await daily.sees("appears here once its day is over");
  assert.equal(await daily.page.locator(".games a").count(), 0);
  await daily.follow("levels", ".document a");
  Object.assign(server, { day: "2030-01-02", past: { "2030-01-01": [] } });
  await daily.follow("replays", ".games a");
  assert.match(await daily.page.locator(".games a").innerText(), /^Score 1\b/);
  assert.equal(await daily.page.getByText("appears here").count(), 0);
});

scenario("the warm-up has the day's rules, and the card names them", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  for (const [edges, foods, words] of [["wrap", "3", /wrap around.*Three foods/s], ["wall", "1", /edges are walls\.$/]]) {
    server.today = { edges, foods };
    const daily = await Daily.open(visit);
    assert.match(await daily.page.locator(".billing").innerText(), words);
    await daily.click("Warm up on a similar board");
    await daily.root.waitFor();
    assert.equal((await daily.read()).food.split(" ").length, Number(foods));
    // No wall stands in the row where the snake starts.
    await daily.steer("R");
    await daily.wait(17 * TODAY.tick_ms);
    await daily.expect({ state: edges === "wrap" ? "running" : "over" });
    await daily.page.close();
  }
});

scenario("a page with older rules reloads once, and then says so", { realClock: true }, async ({ visit, context }) => {
  await MockServer.on(context, { rules: 200 });
  let loads = 0;
  context.on("request", (request) => (loads += Number(request.isNavigationRequest())));
  const daily = new Daily((await visit("daily")).page);
  await daily.page.waitForFunction(() => performance.getEntriesByType("navigation")[0]?.type === "reload");
  await daily.sees("This page is older than today’s rules.");
  assert.equal(loads, 2);
  assert.equal(await daily.begin.count(), 0);
});

scenario("a past day shows its winners' replays and can be practised", { realClock: true }, async ({ visit, context }) => {
  const { replay, ticks } = run("8x8", 7, "RRUU");
  const server = await MockServer.on(context, { past: { "2029-12-31": [{ rank: 1, name: "winner", score: 9, replay }] } });
  const daily = await Daily.open(visit);
  await link(daily, "2029-12-31").click();
  await daily.sees("Final top 10");
  assert.deepEqual(await daily.standings(1), ["1 winner 9"]);
  await daily.button("Practise").waitFor();
  assert.deepEqual(await violations(daily.page), []);
  await daily.click("Practise");
  await daily.sees("Unranked");
  await daily.steer("R");
  await daily.page.locator("[data-state=over]").waitFor();
  await daily.expect({ size: "6x4", score: 1 });
  await daily.click("Back");
  await link(daily, "Watch").click();
  assert.equal(await (await Viewer.on(daily.page)).ticks(), ticks);
  assert.equal(await daily.page.locator(".credit").innerText().then((text) => text.replace(/\s+/g, " ")), "winner Daily challenge 2029-12-31");
  assert.deepEqual(server.logs, []);
});

scenario("an address that is no day is a dead end", async ({ visit }) => {
  const daily = new Daily((await visit("daily/yesterday")).page);
  await daily.page.getByRole("alert").waitFor();
  assert.equal(await daily.page.locator(".standings, .facts").count(), 0);
});

scenario("a static host simply has a board made from the date", { expectedStatus: [404] }, async ({ visit, context }) => {
  async function board() {
    const daily = await Daily.open(visit);
    await daily.begin.waitFor();
    assert.doesNotMatch(await daily.page.getByRole("main").innerText(), /server|rank/i);
    await daily.begin.click();
    await daily.root.waitFor();
    const shown = await daily.read();
    await daily.steer("R");
    await daily.expect({ state: "running" });
    await daily.page.close();
    return shown;
  }
  const first = await board();
  assert.deepEqual(await board(), first);
  await context.clock.setSystemTime("2030-01-02T12:00:00Z");
  assert.notDeepEqual(await board(), first);
});

scenario("on a static host a game adds to the streak, and can be sent as a challenge", { expectedStatus: [404] }, async ({ visit }) => {
  const daily = await Daily.open(visit);
  await daily.sees("Days in a row: 0");
  await daily.begin.click();
  for (const move of "RULDRULD") {
    await daily.steer(move);
    await daily.wait(move === "D" ? 20_000 : 180);
    if (await daily.page.locator("[data-result]").count()) break;
  }
  await daily.button("Challenge a friend").waitFor();
  await daily.click("Back");
  await daily.sees("Days in a row: 1");
});

scenario("a day to come, one without a board and the minutes of grace each say so", async ({ visit, context }) => {
  const days = {
    "2030-01-05": [{ state: "future", has_board: false }, "This day has not come yet."],
    "2029-12-20": [{ state: "final", has_board: false }, "Nobody played on this day, so it has no board."],
    "2029-12-31": [{ state: "grace", minutes_left: 12 }, "can arrive for 12 min more"],
  };
  const server = await MockServer.on(context);
  for (const [day, [answer, words]] of Object.entries(days)) {
    server.days[day] = answer;
    const daily = await Daily.open(visit, `daily/${day}`);
    await daily.sees(words);
    assert.equal(await daily.button("Practise").count(), 0);
  }
});

scenario("a game that this page does not have is not offered", { realClock: true }, async ({ visit, context }) => {
  await context.route("**/api/daily", (route) => route.fulfill({ json: { ...TODAY, ends_at: "", now: "", game: "chess" } }));
  const daily = new Daily((await visit("daily")).page);
  await daily.page.waitForFunction(() => performance.getEntriesByType("navigation")[0]?.type === "reload");
  await daily.sees("This page is older than today’s rules.");
});

scenario("a server that is away can be tried again", { realClock: true }, async ({ visit, context }) => {
  await MockServer.on(context);
  await context.route("**/api/daily", (route) => route.abort(), { times: 1 });
  const daily = await Daily.open(visit);
  await daily.sees("The server cannot be reached");
  assert.deepEqual(await violations(daily.page), []);
  await daily.click("Try again");
  await daily.enter("patient");
  await daily.steer("R");
  await daily.click("See your rank");
  await daily.placing();
  assert.deepEqual(await violations(daily.page), []);
});

scenario("on a static host a score earns a medal, which the calendar keeps and the shared line tells", { ...CLIPBOARD, expectedStatus: [404] }, async ({ visit, site }) => {
  const daily = await Daily.open(visit);
  const { page } = daily;
  const [bronze, silver, gold] = (await page.locator(".targets b").allInnerTexts()).map(Number);
  assert.ok(0 < bronze && bronze < silver && silver < gold);
  await page.evaluate((silver) => Object.assign(localStorage, { "gamebox.daily.days": "1:2029-12-30 2029-12-31 2030-01-01", "gamebox.daily.medals": `1:2029-12-31:50:gold 2030-01-01:${silver}:silver` }), silver);
  await daily.begin.click();
  await daily.press("Enter");
  await daily.wait(1000);
  await daily.click("Pause");
  await daily.click("Give up");
  await daily.sees("short of bronze");
  await daily.again();
  assert.equal(await page.getByText("short of bronze").count(), 0);
  await daily.click("Back");
  await daily.sees("Your medal: Silver");
  await daily.click("Copy result");
  await daily.button("Copied").waitFor();
  const line = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(line.replace(/🟩+⬜+/u, "SQUARES"), `GameBox daily 2030-01-01 🐍 score ${silver} · 🥈 Silver · 🔥 Days in a row: 3 SQUARES ${site.url}#/daily`);
  const marks = () => page.locator("[data-day]:has(.medal) .unseen").allTextContents();
  assert.deepEqual(await marks(), ["Silver"]);
  assert.equal(await page.locator(".calendar tbody td").nth(1).getAttribute("data-day"), "2030-01-01", "a Tuesday");
  await daily.click("The month before");
  assert.deepEqual([await page.locator("#calendar-month").innerText(), await marks()], ["December 2029", ["Played", "Gold"]]);
});
