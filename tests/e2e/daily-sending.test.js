// A finished daily game is kept until the server has answered for it.
import assert from "node:assert/strict";
import { Daily, MockServer, MOVES } from "./support/daily.js";
import { RELEASE_ONLY, scenario } from "./support/harness.js";

const LOG = `of-2030-01-01 ${MOVES}`;
const KEPT = "Your result is kept in this browser.";

async function finishInto(troubles, { visit, context }) {
  const server = await MockServer.on(context, { troubles });
  const daily = await Daily.open(visit);
  await daily.enter("sender");
  await daily.finish();
  return { server, daily };
}

for (const [name, trouble, seconds] of [
  ["a network failure", "network", 2],
  ["a 503", { status: 503 }, 2],
  ["a proxy's error page", { status: 502, json: undefined, body: "<h1>Bad gateway</h1>" }, 2],
  ["a 429, when the server asks", { status: 429, headers: { "retry-after": "30" } }, 30],
  ["a 404, as from a server on the wrong database", { status: 404 }, 2],
  ["a log that came too soon", { status: 422 }, 2],
]) {
  scenario(`a result is sent again after ${name}`, { expectedStatus: [trouble.status] }, async (tools) => {
    const { server, daily } = await finishInto([trouble], tools);
    await daily.sees(KEPT);
    await daily.wait(seconds * 1000 - 100);
    assert.match(await daily.alerts(), /is kept/);
    assert.deepEqual(server.logs, [LOG]);
    await daily.wait(100);
    assert.deepEqual(await daily.placing(), { score: 1, rank: 4 });
    assert.deepEqual(server.logs, [LOG, LOG]);
    assert.equal(await daily.alerts(), "");
  });
}

scenario("an unsent result outlives reloads, and holds back the next day's game", async (tools) => {
  const { server, daily } = await finishInto(["network", "network"], tools);
  await daily.sees(KEPT);
  server.day = "2030-01-02";
  await daily.page.reload();
  await daily.sees(KEPT);
  assert.equal(await daily.begin.count(), 0);
  await daily.page.reload();
  await daily.begin.waitFor();
  assert.deepEqual(await daily.placing(), { score: 1, rank: 4 });
  await daily.sees("Days in a row: 1");
  assert.deepEqual(server.logs, [LOG, LOG, LOG]);
});

scenario("the first page sends an unsent result, even if the code for that is slow to come", RELEASE_ONLY, async (tools) => {
  const { server, daily } = await finishInto(["network"], tools);
  await daily.sees(KEPT);
  await daily.page.close();
  const failed = tools.context.waitForEvent("console", (message) => /Failed to fetch/.test(message.text()));
  await tools.context.route("**/split_pages.wasm", (route) => route.abort(), { times: 1 });
  const game = await tools.open();
  await failed;
  const sent = game.page.waitForResponse((response) => response.url().includes("/api/"));
  await game.wait(10_000);
  await sent;
  assert.deepEqual(server.logs, [LOG, LOG]);
});

scenario("a result goes as soon as the network is back", async (tools) => {
  const { daily } = await finishInto(["network"], tools);
  await daily.sees(KEPT);
  await daily.page.evaluate(() => dispatchEvent(new Event("online")));
  assert.deepEqual(await daily.placing(), { score: 1, rank: 4 });
});

scenario("a result for a final day is given up, with the reason", { expectedStatus: [410] }, async (tools) => {
  const { server, daily } = await finishInto([{ status: 410, json: { error: "the day is final" } }], tools);
  await daily.sees("Your game of 2030-01-01 was not ranked. The server says: the day is final.");
  await daily.wait(120_000);
  await daily.page.reload();
  await daily.sees("was not ranked");
  assert.deepEqual(server.logs, [LOG]);
});

scenario("coming back brings the rank up to date", async (tools) => {
  const { server, daily } = await finishInto([], tools);
  assert.equal((await daily.placing()).rank, 4);
  server.rank = 17;
  await daily.page.reload();
  await daily.page.locator("[data-rank]", { hasText: "17" }).waitFor();
});

scenario("an entry that the host removed loses its rank", { expectedStatus: [403] }, async (tools) => {
  const { server, daily } = await finishInto([], tools);
  await daily.placing();
  server.troubles.push({ status: 403, json: { error: "the host removed this entry" } });
  server.days[server.day] = { removed: true };
  await daily.wait(10_000);
  await daily.sees("was not ranked. The server says: the host removed this entry.");
  assert.equal(await daily.page.locator("[data-rank]").count(), 0);
});

scenario("a result that the server does not know goes only when the player says so", { expectedStatus: [404] }, async (tools) => {
  const { daily } = await finishInto([{ status: 404 }, { status: 404 }], tools);
  await daily.sees(KEPT);
  await daily.page.reload();
  await daily.click("Discard this result");
  await daily.click("Yes, discard");
  await daily.begin.waitFor();
});

scenario("a second tab cannot replace the game that was handed in", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  const first = await Daily.open(visit);
  await first.enter("twin");
  const second = await Daily.open(visit);
  await second.enter();
  await first.finish();
  await first.placing();
  await second.card.getByText("You finished in another tab, so this game does not count.").waitFor();
  await second.play("UU");
  await second.click("Today’s challenge");
  assert.deepEqual(await second.placing(), { score: 1, rank: 4 });
  assert.deepEqual(server.logs, [LOG]);
});

scenario("a second tab's old name form cannot erase an unsent result", async (tools) => {
  const server = await MockServer.on(tools.context, { troubles: ["network"] });
  const [first, second] = [await Daily.open(tools.visit), await Daily.open(tools.visit)];
  await first.enter("twin");
  await first.finish();
  await first.sees(KEPT);
  await first.page.close();
  await second.submit("twin");
  assert.deepEqual(await second.placing(), { score: 1, rank: 4 });
  assert.deepEqual(server.logs, [LOG, LOG]);
});

scenario("a rank from a database that has gone is not shown as if it held", { expectedStatus: [404] }, async (tools) => {
  const { server, daily } = await finishInto([], tools);
  await daily.placing();
  server.troubles.push({ status: 404 });
  await daily.page.reload();
  await daily.button("Discard this result").waitFor();
  await daily.page.reload();
  assert.deepEqual(await daily.placing(), { score: 1, rank: 4 });
});
