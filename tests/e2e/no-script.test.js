import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";
import { violations } from "./support/axe.js";
import { scenario } from "./support/harness.js";
import { PROGRAM } from "./support/program.js";
import { Viewer } from "./support/viewer.js";

const NO_SCRIPT = { javaScriptEnabled: false, realClock: true };
const WAYS = { U: "up", D: "down", L: "left", R: "right" };
const WIN = "RRUULDDDLLURRULLURRDDDRUULLLDRRDLUUU";
const BITE = "RRRUUULDLDDLDDLLURRULD";

/** Runs in the page: what is drawn where, once the pieces have slid. */
function look() {
  for (const animation of document.getAnimations()) animation.finish();
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility({ opacityProperty: true }));
  const field = document.querySelector(".field").getBoundingClientRect();
  const cell = (piece) => {
    const { x, y, width, height } = piece.getBoundingClientRect();
    return `${Math.round((x - field.x) / width)},${Math.round((y - field.y) / height)}`;
  };
  const cells = (selector) => [...new Set(visible(selector).map(cell))].sort();
  return {
    head: cells(".head").join(" "),
    body: cells(".node"),
    food: cells(".food").join(" "),
    walls: cells(".wall").length,
    score: Number(getComputedStyle(document.querySelector(".play")).counterReset.split(" ")[1]),
    verdict: document.querySelector(".verdict").innerText.trim(),
    keys: visible(":checked + p > label").map((key) => ({ way: key.classList[1], target: key.htmlFor })),
  };
}

/** Opens a compiled page. Taps go to places on the screen, so they meet whatever lies on top. */
async function load({ context, site }, name) {
  const page = await context.newPage();
  await page.goto(`${site.url}${name}.html`);
  const boxes = await page.evaluate(() =>
    Object.fromEntries([...document.querySelectorAll(":checked + p > .key, button")].map((key) => [key.classList[1] ?? "again", key.getBoundingClientRect().toJSON()])),
  );
  const tap = (name) => page.mouse.click(boxes[name].x + boxes[name].width / 2, boxes[name].y + boxes[name].height / 2);
  const play = async (moves) => {
    for (const move of moves) await tap(WAYS[move]);
    return page.evaluate(look);
  };
  const again = () => tap("again").then(() => play(""));
  return { page, boxes, play, again, start: await play("") };
}

scenario.quick("with no script: reversing, a wall, a win and playing again", NO_SCRIPT, async (visitor) => {
  const { page, play, again, start } = await load(visitor, "css-snake");
  assert.match(await page.locator("body").innerText(), /Tap or click the arrows.*Eat every apple to win/);
  assert.doesNotMatch(await page.locator("body").innerText(), /too old/);
  assert.deepEqual([start.head, start.score, start.verdict, start.keys.length], ["1,2", 0, "", 4]);
  assert.deepEqual(await play("L"), start);
  const dead = await play("RRR");
  assert.deepEqual([dead.head, dead.verdict, dead.keys], ["3,2", "You hit the wall", []]);
  assert.deepEqual(await play("ULDR"), dead);
  assert.deepEqual(await again(), start);
  const won = await play(WIN);
  assert.deepEqual([won.score, won.verdict, won.food, won.body.length], [10, "You ate it all!", "", 4]);
  assert.deepEqual(await play("ULDR"), won);
  assert.deepEqual(await again(), start);
});

scenario("with no script: the puzzle's snake bites itself", NO_SCRIPT, async (visitor) => {
  const { play, again, start } = await load(visitor, "css-puzzle");
  const dead = await play(BITE);
  assert.deepEqual([dead.score, dead.verdict, dead.keys], [2, "You bit your own tail", []]);
  assert.deepEqual(await again(), start);
});

for (const [name, opening, seed] of [["css-snake", "RRUU", 1], ["css-puzzle", "RRRUUU", 2]]) {
  scenario(`a random walk in ${name} shows what the replay viewer shows`, NO_SCRIPT, async (visitor) => {
    const { play, start } = await load(visitor, name);
    let [random, moves] = [seed, ""];
    const screens = [start];
    for (let shown = start; shown.keys.length; screens.push(shown)) {
      // Safe keys for 30 steps, and then any, so that the walk ends.
      const live = shown.keys.filter(({ target }) => target);
      const safe = live.filter(({ target }) => moves.length < 30 && !target.includes("-"));
      const choices = safe.length ? safe : live;
      random = (random * 48271) % 2147483647;
      moves += opening[moves.length] ?? choices[random % choices.length].way[0].toUpperCase();
      shown = await play(moves.at(-1));
    }
    const level = fileURLToPath(new URL(`../../public/no-script/${name}.txt`, import.meta.url));
    const rules = JSON.parse(execFileSync(PROGRAM, ["run", "--level", level, "--moves", "-"], { input: moves, encoding: "utf8" }));
    assert.equal(rules.ticks, moves.length);
    assert.notEqual(rules.state, "running");

    const scripted = await visitor.context.browser().newPage();
    visitor.t.after(() => scripted.close());
    await scripted.clock.install({ time: 0 });
    await scripted.clock.pauseAt(3_600_000);
    await scripted.goto(`${visitor.site.url}#/replay/${rules.replay}`);
    const viewer = await Viewer.on(scripted);
    for (const [tick, { head, body, food, walls, score }] of screens.entries()) {
      await viewer.seek(tick);
      await viewer.expect({ head, food, walls, score });
      assert.deepEqual(body, [...new Set([head, ...(await viewer.read()).body])].sort(), moves.slice(0, tick));
    }
  });
}

scenario("only the current keys take taps, and the keyboard never changes the state", NO_SCRIPT, async (visitor) => {
  const { page, play } = await load(visitor, "css-snake");
  const shown = await play("RU");
  const drawn = await page.evaluate(() =>
    [...document.querySelectorAll("label, input")].filter((part) => part.checkVisibility()).map((part) => part.matches(":checked + p > .key")),
  );
  assert.deepEqual(drawn, [true, true, true, true]);
  const arrows = ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowLeft"];
  // Space on "Play again" would rightly restart, so it comes before Tab.
  for (const key of ["Space", ...arrows, "Tab", ...arrows, "Tab", ...arrows]) {
    await page.keyboard.press(key);
    assert.deepEqual(await play(""), shown, key);
  }
});

for (const [width, height] of [[320, 568], [568, 320]]) {
  scenario(`the page with no script fits ${width}×${height}`, { ...NO_SCRIPT, viewport: { width, height } }, async (visitor) => {
    const { page, boxes, play } = await load(visitor, "css-snake");
    const { field, size } = await page.evaluate(() => ({
      field: document.querySelector(".field").getBoundingClientRect().toJSON(),
      size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    }));
    assert.deepEqual(size, [width, height]);
    assert.ok(field.width >= 200, `the board is ${field.width} wide`);
    for (const [name, box] of Object.entries(boxes)) {
      assert.ok(box.width >= 44 && box.height >= 44 && box.right <= width && box.bottom <= height, name);
      assert.ok(box.top >= field.bottom || box.bottom <= field.top || box.left >= field.right, `${name} covers the board`);
    }
    assert.equal((await play("RULD")).head, "1,2");
  });
}

async function follow(page, name, heading) {
  await page.getByRole("link", { name }).click();
  await page.waitForURL(/css-\w+\.html/);
  await page.locator("h1", { hasText: heading }).waitFor();
}

scenario("the message about JavaScript leads to both levels", NO_SCRIPT, async ({ open }) => {
  const { page } = await open("", { loaded: false });
  await follow(page, /needs no script/, "Snake with no script");
  await page.locator("a", { hasText: "Another level" }).click();
  await page.locator("h1", { hasText: "The courtyard" }).waitFor();
});

for (const [locale, name, verdict, another, other] of [
  ["es", "Snake sin scripts", "Chocaste con la pared", "Otro nivel", "El patio"],
  ["zh", "无脚本贪吃蛇", "你撞到墙了", "另一关", "庭院"],
]) {
  scenario(`the page with no script is in ${locale} for whoever comes in it, and switches without losing the game`, { realClock: true, locale }, async ({ open }) => {
    const game = await open();
    const { page } = game;
    await page.evaluate(() => (location.hash = "#/learn"));
    await follow(page, name, name);
    assert.equal(await page.locator("h1").innerText(), name);
    await page.locator("a", { hasText: another }).click();
    await page.locator("h1", { hasText: other }).waitFor();
    assert.equal(await page.locator("h1").innerText(), other);
    for (let step = 0; step < 3; step++) await page.locator(":checked + p > .down").click();
    assert.equal((await page.evaluate(look)).verdict, verdict);
    await page.locator("a:visible", { hasText: "English" }).click();
    assert.equal((await page.evaluate(look)).verdict, "You hit the wall");
  });
}

const noWasm = { init: () => delete window.WebAssembly, expectedErrors: /WebAssembly/ };
scenario("the message about WebAssembly leads to the page with no script", noWasm, async ({ open }) => {
  await follow((await open("", { loaded: false })).page, /needs no script/, "Snake with no script");
});

scenario("Learn leads to a page within 60 KB, where axe finds nothing", { realClock: true }, async ({ open, site }) => {
  const game = await open();
  const { page } = game;
  await game.go("Learn");
  await follow(page, /^Snake with no script/, "Snake with no script");
  // Quality 11 gives a smaller file still, but takes seconds.
  const { length } = brotliCompressSync(site.served.get("css-snake.html"), { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } });
  assert.ok(length <= 60_000, `${length} bytes`);
  // The hidden states would slow axe down, and nobody can meet them.
  await page.evaluate(() => document.querySelector("main").replaceChildren(...document.querySelectorAll(".states:has(> :checked), .play")));
  assert.deepEqual(await violations(page), []);
});
