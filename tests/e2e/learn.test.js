import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { PHONE, scenario } from "./support/harness.js";
import { Lesson, SLUGS, overflow } from "./support/lessons.js";
import { realSources } from "./support/source.js";
import { link } from "./support/viewer.js";

// For each piece: what it finds at first, a field, a new text and what it finds then, and a text that it refuses.
const PIECES = {
  "the-game": [/8x8, speed 220/, "Options", "size=5x6&speed=turn", /5x6, speed turn/, "size=1x1"],
  objects: [/Walls: 12\. Foods: 1\. Snake: 5 long/, "Map", "x..f\nsc..\n...f", /Walls: 1\. Foods: 2\. Snake: 2 long/, "c"],
  table: [/10 rows of 10 cells: 100 signals/, "Size", "7x4", /4 rows of 7 cells: 28 signals/, "999x2"],
  food: [/from 1, .* [1-9]\d times with the bug and 0 times/, "Seed", "500", /from 500, .* [1-9]\d times with the bug and 0 times/, "-1"],
  snake: [/Ticks: 7\. Score: 2\. Length: 5\. Still going/, "Moves", "RR", /Ticks: 2\. Score: 1\. Length: 4/, "R?"],
  clock: [/400 ms: 150 ticks/, "Speed", "100", /100 ms: 600 ticks/, "0"],
  input: [/goes left and bites its neck.* up, then left/, "Keys pressed within one tick", "D", /goes down and survives.* goes down\./, "Q"],
  collisions: [/Ticks: 3\..*tail/i, "Moves", "RU", /Ticks: 2\..*wall/i, "<b>"],
  signals: [/100 with the bug, [1-6] with signals/, "Size", "20x20", /400 with the bug, [1-6] with signals/, ""],
  levels: [/Size 9x6\. Walls: 16\./, "Map", "x....\n..p..\n....x", /Size 5x3\. Walls: 2\./, "...\n.?.\n..p"],
  seeds: [/Seed 42 draws \d+ of 97/, "Seed", "4294967295", /Seed 4294967295 draws \d+ of 97/, "4294967296"],
  server: [/scores 0, so the claim of 99 is false/, "Score that the player claims", "0", /claim of 0 is true/, "lots"],
  bot: [/your bot scores \d, /, "Wishes, in order", "food up right down left", /your bot scores \d\d, /, "fly"],
  tiles: [/In zen the first black tiles are in columns \d, /, "Mode", "classic", /In classic /, "chess"],
  states: [/has 234 states.* 12 steps/, "Map", "food: 2,0 0,0 2,2 0,2 1,1\nmax-length: 4\n...\nsc.\n...", /has 555 states/, "food: 0,0 2,0\n.x.\n.x.\n.c."],
};

async function finds(lesson, slug, pattern) {
  if (slug === "signals") await lesson.click("Tick");
  assert.match(await lesson.result(), pattern, `${slug}: ${await lesson.result()}`);
}

async function workPiece(lesson, slug) {
  const [first, label, edited, then, bad] = PIECES[slug];
  const field = lesson.field(label);
  const original = await field.inputValue();
  await finds(lesson, slug, first);
  await field.fill(bad);
  await lesson.click("Run");
  assert.match(await lesson.alerts(), /^\w+: \S/, `${slug} names the field and the cause`);
  await field.fill(edited);
  await field.press("Control+Enter");
  await finds(lesson, slug, then);
  await lesson.click("Reset");
  assert.equal(await field.inputValue(), original);
  await finds(lesson, slug, first);
}

scenario("a lesson's viewer shows the speed that it plays at, also after Run", async ({ visit }) => {
  const lesson = await Lesson.open(visit, "snake");
  const speed = lesson.field("Playback speed");
  await speed.selectOption("4");
  await lesson.field("Moves").fill("RRD");
  await lesson.click("Run");
  await lesson.lab.locator("input[type=range][max='3']").waitFor();
  assert.equal(await speed.inputValue(), "1");
});

scenario("every lesson shows real source, runs its piece and checks its question", async ({ visit }) => {
  assert.deepEqual(Object.keys(PIECES), SLUGS);
  const lesson = new Lesson((await visit("learn")).page);
  const { page } = lesson;
  await page.getByText(`0 of ${SLUGS.length} done`).waitFor();
  const titles = await page.locator(".lessons a").allInnerTexts();
  assert.equal(titles.length, SLUGS.length);
  for (const [index, slug] of SLUGS.entries()) {
    await lesson.turn(index ? "Next" : "Begin", slug);
    assert.ok(page.url().endsWith(`#/learn/${slug}`));
    assert.equal(await page.title(), `GameBox: ${titles[index]}`);
    assert.notDeepEqual(await realSources(page), [], slug);
    await workPiece(lesson, slug);
    assert.ok(await lesson.answer(false), slug);
    assert.equal(await lesson.progress.innerText(), "", slug);
    assert.ok(await lesson.answer(true), slug);
    assert.match(await lesson.progress.innerText(), /finished/, slug);
  }
  assert.equal(await link(lesson, "Next").count(), 0);
  await link(lesson, "All lessons").click();
  await page.getByText(`${SLUGS.length} of ${SLUGS.length} done`).waitFor();
});

scenario("progress survives a reload, and Continue goes to the first unfinished lesson", async ({ visit }) => {
  const lesson = await Lesson.open(visit, SLUGS[0]);
  await lesson.answer(true);
  await lesson.page.reload();
  assert.match(await lesson.progress.innerText(), /finished/);
  await link(lesson, "All lessons").click();
  await lesson.page.getByText(`1 of ${SLUGS.length} done`).waitFor();
  await lesson.turn("Continue", SLUGS[1]);
  assert.equal(await lesson.progress.innerText(), "");
  await lesson.turn("Previous", SLUGS[0]);
});

scenario("a lesson's game is played with the keys, but not while typing", async ({ visit }) => {
  const lesson = await Lesson.open(visit, "the-game");
  await lesson.field("Options").fill("size=6x6&speed=turn&seed=1");
  await lesson.press("Control+Enter", "ArrowDown");
  await lesson.expect({ state: "ready", size: "6x6" });
  const [column, row] = (await lesson.read()).head.split(",").map(Number);
  await lesson.click("Start");
  await lesson.steer("D");
  await lesson.expect({ head: `${column},${row + 1}` });
});

scenario("a lesson is fetched only when it is opened", { types: {} }, async ({ visit, site }) => {
  const fetched = () => [...site.served.keys()].filter((name) => /^(lessons|source)\//.test(name));
  const lesson = new Lesson((await visit("learn")).page);
  await link(lesson, "Begin").waitFor();
  assert.deepEqual(fetched(), []);
  await lesson.turn("Begin", SLUGS[0]);
  assert.deepEqual(fetched(), [`lessons/${SLUGS[0]}.html`]);
});

scenario("a lesson that does not arrive, or does not exist, says so", async ({ visit, context }) => {
  await context.route("**/lessons/food.html", (route) => route.abort());
  await context.route("**/lessons/snake.html", (route) => route.fulfill({ body: "<h1>The host's own page</h1>" }));
  for (const slug of ["food", "snake"]) {
    await (await visit(`learn/${slug}`)).page.getByRole("alert").filter({ hasText: "could not be loaded" }).waitFor();
  }
  await (await visit("learn/juggling")).page.getByText(/no such page|no page/i).waitFor();
});

// axe needs timers, and would measure contrast in the middle of a fade.
const FOR_AXE = { realClock: true, reducedMotion: "reduce" };

scenario("the printable view holds every lesson, and prints without buttons", { ...FOR_AXE, colorScheme: "dark" }, async ({ visit }) => {
  const reader = await visit("learn");
  const { page } = reader;
  await link(reader, "Begin").waitFor();
  const titles = await page.locator(".lessons a").allInnerTexts();
  await link(reader, "All on one page").click();
  await page.locator(".quiz").nth(SLUGS.length - 1).waitFor();
  assert.deepEqual(await page.locator(".prose h2").allInnerTexts(), titles);
  assert.deepEqual(await violations(page), []);
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await reader.click("Print");
  assert.ok(await page.evaluate(() => window.printed));
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button").count(), 0);
  const cutOff = await page.locator("pre").evaluateAll((all) => all.filter((pre) => pre.scrollWidth > pre.clientWidth).length);
  assert.equal(cutOff, 0);
});

const narrow = { ...PHONE, ...FOR_AXE, viewport: { width: 360, height: 640 } };
scenario("on a phone no lesson scrolls sideways, and axe finds nothing", narrow, async ({ visit }) => {
  const lesson = new Lesson((await visit("learn")).page);
  const found = [];
  const inspect = async (name) => {
    if ((await overflow(lesson.page)) > 0) found.push(`${name}: scrolls sideways`);
    found.push(...(await violations(lesson.page)).map((violation) => `${name}: ${violation}`));
  };
  await link(lesson, "Begin").waitFor();
  await inspect("index");
  for (const [index, slug] of SLUGS.entries()) {
    await lesson.turn(index ? "Next" : "Begin", slug);
    await lesson.answer(true);
    await inspect(slug);
  }
  assert.deepEqual(found, []);
});
