// The npm package, imported by a page that Vite serves and builds.
import assert from "node:assert/strict";
import { join } from "node:path";
import { before, test } from "node:test";
import { EmbeddedSnake, EmbeddedTiles } from "../e2e/support/embed.js";
import { scenario } from "../e2e/support/harness.js";
import { verify } from "../e2e/support/program.js";
import { freePort } from "../e2e/support/server.js";
import { install, project, run, serveFolder, start, write } from "./outside.js";

const VITE = [process.execPath, "node_modules/vite/bin/vite.js"];

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A page</title><link rel="icon" href="data:,">
  <game-box size="4x4" speed="turn" seed="7"></game-box> <game-box game="tiles"></game-box> <game-box portals="on"></game-box>
  <output></output> <script type="module" src="/main.ts"></script>`;

const SCRIPT = `import "hexo-gamebox";
import type { EndDetail } from "hexo-gamebox";

const show = (end: EndDetail) => document.querySelector("output")!.append(JSON.stringify(end));
document.querySelector("game-box")!.addEventListener("gamebox-end", (event) => show(event.detail));
window.addEventListener("gamebox-score", ({ detail }) => {
  // @ts-expect-error Only the end has a replay.
  void detail.replay;
});
`;

let folder;
before(() => {
  folder = project("vite");
  install(folder);
  write(folder, { "index.html": PAGE, "main.ts": SCRIPT });
});

test("the types describe the element and its events", () => {
  for (const module of ["preserve", "nodenext"]) run(folder, "npx", "tsc", "--strict", "--noEmit", "--target", "es2022", "--module", module, "main.ts");
});

test("importing it on a server does nothing", () => {
  assert.equal(run(folder, process.execPath, "--input-type=module", "--eval", 'import "hexo-gamebox"'), "");
});

async function development() {
  const port = await freePort();
  return start([...VITE, "--host", "127.0.0.1", "--port", port], `http://127.0.0.1:${port}/`, { cwd: folder });
}

function built() {
  assert.doesNotMatch(run(folder, ...VITE, "build", "--base", "/app/"), /warn|doesn't exist/i);
  return serveFolder(join(folder, "dist"), "/app/");
}

for (const [name, host] of Object.entries({ "development server": development, build: built })) {
  scenario(`each game shows, and Snake is played, in Vite's ${name}`, { host }, async ({ context, site }) => {
    const page = await context.newPage();
    await page.goto(site.url);
    await EmbeddedTiles.on(page, 1);
    await (await EmbeddedSnake.on(page, 2)).root.locator(".portal").first().waitFor();
    const game = await EmbeddedSnake.on(page);
    assert.notEqual(await game.button("Start").evaluate((button) => getComputedStyle(button).borderRadius), "0px", "it has its styles");
    await game.click("Start");
    await game.steer("RR");
    const end = JSON.parse(await page.locator("output:not(:empty)").innerText());
    const { state, score } = verify(end.replay);
    assert.deepEqual(end, { game: "snake", score, state, replay: end.replay });
  });
}
