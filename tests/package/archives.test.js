// The zips and the program's archive, unpacked outside the checkout.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Daily } from "../e2e/support/daily.js";
import { EmbeddedSnake } from "../e2e/support/embed.js";
import { SMALL } from "../e2e/support/game.js";
import { scenario } from "../e2e/support/harness.js";
import { Lesson } from "../e2e/support/lessons.js";
import { freePort } from "../e2e/support/server.js";
import { newFolder, run, serveFolder, start, unpack, write } from "./outside.js";

scenario("the site's zip plays as it is unpacked", { host: () => serveFolder(unpack(/site.*zip$/)) }, async ({ open, visit }) => {
  await (await open(SMALL)).loseWith(1);
  assert.ok(await (await Lesson.open(visit, "food")).answer(true));
});

test("the site's two archives hold the same, within itch.io's 1,000 files", () => {
  const [zip, tar] = [unpack(/site.*zip$/), unpack(/site.*gz$/)];
  run(zip, "diff", "-r", ".", tar);
  assert.ok(readdirSync(zip, { recursive: true }).length <= 1000);
});

test("the site's archive holds what its list names, and nothing else from dist/", () => {
  const folder = unpack(/site.*gz$/);
  const listed = JSON.parse(readFileSync(join(folder, "site.json"), "utf8")).files;
  const found = run(folder, "find", ".", "-type", "f").trim().split("\n");
  assert.deepEqual(found.map((name) => name.slice(2)).sort(), [...listed, "site.json", "LICENSE"].sort());
});

test("the npm package's element can be imported with no DOM", () => {
  // A bundler for workers or a test runner may pick this file, whatever Node.js itself would.
  assert.equal(run(unpack(/^hexo-gamebox-/), process.execPath, "embed.js"), "");
});

const { glibcVersionRuntime } = process.report.getReport().header;

test("built on Debian 12, the program asks for no newer glibc than Ubuntu 22.04 has", { skip: glibcVersionRuntime !== "2.36" && "another C library" }, () => {
  const needed = run(unpack(/^gamebox-\d/), "readelf", "--version-info", "gamebox").matchAll(/Name: GLIBC_2\.(\d+)/g);
  const newest = Math.max(...[...needed].map(([, minor]) => Number(minor)));
  assert.ok(newest > 0 && newest <= 35, `it needs glibc 2.${newest}`);
});

function pageWithEmbed() {
  const folder = unpack(/^gamebox-embed-/);
  assert.deepEqual(readdirSync(folder).sort(), ["LICENSE", "assets", "embed.js"]);
  const boxes = ['size="20x20"', 'game="tiles"', 'game="duel"', 'dark="on"'].map((options) => `<game-box ${options}></game-box>`);
  write(folder, { "index.html": `<link rel="icon" href="data:,"><script type="module" src="embed.js"></script>${boxes.join("")}` });
  return serveFolder(folder);
}

scenario("the embed's zip has every game, and no file that none needs", { host: pageWithEmbed }, async ({ context, site }) => {
  const page = await context.newPage();
  await page.goto(site.url);
  for (const place of [1, 2, 3]) await EmbeddedSnake.on(page, place);
  await (await EmbeddedSnake.on(page)).expect({ state: "ready", size: "20x20" });
  const files = readdirSync(unpack(/^gamebox-embed-/), { recursive: true }).filter((name) => name.includes("."));
  assert.deepEqual(files.filter((name) => !site.served.has(name)), []);
});

async function program() {
  const port = await freePort();
  // The database goes into this home's data folder.
  const options = { cwd: unpack(/^gamebox-\d/), env: { HOME: newFolder() } };
  return start(["./gamebox", "serve", "--games", "snake", "--port", port], `http://127.0.0.1:${port}/`, options);
}

scenario("the program serves its site and the daily with nothing beside it", { host: program }, async ({ visit }) => {
  assert.match((await (await Daily.open(visit)).enter("first")).day, /^\d{4}-/);
});
