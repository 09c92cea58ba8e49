import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { BUDGETS } from "../../scripts/budgets.js";
import { DIST } from "../../scripts/site.js";
import { BEAT } from "./support/game.js";
import { RELEASE_ONLY, scenario } from "./support/harness.js";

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

scenario("no module names the home folder of whoever built it", RELEASE_ONLY, () => {
  const modules = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith(".wasm"));
  assert.notEqual(modules.length, 0);
  assert.deepEqual(modules.filter((name) => readFileSync(join(DIST, name)).includes(`${homedir()}/`)), []);
});

scenario("the game loads without the wasm MIME type", { types: { ".wasm": "text/plain" } }, async ({ open }) => {
  const game = await open();
  await game.click("Start");
  await game.wait(BEAT);
  await game.expect({ head: "3,5" });
  assert.ok(await game.page.locator("#failure").isHidden());
  await game.go("Journey");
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
  await game.go("Journey");
  await game.page.goto(`${site.url}css-snake.html`);
  const sheets = [...site.served].filter(([name]) => /\.(css|html)$/.test(name));
  assert.equal(sheets.length, 3);
  for (const [name, body] of sheets) {
    const unguarded = String(body).replace(/@supports[^{]*round\([^}]*}/g, "");
    assert.equal(unguarded.match(/light-dark\(|\bround\(|@(media|container)[^{]*[<>]/)?.[0], undefined, name);
  }
});

scenario("the browser reads the same rules from the minified styles as from their source", RELEASE_ONLY, async ({ open }) => {
  const game = await open();
  await game.go("Journey");
  const folder = new URL("../../style/", import.meta.url);
  const names = readdirSync(folder, { recursive: true }).filter((name) => /(?<!embed|no-script)\.css$/.test(name));
  const [written, sent] = await game.page.evaluate((text) => {
    const source = new CSSStyleSheet();
    source.replaceSync(text);
    // A value with a variable in it keeps its spacing, which means nothing at these places.
    const plain = (rule) => rule.cssText.replace(/\s+/g, " ").replace(/ ?([,/*]) ?/g, "$1").replaceAll(": ", ":").replace(/\( | \)/g, (bracket) => bracket.trim());
    return [[source], [...document.styleSheets]].map((sheets) => sheets.flatMap((sheet) => [...sheet.cssRules].map(plain)).sort());
  }, names.map((name) => readFileSync(new URL(name, folder), "utf8")).join(""));
  assert.deepEqual(sent, written);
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
