import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { brotliCompressSync } from "node:zlib";
import { BUDGETS } from "../../scripts/budgets.js";
import { violations } from "./support/axe.js";
import { EmbeddedSnake, EmbeddedTiles, globalListeners, timers, watchResources } from "./support/embed.js";
import { BEAT, TICK } from "./support/game.js";
import { PHONE, RELEASE_ONLY, scenario } from "./support/harness.js";
import { verify } from "./support/program.js";
import { startServer } from "./support/server.js";
import { CLIPBOARD } from "./support/viewer.js";

const WATCHED = { init: watchResources };
const SNAKE = '<game-box size="30x20" seed="7"></game-box>';
const SMALL = '<game-box size="4x4" speed="turn" seed="7"></game-box>';
const TILES = '<game-box game="tiles" seed="7"></game-box>';
const GAMES = [["Snake", SNAKE, EmbeddedSnake], ["Tiles", TILES, EmbeddedTiles]];

const script = (site, query = "") => `<script type="module" src="${site.url}embed.js${query}"></script>`;
const post = (body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title><link rel="icon" href="data:,">
  <meta name="viewport" content="width=device-width"><main><h1>A post</h1>${body}</main>`;

/** Opens a post that is on the game's origin, outside its folder. */
async function blog({ context, site }, body, head = script(site)) {
  const page = await context.newPage();
  const url = new URL("/blog/post.html", site.url).href;
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: post(head + body) }));
  await page.goto(url);
  return page;
}

/** Starts a game and makes its first move. */
async function play(game) {
  await game.root.getByRole("button", { name: /^(Start|Play again)$/ }).click();
  await game.wait(BEAT);
  await (game instanceof EmbeddedTiles ? game.aim() : game.steer("R"));
  await game.expect({ state: "running" });
}

for (const [name, tag, Embedded] of GAMES) {
  scenario(`${name} releases its timers, listeners and sound on leaving, and starts afresh on return`, WATCHED, async (visitor) => {
    const page = await blog(visitor, "");
    // The first locator adds Playwright's own listeners.
    await page.getByRole("heading").evaluate((heading) => heading.focus());
    const listeners = await globalListeners(page);
    await page.locator("main").evaluate((main, tag) => main.insertAdjacentHTML("beforeend", tag), tag);
    const game = await Embedded.on(page);
    await play(game);
    await game.wait(10_000);
    await game.expect({ state: "over" });
    await play(game);
    const running = await timers(page);
    assert.ok(running > 0);
    assert.notDeepEqual(await globalListeners(page), listeners);
    await game.element.evaluate((element) => (window.gone = element).remove());
    assert.equal(await timers(page), 0);
    assert.deepEqual(await globalListeners(page), listeners);
    while (await page.evaluate(() => window.speakers[0].state !== "closed"));
    assert.equal(await page.evaluate(() => window.speakers.length), 1);
    await page.locator("main").evaluate((main) => main.append(window.gone));
    await game.expect({ state: "ready", score: 0 });
    await play(game);
    assert.equal(await timers(page), running);
  });

  scenario(`${name} takes keys only while focused, pauses out of view, and saves no game`, WATCHED, async (visitor) => {
    const page = await blog(visitor, `<input aria-label="Comment">${tag}<div style="height:400vh"></div>`);
    const game = await Embedded.on(page);
    const place = () => page.evaluate(() => [document.title, location.href, history.length, document.documentElement.lang]);
    const before = await place();
    await page.evaluate(() => {
      window.taken = [];
      addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.code));
    });
    await game.press("Enter", "KeyD", "ArrowUp");
    await game.expect({ state: "ready" });
    await play(game);
    await page.getByLabel("Comment").click();
    await game.expect({ state: "paused" });
    assert.equal((await page.evaluate(() => window.taken)).length, 0, "the one move goes no further, and no other key is taken");
    await page.keyboard.type("wasd fjk pr");
    assert.equal(await page.getByLabel("Comment").inputValue(), "wasd fjk pr");
    await game.expect({ state: "paused" });
    await game.click("Resume");
    await game.expect({ state: "running" });
    await page.mouse.wheel(0, 1500);
    await game.root.and(page.locator("[data-state=paused]")).waitFor();
    await game.click("Sound");
    assert.deepEqual(await place(), before);
    await page.reload();
    await game.expect({ state: "ready", score: 0 });
    assert.deepEqual(Object.keys(await game.storage()).filter((key) => !key.includes("best")), []);
  });
}

scenario("several games are independent, with the script loaded twice", WATCHED, async (visitor) => {
  const page = await blog(visitor, script(visitor.site, "?again") + SNAKE + SNAKE + TILES);
  const [first, second, tiles] = [await EmbeddedSnake.on(page), await EmbeddedSnake.on(page, 1), await EmbeddedTiles.on(page, 2)];
  const untouched = await second.read();
  await play(first);
  assert.equal(await first.advance(3 * TICK), 3);
  assert.deepEqual(await second.read(), untouched);
  await first.element.evaluate((element) => element.replaceWith(document.createElement("game-box")));
  await first.expect({ state: "ready" });
  await play(second);
  assert.equal(await second.advance(3 * TICK), 3);
  await play(tiles);
  await tiles.expect({ score: 1 });
  await second.expect({ state: "paused" });
});

scenario("each game keeps its own language", WATCHED, async (visitor) => {
  const page = await blog(visitor, '<game-box lang="zh" size="4x4" speed="turn"></game-box><game-box lang="es" game="tiles"></game-box>');
  const [snake, tiles] = [await EmbeddedSnake.on(page), await EmbeddedTiles.on(page, 1)];
  await tiles.button("Empezar").waitFor();
  await snake.click("开始");
  await snake.steer("RRRR");
  assert.match(await snake.element.locator(".card h2").innerText(), /^\P{ASCII}+$/u);
  await snake.set("lang", "en");
  await snake.button("Start").waitFor();
  await tiles.button("Empezar").waitFor();
});

scenario("the reader's choice of sound outlasts a change of attributes", WATCHED, async (visitor) => {
  const game = await EmbeddedSnake.on(await blog(visitor, SMALL));
  await game.click("Sound");
  await game.set("size", "6x6");
  await game.expect({ size: "6x6" });
  assert.equal(await game.button("Sound").getAttribute("aria-pressed"), "false");
});

scenario("attributes and text are followed, and bad ones are named", WATCHED, async (visitor) => {
  const page = await blog(visitor, "<game-box>\n  xxxxxxxx\n  x......x\n  x..p...x\n  x......x\n  xxxxxxxx\n</game-box>");
  const game = await EmbeddedSnake.on(page);
  const write = (html) => game.element.evaluate((element, html) => (element.innerHTML = html), html);
  await game.expect({ size: "8x5", walls: 22 });
  await write("x.....<br>...p..<br>......<br>......");
  await game.expect({ size: "6x4", walls: 1 });
  await write("x.....<br>...p?.<br>......<br>......");
  assert.match(await game.alerts(), /\?/);
  await write("");
  await game.set("size", "huge");
  assert.match(await game.alerts(), /huge/);
  await game.set("size", "30x10");
  await game.expect({ size: "30x10", walls: 0 });
  assert.equal(await game.alerts(), "");
  await play(game);
  await game.set("theme", "night");
  await game.element.locator("[data-theme=night]").waitFor();
  await game.expect({ state: "running" });
  await game.set("game", "tiles");
  assert.equal(await game.root.getAttribute("data-game"), "tiles");
  assert.equal(await timers(page), 0);
  await game.set("game", "chess");
  await game.element.locator("[data-game=snake]").waitFor();
  assert.match(await game.alerts(), /chess/);
});

scenario("both games announce each point and their end", WATCHED, async (visitor) => {
  const page = await blog(visitor, SMALL + TILES);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["gamebox-score", "gamebox-end"]) document.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
  });
  async function expectEvents(game, score) {
    const heard = await page.evaluate(() => window.heard.splice(0));
    const { replay, ...end } = heard.pop();
    assert.deepEqual(heard, Array.from({ length: score }, (_, index) => ({ type: "gamebox-score", game, score: index + 1 })));
    assert.deepEqual(end, { type: "gamebox-end", game, score, state: "over" });
    assert.equal(verify(replay).score, score);
  }
  const [snake, tiles] = [await EmbeddedSnake.on(page), await EmbeddedTiles.on(page, 1)];
  await snake.click("Start");
  await expectEvents("snake", await snake.loseWith(2));
  await play(tiles);
  await tiles.aim();
  await tiles.aim(1);
  await expectEvents("tiles", 2);
});

const HOSTILE = `html { font-size: 62.5% }
  * { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px; text-align: right; text-indent: 2em;
    text-transform: uppercase; white-space: pre; direction: rtl; border-collapse: collapse; box-sizing: content-box;
    --ink: red; --side: 5px; --room: 5px; --front: red; --back: red }
  div, td, button, p, .game, .card { display: none !important }`;

scenario("styles neither leak out nor come in, and both games fit a phone", { ...PHONE, reducedMotion: "reduce" }, async (visitor) => {
  const page = await blog(visitor, `<p class="card app"><button class="primary">Like</button></p>${SNAKE}${TILES}`, "");
  const looks = (selector) =>
    page.locator(selector).evaluateAll((parts) =>
      parts.map((part) => {
        const { font, color, background, letterSpacing, textAlign, textTransform, direction } = getComputedStyle(part);
        return [part.className, part.offsetWidth, part.offsetHeight, font, color, background, letterSpacing, textAlign, textTransform, direction].join();
      }),
    );
  const host = await looks("h1, main > p, main > p > button");
  await page.addScriptTag({ type: "module", url: `${visitor.site.url}embed.js` });
  await EmbeddedTiles.on(page, 1);
  assert.deepEqual(await looks("h1, main > p, main > p > button"), host);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const games = await looks("game-box .app *");
  await page.addStyleTag({ content: HOSTILE });
  assert.deepEqual(await looks("game-box .app *"), games);
});

scenario("a game has a playable size in any parent, and its controls fit 200 px", WATCHED, async (visitor) => {
  const parents = ["display:flex;justify-content:center", "display:grid;place-items:center", "display:inline-block", "width:200px", "float:left"];
  for (const tag of [SMALL, TILES]) {
    const page = await blog(visitor, parents.map((style) => `<div style="${style}">${tag.replace(">", ' lang="es">')}</div>`).join(""));
    for (const [index, style] of parents.entries()) {
      const { element, root } = await EmbeddedTiles.on(page, index);
      const box = await root.boundingBox();
      assert.equal(box.width, style === "width:200px" ? 200 : 544, style);
      for (const control of await element.locator("button:visible, [data-best], .field, .tiles").all()) {
        const { x, width } = await control.boundingBox();
        assert.ok(x >= box.x && x + width <= box.x + box.width, `${style}: ${await control.getAttribute("class")}`);
      }
    }
  }
});

scenario("the keys that a game takes do not turn the slide around it", WATCHED, async (visitor) => {
  const page = await blog(visitor, SNAKE);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keyup"]) document.addEventListener(type, ({ key }) => window.heard.push(key));
  });
  const game = await EmbeddedSnake.on(page);
  await game.button("Start").press("Space");
  await game.press("ArrowRight", "Space", "PageDown");
  await game.expect({ state: "paused" });
  assert.deepEqual(await page.evaluate(() => window.heard), ["PageDown", "PageDown"]);
});

scenario("it plays when wasm has the wrong type", { ...WATCHED, types: { ".wasm": "text/plain" } }, async (visitor) => {
  await play(await EmbeddedSnake.on(await blog(visitor, SNAKE)));
});

scenario.quick("copied embed code plays on another origin", { ...WATCHED, ...CLIPBOARD, host: startServer }, async ({ open, visit, context, t }) => {
  async function copy(game) {
    await game.openSettings();
    await game.click("Copy embed code");
    return game.page.evaluate(() => navigator.clipboard.readText());
  }
  const code = (await copy(await open("size=12x9&theme=night"))) + (await copy(await visit("tiles?mode=zen")));
  assert.match(code, /<game-box game="tiles"[^>]* mode="zen"/);
  const other = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(post(code)));
  await once(other.listen(0, "127.0.0.1"), "listening");
  t.after(() => other.close().closeAllConnections());
  const url = `http://127.0.0.1:${other.address().port}/`;
  await context.route(url, (route) => route.continue());
  const page = await context.newPage();
  await page.goto(url);
  const snake = await EmbeddedSnake.on(page);
  await snake.expect({ size: "12x9" });
  await snake.element.locator("[data-theme=night]").waitFor();
  await play(snake);
  await play(await EmbeddedTiles.on(page, 1));
});

scenario("axe finds nothing, and no service worker is registered", { realClock: true, serviceWorkers: "allow" }, async (visitor) => {
  const page = await blog(visitor, SNAKE + TILES);
  await EmbeddedTiles.on(page, 1);
  assert.deepEqual(await violations(page), []);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});

scenario("an embedded Snake is within its download budget", { ...WATCHED, ...RELEASE_ONLY, types: {} }, async (visitor) => {
  await play(await EmbeddedSnake.on(await blog(visitor, SNAKE)));
  const bytes = [...visitor.site.served.values()].reduce((sum, body) => sum + brotliCompressSync(body).length, 0);
  visitor.t.diagnostic(`${bytes} bytes with brotli: ${[...visitor.site.served.keys()].join(", ")}`);
  assert.ok(bytes <= BUDGETS.embed, `${bytes} bytes`);
});

scenario("a duel plays in an embed, drawn with Snake's sheets", async (visitor) => {
  const game = await EmbeddedSnake.on(await blog(visitor, `<game-box game="duel" rival="easy" size="6x4" speed="turn" seed="7"></game-box>`));
  await game.click("Start");
  await game.steer("UU");
  await game.root.getByText("Spots hit the wall").first().waitFor();
  assert.ok((await game.root.locator("td.head.two").boundingBox()).width > 20);
  assert.equal(await game.root.getByRole("link").count(), 0);
});

scenario("an embed takes every mode as an attribute", async (visitor) => {
  const modes = ["portals", "flip", "runaway", "bricks", "poison", "dark"];
  const game = await EmbeddedSnake.on(await blog(visitor, `<game-box seed="7" ${modes.map((mode) => `${mode}="on"`).join(" ")}></game-box>`));
  assert.equal((await game.root.locator(".scene").getAttribute("data-modes")).trim(), modes.join(" "));
  assert.deepEqual([await game.root.locator(".portal").count(), await game.root.locator(".poison").count()], [2, 1]);
  assert.ok(await game.root.locator(".darkness").isVisible());
});

scenario("a plain embed that is given a mode or a level later plays it", async (visitor) => {
  const game = await EmbeddedSnake.on(await blog(visitor, SMALL + SMALL));
  await game.set("portals", "on");
  await game.root.locator(".portal").first().waitFor();
  const other = await EmbeddedSnake.on(game.page, 1);
  await other.element.evaluate((element) => (element.textContent = "goal: 4\nxxxxx\nssc..\n....."));
  await other.root.getByText("Score 4 to win.").waitFor();
  await other.expect({ size: "5x3", walls: 5 });
});
