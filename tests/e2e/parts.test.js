// The lazy parts: when they are fetched, and what happens when they do not arrive.
import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { holdBack } from "./support/downloads.js";
import { SMALL, TICK } from "./support/game.js";
import { RELEASE_ONLY, saveData, scenario } from "./support/harness.js";

const PARTS = /\/(split|chunk)_\w+\.wasm$/;
const STYLES = /\/pages\.css$/;

for (const [what, missing, options] of [["code", PARTS, RELEASE_ONLY], ["styles", STYLES, {}]]) {
  scenario(`a page whose ${what} did not arrive says so, keeps the game, and can be tried again`, { ...options, realClock: true }, async ({ open, context }) => {
    await context.route(missing, (route) => route.abort());
    const game = await open(SMALL);
    const { body, score } = await game.tour((shown) => shown.score === 1);
    const levels = game.page.getByRole("link", { name: "Journey" });
    await levels.click();
    await game.page.getByRole("alert").getByText("could not be loaded").waitFor();
    assert.deepEqual(await violations(game.page), []);
    await game.page.goBack();
    await game.root.waitFor();
    await game.expect({ body, score });

    await levels.click();
    const failed = await game.button("Try again").elementHandle();
    await failed.press("Enter");
    await failed.waitForElementState("hidden");
    await game.button("Try again").and(game.page.locator(":focus")).waitFor();
    await context.unroute(missing);
    await game.press("Enter");
    await game.page.locator("a.level").first().waitFor();
  });
}

scenario("a host's error page in place of a part is a failed download too", { ...RELEASE_ONLY, locale: "es" }, async ({ visit, context }) => {
  await context.route(PARTS, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in to the wifi</h1>" }));
  const game = await visit("learn");
  await game.button("Reintentar").waitFor();
  assert.ok(await game.page.locator("#failure").isHidden());
});

scenario("settings that cannot be fetched say so, and the game goes on", RELEASE_ONLY, async ({ open, context }) => {
  await context.route(PARTS, (route) => route.abort());
  const game = await open(SMALL);
  await game.tour(({ score }) => score === 1);
  await game.click("Settings");
  await game.page.getByRole("dialog").getByText("could not be loaded").waitFor();
  await game.click("Done");
  await game.tour(({ score }) => score === 2);
  await game.click("Settings");
  await game.button("Try again").waitFor();
  await context.unroute(PARTS);
  await game.click("Try again");
  await game.page.getByLabel("6×6").check();
  await game.expect({ size: "6x6" });
});

scenario("settings that arrive late leave alone a game that was begun meanwhile", RELEASE_ONLY, async ({ open, context }) => {
  const release = await holdBack(context, PARTS);
  const game = await open("seed=7");
  await game.click("Settings");
  await game.click("Done");
  await game.steer("R");
  const table = await game.page.locator("table.board").elementHandle();
  release();
  await game.page.evaluate(async () => (await import(document.querySelector("link[rel=modulepreload]").href)).prefetch());
  await game.wait(TICK);
  await game.expect({ state: "running", head: "3,5" });
  assert.ok(await table.evaluate((element) => element.isConnected));
});

scenario("a game that was given up keeps its end card under the settings", async ({ open }) => {
  const game = await open(SMALL);
  await game.tour(({ score }) => score === 1);
  await game.press("KeyP");
  await game.click("Give up");
  await game.expect({ state: "over" });
  await game.choose({ theme: "dark" });
  await game.expect({ state: "over", score: 1 });
});

scenario("a mode needs no part, and a level only the level reader", { ...RELEASE_ONLY, types: {} }, async ({ open, site }) => {
  const parts = () => [...site.served.keys()].filter((name) => name.includes("split_")).map((name) => name.split("/").at(-1));
  const game = await open("portals=on");
  assert.equal(await game.page.locator(".portal").count(), 2);
  assert.deepEqual(parts(), []);
  await game.follow("?level=05-pillars", "td.wall");
  assert.deepEqual(parts(), ["split_levels.wasm"]);
});

scenario("a level that cannot be fetched says so, and shows no other board in its place", RELEASE_ONLY, async ({ open, context }) => {
  await context.route(PARTS, (route) => route.abort());
  const game = await open("level=05-pillars", { loaded: false });
  await game.button("Try again").waitFor();
  assert.equal(await game.root.count(), 0);
  await context.unroute(PARTS);
  await game.click("Try again");
  await game.page.locator("td.wall").first().waitFor();
});

/** Settles when the last of what the page fetches during play has come. */
async function prefetched({ page }) {
  await (await page.waitForResponse(/split_learn\.wasm$/)).finished();
}

scenario("the other pages arrive during play, so going to one needs no download", RELEASE_ONLY, async ({ open, context }) => {
  const game = await open("edges=wrap");
  const fetched = prefetched(game);
  await game.click("Start");
  await game.wait(5000);
  await fetched;
  await game.expect({ state: "running" });
  await context.setOffline(true);
  await game.go("Journey");
});

scenario("a download that failed during play is tried again, unseen", RELEASE_ONLY, async ({ open, context }) => {
  await context.route(PARTS, (route) => route.abort());
  const game = await open("edges=wrap");
  const failed = game.page.waitForEvent("requestfailed", (request) => request.url().endsWith("split_learn.wasm"));
  await game.click("Start");
  await game.wait(2000);
  await failed;
  await game.expect({ state: "running" });
  await context.unroute(PARTS);
  await game.go("Journey");
});

scenario("someone who saves data gets no more than they ask for", { ...RELEASE_ONLY, types: {}, init: saveData, serviceWorkers: "allow" }, async ({ open, site }) => {
  const game = await open("edges=wrap");
  await game.click("Start");
  await game.wait(5000);
  // A request made by now would reach the server before this one is answered.
  await game.page.evaluate(() => fetch("icon-192.png"));
  const extras = () => [...site.served.keys()].filter((name) => PARTS.test(name) || name === "sw.js");
  assert.deepEqual(extras(), []);
  await game.go("Journey");
  assert.ok(extras().length > 0);
});
