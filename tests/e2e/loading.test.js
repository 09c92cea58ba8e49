import assert from "node:assert/strict";
import { brotliCompressSync } from "node:zlib";
import { BEAT, SMALL } from "./support/game.js";
import { PHONE, RELEASE_ONLY, scenario } from "./support/harness.js";

const BUDGET = 150_000;

scenario("all that the page loads is at most 150 KB with brotli", { ...RELEASE_ONLY, types: {} }, async ({ open, site, t }) => {
  const game = await open();
  await game.click("Start");
  await game.page.waitForLoadState("load");
  const sizes = [...site.served].map(([name, body]) => [name, brotliCompressSync(body).length]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  t.diagnostic(`${total} bytes: ${sizes.map((entry) => entry.join(" ")).join(", ")}`);
  assert.ok(sizes.some(([name]) => name.endsWith(".wasm")));
  assert.ok(total <= BUDGET, `${total} bytes`);
});

scenario("the game loads without the wasm MIME type", { types: { ".wasm": "text/plain" } }, async ({ open }) => {
  const game = await open();
  await game.click("Start");
  await game.wait(BEAT);
  await game.expect({ head: "3,5" });
  assert.ok(await game.page.locator("#failure").isHidden());
});

function sumShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
}

const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))));

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  const watched = { ...options, realClock: true, init: sumShifts };
  scenario(`a slow load shows a splash and no layout shift on a ${device}`, watched, async ({ open, context }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await context.route("**/*.wasm", (route) => released.then(() => route.continue()));
    const { page, root } = await open("", { loaded: false });
    await page.locator("#splash").waitFor();
    assert.notEqual((await page.locator("#splash").innerText()).trim(), "");
    assert.ok(await page.locator("#failure").isHidden());
    await painted(page);
    release();
    await root.waitFor();
    await painted(page);
    assert.ok(await page.locator("#splash").isHidden());
    assert.equal(await page.evaluate(() => window.shift), 0);
  });
}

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
