// The site, copied to hosts that each have a habit of their own. "Offline" is a host that has stopped.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "../../scripts/chromium.js";
import { DIST, serve } from "../../scripts/site.js";
import { violations } from "./support/axe.js";
import { Bot } from "./support/bot.js";
import { EmbeddedSnake } from "./support/embed.js";
import { Game, SMALL } from "./support/game.js";
import { RELEASE_ONLY, scenario } from "./support/harness.js";
import { inFrame, longCache, noEndings, noSlash } from "./support/hosts.js";

const WORKER = { ...RELEASE_ONLY, serviceWorkers: "allow" };
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** For what the harness would get in the way of: it lets a page fetch only from its site, and caches nothing. */
async function plainPage(t, options) {
  const browser = await launch();
  t.after(() => browser.close());
  return browser.newPage(options);
}

async function useFramedPages(visit) {
  assert.equal(await (await Bot.open(visit)).run(), "");
  const step = (await visit("build/3")).page.frameLocator("iframe");
  await step.locator("td.food").waitFor();
  assert.equal(await step.locator("td.node").count(), 0);
}

scenario("at /games, with no slash, the site works and keeps its options", { host: noSlash, expectedStatus: [404] }, async ({ open, visit, site }) => {
  const game = await open(SMALL);
  await game.loseWith(1);
  assert.equal(game.page.url(), `${site.url}#/?${SMALL}`);
  await game.reload();
  await game.go("Journey");
  await useFramedPages(visit);
});

test("opened as a file, the page says what to do in the visitor's language", async (t) => {
  for (const [locale, words] of Object.entries({ en: /from a file/, zh: /无法直接从文件/, es: /desde un archivo/ })) {
    const page = await plainPage(t, { locale });
    await page.goto(pathToFileURL(join(DIST, "index.html")).href);
    assert.match(await page.getByRole("alert").innerText(), words);
    assert.equal(await page.locator("main:visible p:visible").count(), 1);
    assert.deepEqual(await violations(page), []);
    await page.getByRole("link").click();
    await page.locator(".field").waitFor();
  }
});

scenario("a page whose script is missing says so", { expectedStatus: [404] }, async ({ open, context }) => {
  await context.route("**/boot.js", (route) => route.fulfill({ status: 404 }));
  await (await open("", { loaded: false })).page.getByText("could not be loaded").waitFor();
});

const OWN_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:";
const strict = () => serve({}, undefined, { rule: () => ({ headers: { "content-security-policy": OWN_POLICY } }) });

scenario("a host's policy against inline scripts does not stop the game", { host: strict }, async ({ open }) => {
  await (await open(SMALL)).loseWith(1);
});

async function openFrame({ context, site }) {
  const page = await context.newPage();
  await page.goto(new URL("/game", site.url).href);
  const [, frame] = page.frames();
  await frame.getByRole("button", { name: "Start" }).click();
  await frame.locator("[data-state=running]").waitFor();
  return frame;
}

const ITCH = { ...WORKER, host: () => inFrame("allow-scripts allow-same-origin"), expectedStatus: [403] };
scenario("in a frame, with no folder addresses, the worker installs and the links lead home", ITCH, async (visitor) => {
  const frame = await openFrame(visitor);
  await isControlled(frame);
  await frame.goto(`${visitor.site.url}css-snake.html`);
  await frame.getByRole("link", { name: "GameBox" }).click();
  await frame.getByRole("link", { name: "Daily" }).click();
  await frame.getByText("Everyone has this board today").waitFor();
  visitor.site.close();
  await frame.goto(`${visitor.site.url}index.html?again`);
  await frame.locator("[data-game]").waitFor();
});

scenario("in a frame with no origin of its own the game still plays", { ...WORKER, host: () => inFrame("allow-scripts") }, async (visitor) => {
  assert.equal(await (await openFrame(visitor)).evaluate(() => origin), "null");
});

scenario("where x.html is redirected to x, every page works offline at both", { ...WORKER, host: noEndings }, async ({ open, visit, site }) => {
  const { page } = await open();
  await isControlled(page);
  await useFramedPages(visit);
  site.close();
  await useFramedPages(visit);
  for (const [path, landmark] of Object.entries({ "css-snake.html": ".field", "css-snake": ".field", "index.html": "[data-game]", "": "[data-game]" })) {
    await page.goto(site.url + path);
    await page.locator(landmark).waitFor();
  }
});

scenario("offline, no link within the site leads to the browser's error page", { ...WORKER, host: serve, realClock: true }, async ({ open, site }) => {
  const game = await open();
  const { page } = game;
  await isControlled(page);
  site.close();
  const links = new Set();
  const collect = async () => (await page.locator("a[href]").evaluateAll((all) => all.map(({ href }) => href))).forEach((href) => links.add(href));
  for (const route of ["learn/states", "build", "build/1"]) {
    await game.follow(route, route === "build" ? "a[href$='step-0.zip']" : `main h2`);
    await collect();
  }
  await page.locator("a[href$='step-1.zip']").waitFor({ state: "attached" });
  await collect();
  await page.goto(`${site.url}css-snake.html`);
  await collect();

  const leftOut = [];
  for (const link of [...links].filter((link) => link.startsWith(site.url) && !link.includes("#/"))) {
    await page.goto(link);
    await page.locator(".field:visible, #failure:visible").waitFor();
    if (await page.getByText("That link needs a connection").isVisible()) leftOut.push(link.slice(site.url.length));
  }
  assert.deepEqual(leftOut.sort(), ["course/snake-step-0.zip", "course/snake-step-1.zip", "css-puzzle.html#en", "css-puzzle.html#es", "css-puzzle.html#zh"]);
  await page.goto(`${site.url}css-puzzle.html`);
  assert.deepEqual(await violations(page), []);
  await page.getByRole("link", { name: "Play Snake" }).click();
  await new Game(page).root.waitFor();
});

test("a cached embed.js finds the folder of the update", RELEASE_ONLY, async (t) => {
  const [site, page] = [await longCache(), await plainPage(t)];
  t.after(site.close);
  await page.goto(`${site.url}post.html`);
  site.update();
  const missed = [];
  page.on("response", (response) => response.status() === 404 && missed.push(response.url()));
  for (const wasStale of [true, false]) {
    missed.length = 0;
    await page.goto(`${site.url}post.html?${wasStale}`);
    await page.evaluate(() => (document.body.innerHTML = '<game-box size="8x6"></game-box><game-box size="8x6"></game-box>'));
    for (const place of [0, 1]) await (await EmbeddedSnake.on(page, place)).expect({ state: "ready", size: "8x6" });
    assert.equal(missed.length > 0, wasStale);
  }
});
