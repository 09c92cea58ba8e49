// The service worker. "Offline" here is a server that has stopped.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import sharp from "sharp";
import { DIST, serve } from "../../scripts/site.js";
import { Bot } from "./support/bot.js";
import { SMALL } from "./support/game.js";
import { RELEASE_ONLY, scenario } from "./support/harness.js";
import { Lesson } from "./support/lessons.js";
import { Tiles } from "./support/tiles.js";

const [OLD] = readdirSync(join(DIST, "assets"));
const NEW = "0123456789abcdef";

/** A static host whose `update` swaps the site for a next version, and whose API counts its calls. */
async function host() {
  let [next, calls] = [undefined, 0];
  const site = await serve({}, async (name) => {
    if (name === "api/daily") return Buffer.from(String(++calls));
    if (!next) return readFile(join(DIST, name));
    if (name.includes(OLD) || name.endsWith(next.without)) throw new Error(`no ${name}`);
    const file = await readFile(join(DIST, name.replace(NEW, OLD)));
    if (name !== "index.html" && name !== "sw.js") return file;
    return Buffer.from(String(file).replaceAll(OLD, NEW).replace(/"version":"\w+"/, '"version":"next"'));
  });
  return { ...site, update: (without = null) => (next = { without }) };
}

const WORKER = { ...RELEASE_ONLY, serviceWorkers: "allow", host };

/** Opens the first page, and waits until the worker has taken it over. */
async function firstVisit(open) {
  const game = await open(SMALL);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return game;
}

/** Has the browser look for an update, and returns the state in which the new worker ends. */
function install({ page }) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
}

const version = ({ page }) => page.evaluate(() => document.querySelector("script[src*=boot]").src.split("/").at(-2));

async function playAndLearn({ open, visit }, wanted) {
  const game = await open("size=4x4&speed=turn&seed=7&foods=3");
  assert.equal(await version(game), wanted);
  await game.loseWith(1);
  assert.ok(await (await Lesson.open(visit, "food")).answer(true));
}

scenario("after one visit, the games, levels, lessons and bots work with no network", WORKER, async (tools) => {
  const { open, visit, context, site } = tools;
  await (await firstVisit(open)).page.close();
  site.close();
  await playAndLearn(tools, OLD);
  await (await Tiles.open(visit)).reach(3);

  assert.equal(await (await Bot.open(visit)).run(), "");
  await (await visit("build/3")).page.frameLocator("iframe").locator("td.food").waitFor();

  const level = await visit("levels");
  await level.page.locator("a.level", { hasText: "Citadel" }).click();
  await level.click("Start");
  assert.ok((await level.read()).walls > 0);
  await level.expect({ state: "running" });

  const page = await context.newPage();
  await page.goto(`${site.url}css-snake.html`);
  await page.locator(".field").waitFor();
  await page.goto(`${site.url}index.html?from=a-link`);
  await page.locator("[data-game]").waitFor();
});

scenario("the browser accepts the manifest, and each icon is opaque and as large as it says", async ({ open, context, site }) => {
  const { page } = await open();
  const { url, errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { start_url, scope, display, icons } = JSON.parse(data);
  assert.deepEqual([new URL(start_url, url).href, new URL(scope, url).href, display], [`${site.url}index.html`, site.url, "standalone"]);
  const touchIcon = { src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "192x192" };
  for (const { src, sizes } of [...icons, touchIcon]) {
    const picture = sharp(join(DIST, src));
    const [{ width, height }, { isOpaque }] = [await picture.metadata(), await picture.stats()];
    assert.deepEqual([`${width}x${height}`, isOpaque], [sizes, true], src);
  }
  assert.deepEqual(icons.map(({ sizes }) => sizes), ["192x192", "512x512"]);
});

scenario("an update that lacks a file is not installed, and the old version stays whole", { ...WORKER, expectedStatus: [404] }, async (tools) => {
  const game = await firstVisit(tools.open);
  tools.site.update("split_learn.wasm");
  assert.equal(await install(game), "redundant");
  await game.page.close();
  tools.site.close();
  await playAndLearn(tools, OLD);
});

scenario("an update leaves a running game alone, and is there at the next load", WORKER, async (tools) => {
  const game = await firstVisit(tools.open);
  const before = await game.tour(({ score }) => score === 1);
  tools.site.update();
  assert.equal(await install(game), "installed");
  await game.expect(before);
  await game.tour(({ score }) => score === 2);
  // The host no longer has this version's lazy parts.
  await game.go("Journey");
  assert.equal(await version(game), OLD);
  await game.page.reload();
  assert.equal(await version(game), NEW);

  // A worker takes over once no tab uses the one before it, and drops that one's files.
  await game.page.close();
  const worker = tools.context.serviceWorkers().at(-1);
  while ((await worker.evaluate(() => caches.keys())).length > 1);
  tools.site.close();
  await playAndLearn(tools, NEW);
});

scenario("the copy stands in for a server in trouble, and not for one that answers 404", { ...WORKER, expectedStatus: [404, 503] }, async ({ open, site, t }) => {
  const game = await firstVisit(open);
  site.close();
  let status = 503;
  const other = createServer((_, response) => response.writeHead(status, { "content-type": "text/html" }).end("Another project"));
  await once(other.listen(new URL(site.url).port, "127.0.0.1"), "listening");
  t.after(() => other.close().closeAllConnections());
  await game.reload();
  status = 404;
  await game.page.reload();
  assert.equal(await game.page.locator("body").innerText(), "Another project");
});

scenario("the API's answers are never kept", WORKER, async ({ open, site }) => {
  const { page } = await firstVisit(open);
  const ask = () => page.evaluate(() => fetch("api/daily").then((answer) => answer.text(), () => "failed"));
  assert.deepEqual([await ask(), await ask()], ["1", "2"]);
  site.close();
  assert.equal(await ask(), "failed");
});

/** The site as `trunk serve` lays it out, with no version in its assets' addresses. */
const development = () =>
  serve({}, async (name) => {
    const file = await readFile(join(DIST, name.replace("assets/", `assets/${OLD}/`)));
    return name === "index.html" ? Buffer.from(String(file).replaceAll(`${OLD}/`, "")) : file;
  });

function noteRegistrations() {
  window.registered = [];
  // A new tab's blank page has no service workers.
  if (navigator.serviceWorker) navigator.serviceWorker.register = async (address) => window.registered.push(address);
}

for (const [name, host, wanted] of [
  ["a published page registers the worker", serve, ["sw.js"]],
  ["a development page registers none", development, []],
]) {
  scenario(name, { ...RELEASE_ONLY, host, serviceWorkers: "allow", init: noteRegistrations }, async ({ open }) => {
    const game = await open(SMALL);
    await game.loseWith(1);
    assert.deepEqual(await game.page.evaluate(() => window.registered), wanted);
  });
}
