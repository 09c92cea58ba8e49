import assert from "node:assert/strict";
import { brotliCompressSync } from "node:zlib";
import { BUDGETS } from "../../scripts/budgets.js";
import { BEAT, SMALL } from "./support/game.js";
import { RELEASE_ONLY, saveData, scenario } from "./support/harness.js";

scenario("all that the page loads is within its budget", { ...RELEASE_ONLY, types: {} }, async ({ open, site, t }) => {
  const game = await open();
  await game.click("Start");
  await game.page.waitForLoadState("load");
  const sizes = [...site.served].map(([name, body]) => [name, brotliCompressSync(body).length]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  t.diagnostic(`${total} bytes: ${sizes.map((entry) => entry.join(" ")).join(", ")}`);
  assert.ok(sizes.some(([name]) => name.endsWith(".wasm")));
  assert.ok(Object.fromEntries(sizes)["index.html"] < BUDGETS.firstResponse);
  assert.ok(total <= BUDGETS.firstPage, `${total} bytes`);
});

scenario("the game loads without the wasm MIME type", { types: { ".wasm": "text/plain" } }, async ({ open }) => {
  const game = await open();
  await game.click("Start");
  await game.wait(BEAT);
  await game.expect({ head: "3,5" });
  assert.ok(await game.page.locator("#failure").isHidden());
});

async function expectFailure({ page }, pattern) {
  await page.locator("#failure").waitFor();
  assert.match(await page.locator("#failure").innerText(), pattern);
  assert.ok(await page.locator("#splash").isHidden());
}

const noWasm = { init: () => delete window.WebAssembly, expectedErrors: /WebAssembly/ };
scenario("without WebAssembly there is a plain message", noWasm, async ({ open }) => {
  await expectFailure(await open("", { loaded: false }), /WebAssembly/);
});

scenario("a browser that is too old gets a plain message", { init: () => (CSS.supports = () => false) }, async ({ open }) => {
  await expectFailure(await open("", { loaded: false }), /too old/);
});

scenario("no style that is sent needs more than Safari 16 or Chrome 111", { types: {} }, async ({ open, site }) => {
  const game = await open();
  await game.go("Levels");
  await game.page.goto(`${site.url}css-snake.html`);
  const sheets = [...site.served].filter(([name]) => /\.(css|html)$/.test(name));
  assert.equal(sheets.length, 3);
  for (const [name, body] of sheets) {
    const unguarded = String(body).replace(/@supports[^{]*round\([^}]*}/g, "");
    assert.equal(unguarded.match(/light-dark\(|\bround\(|@(media|container)[^{]*[<>]/)?.[0], undefined, name);
  }
});

scenario("without JavaScript there is a plain message", { javaScriptEnabled: false, realClock: true }, async ({ open }) => {
  const { page } = await open("", { loaded: false });
  await page.waitForLoadState("load");
  assert.match(await page.locator("body").innerText(), /JavaScript/);
});

scenario("a failed download gets a plain message", { expectedErrors: /fetch/i }, async ({ open, context }) => {
  await context.route("**/*.wasm", (route) => route.abort());
  await expectFailure(await open("", { loaded: false }), /reload/i);
});

scenario("a failed download of the other pages leaves the game to go back to", { ...RELEASE_ONLY, expectedErrors: /fetch/i }, async ({ open, context }) => {
  await context.route("**/full_bg.wasm", (route) => route.abort());
  const game = await open(SMALL);
  const { body, score } = await game.tour((shown) => shown.score === 1);
  await game.page.getByRole("link", { name: "Levels" }).click();
  await expectFailure(game, /could not be loaded/);
  await game.page.goBack();
  await game.root.waitFor();
  await game.expect({ body, score });
  await game.tour((shown) => shown.score === 2);
});

scenario("a trap in the game gets a plain message", { realClock: true, expectedErrors: /unreachable/ }, async ({ open }) => {
  const game = await open();
  // A panic reaches the page as this error, thrown out of whichever call was running.
  await game.page.evaluate(() => {
    Event.prototype.preventDefault = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await game.press("Space");
  await expectFailure(game, /reload/i);
});

scenario("a mode that the first bundle cannot show fetches the full one, or says that it could not", RELEASE_ONLY, async ({ open, context }) => {
  const game = await open("portals=on");
  assert.equal(await game.page.locator(".portal").count(), 2);
  await context.route("**/full_bg.wasm", (route) => route.abort());
  const offline = await open("portals=on", { loaded: false });
  await offline.page.getByText("This mode could not be loaded").waitFor();
  await offline.follow("?edges=wrap");
  await offline.expect({ state: "ready" });
});

const isFull = (name) => /full_bg\.wasm$/.test(name);

scenario("the other pages arrive during play, so going to one needs no download", RELEASE_ONLY, async ({ open, context }) => {
  const game = await open("edges=wrap");
  const fetched = Promise.all([/full_bg\.wasm$/, /full\.js$/, /pages\.css$/].map(async (name) => (await game.page.waitForResponse(name)).finished()));
  await game.click("Start");
  await game.wait(5000);
  await fetched;
  await game.expect({ state: "running" });
  await context.setOffline(true);
  await game.go("Levels");
});

scenario("someone who saves data gets no more than they ask for", { ...RELEASE_ONLY, types: {}, init: saveData, serviceWorkers: "allow" }, async ({ open, site }) => {
  const game = await open("edges=wrap");
  await game.click("Start");
  await game.wait(5000);
  // A request made by now would reach the server before this one is answered.
  await game.page.evaluate(() => fetch("icon-192.png"));
  assert.deepEqual([...site.served.keys()].filter((name) => isFull(name) || name === "sw.js"), []);
  await game.go("Levels");
  assert.ok([...site.served.keys()].some(isFull));
});

scenario("a download that failed during play is tried again, unseen", RELEASE_ONLY, async ({ open, context }) => {
  await context.route(/full(\.js|_bg\.wasm)/, (route) => route.abort());
  const game = await open("edges=wrap");
  const failed = game.page.waitForEvent("requestfailed", (request) => request.url().endsWith("full.js"));
  await game.click("Start");
  await game.wait(2000);
  await failed;
  await game.expect({ state: "running" });
  await context.unroute(/full(\.js|_bg\.wasm)/);
  await game.go("Levels");
});
