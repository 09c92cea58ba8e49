import assert from "node:assert/strict";
import { join } from "node:path";
import { EmbeddedSnake, globalListeners, timers, watchResources } from "../e2e/support/embed.js";
import { BEAT, TICK } from "../e2e/support/game.js";
import { scenario } from "../e2e/support/harness.js";
import { freePort } from "../e2e/support/server.js";
import { HEXO, blogByHand, blogWithPlugin, post } from "./blog.js";
import { serveFolder, start } from "./outside.js";

const RETURNS = 20;
/** Visits before the first measurement, which fill the browser's and the theme's caches. */
const WARM_UP = 3;
/** The kinds of things on the heap that a script can hold on to. */
const HELD = ["object", "closure", "string", "concatenated string", "sliced string"];
/** Their number differs by about a hundred between two measurements of one page. */
const HELD_SLACK = 400;

/** Runs in the page: keeps the game's WebAssembly memory in `window.memory`. */
function watchMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...values) => {
    const made = await instantiateStreaming(...values);
    window.memory = Object.values(made.instance.exports).find((part) => part instanceof WebAssembly.Memory);
    return made;
  };
}

/**
 * The heap's size is no measure of a leak. It grows by about 250 KB over the first visits, as the
 * browser compiles the functions that have become hot, and by its own records of each request.
 */
async function measure(page) {
  const stillOpen = await page.evaluate(() => window.speakers.splice(0).filter(({ state }) => state !== "closed").length);
  assert.equal(stillOpen, 0);
  const tools = await page.context().newCDPSession(page);
  // The second pass collects what the first one's finalizers let go.
  for (let pass = 0; pass < 2; pass++) await tools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await tools.send("Memory.getDOMCounters");
  let json = "";
  tools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => (json += chunk));
  await tools.send("HeapProfiler.takeHeapSnapshot");
  await tools.detach();
  const { snapshot, nodes: fields, strings } = JSON.parse(json);
  const { node_fields, node_types } = snapshot.meta;
  const counts = { nodes, listeners, held: 0, speakers: 0, wasm: await page.evaluate(() => window.memory.buffer.byteLength) };
  for (let at = 0; at < fields.length; at += node_fields.length) {
    if (HELD.includes(node_types[0][fields[at]])) counts.held++;
    if (strings[fields[at + 1]] === "AudioDestinationNode") counts.speakers++;
  }
  return counts;
}

/** Follows a link, and waits for PJAX to swap the page and for the theme to show it. */
async function follow(page, selector) {
  await page.evaluate(
    (selector) =>
      new Promise((resolve) => {
        document.addEventListener("pjax:success", () => resolve(), { once: true });
        document.querySelector(selector).click();
      }),
    selector,
  );
  await page.clock.runFor(2000);
}

const SCREEN = { viewport: { width: 1100, height: 900 } };
const published = ({ folder }, root) => serveFolder(join(folder, "public"), root);
const OPTIONS = { ...SCREEN, host: () => published(blogWithPlugin("/my/blog/"), "/my/blog/"), init: watchResources };

scenario(`with the plugin, after ${RETURNS} returns by PJAX one game runs, at its speed, and nothing has grown`, OPTIONS, async ({ context, site, t }) => {
  await context.addInitScript(watchMemory);
  const page = await context.newPage();
  let loads = 0;
  page.on("load", () => loads++);
  await page.goto(site.url);
  assert.equal(await page.evaluate(() => window.memory), undefined, "a page without a game fetches none");

  async function play() {
    await follow(page, "a.post-title-link");
    const game = await EmbeddedSnake.on(page);
    await game.expect({ state: "ready", size: "20x20" });
    await game.root.press("Enter");
    await game.wait(BEAT);
    await game.expect({ state: "running" });
    assert.equal(await game.advance(3 * TICK), 3);
    assert.equal(await page.locator("[data-game]").count(), 1);
    assert.equal(await timers(page), 1, "the next tick");
  }

  async function leave() {
    await follow(page, "a.brand");
    assert.equal(await page.locator("game-box").count(), 0);
    assert.equal(await timers(page), 0);
  }

  async function visit(times) {
    for (let done = 0; done < times; done++) {
      await play();
      await leave();
    }
    return { ...(await measure(page)), types: await globalListeners(page) };
  }

  const { types, ...before } = await visit(WARM_UP);
  const { types: typesAfter, ...after } = await visit(RETURNS);
  t.diagnostic(`before ${JSON.stringify(before)}, after ${JSON.stringify(after)}`);
  await play();
  assert.equal(loads, 1, "no full reload");
  assert.deepEqual(typesAfter, types);
  for (const name of ["listeners", "nodes", "wasm"]) assert.ok(after[name] <= before[name], `${name} grew`);
  assert.ok(after.speakers < RETURNS / 2, "each visit leaves its sound behind");
  assert.ok(after.held - before.held < HELD_SLACK, "each visit leaves objects behind");
});

scenario("the steps without the plugin play too", { ...SCREEN, host: () => published(blogByHand(), "/") }, async ({ context, site }) => {
  const page = await context.newPage();
  await page.goto(site.url);
  await follow(page, "a.post-title-link");
  const game = await EmbeddedSnake.on(page);
  await game.root.press("Enter");
  await game.wait(BEAT);
  await game.expect({ state: "running", size: "20x20" });
});

const ODD = `{% gamebox size="8x6" SPEED=turn 'colour="><img src=x onerror=alert(1)>' "fruit={{ 1 + 1 }} & co" onclick=alert(1) style=color:red "><b>=1" 20x20 %}

{% gamebox %}`;

async function preview() {
  const { folder, said } = blogWithPlugin("/", { "source/_posts/odd.md": post("Odd", ODD, 1) });
  const port = await freePort();
  return { said, ...(await start([...HEXO, "server", "--ip", "127.0.0.1", "--port", port], `http://127.0.0.1:${port}/`, { cwd: folder })) };
}

scenario("under `hexo server` the tag's arguments stay text, and one that is no option is named", { ...SCREEN, host: preview }, async ({ context, site }) => {
  const page = await context.newPage();
  await page.goto(`${site.url}odd/`);
  const [odd, plain] = [await EmbeddedSnake.on(page), await EmbeddedSnake.on(page, 1)];
  await odd.expect({ size: "8x6" });
  await plain.expect({ size: "10x10" });
  const attributes = await odd.element.evaluate(({ attributes }) => Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));
  assert.deepEqual(attributes, { size: "8x6", speed: "turn", colour: '"><img src=x onerror=alert(1)>', fruit: "{{ 1 + 1 }} & co" });
  assert.equal(await page.locator(".post-body img").count(), 0);
  const named = [...site.said.matchAll(/odd\.md: .* left out "(.*)";/g)].map(([, word]) => word);
  assert.deepEqual(named, ["onclick=alert(1)", "style=color:red", "><b>=1", "20x20"]);
});
