import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { PHONE, scenario } from "./support/harness.js";
import { Lesson, SLUGS, overflow } from "./support/lessons.js";
import { realSources } from "./support/source.js";
import { link } from "./support/viewer.js";

// For each piece: what it finds at first, a field, a new text and what it finds then, and a text that it refuses.
const PIECES = {
  "the-game": [/8×8 · 220 ms/, "Options", "size=5x6&speed=turn", /5×6 · Step by step/, "size=1x1"],
  objects: [/<GameBox>, <Food>, <Snake>\./, "Tree", "<GameBox size board food=food/>", /<GameBox>, <Food>\./, "<Snake />"],
  table: [/10 rows of 10 cells: 100 closures/, "Size", "7x4", /4 rows of 7 cells: 28 closures/, "999x2"],
  food: [/from 1, .* [1-9]\d times with the bug and 0 times/, "Seed", "500", /from 500, .* [1-9]\d times with the bug and 0 times/, "-1"],
  snake: [/Ticks: 7\. Score: 2\. Length: 5\. Still going/, "Moves", "RR", /Ticks: 2\. Score: 1\. Length: 4/, "R?"],
  clock: [/400 ms: 150 ticks/, "Speed", "100", /100 ms: 600 ticks/, "0"],
  input: [/goes left and bites its neck.* up → left/i, "Keys pressed within one tick", "D", /goes down and survives.* goes down\./i, "Q"],
  collisions: [/Ticks: 3\..*tail/i, "Moves", "RU", /Ticks: 2\..*wall/i, "<b>"],
  signals: [/100 with the bug, [1-6] with signals/, "Size", "20x20", /400 with the bug, [1-6] with signals/, ""],
  creature: [/^node joins-left head\s+node middle joins-right joins-left/, "Moves", "", /node joins-right tail/, "R?"],
  levels: [/Size 9x6\. Walls: 16\./, "Map", "x....\n..p..\n....x", /Size 5x3\. Walls: 2\./, "...\n.?.\n..p"],
  seeds: [/Seed 42 draws \d+ of 97/, "Seed", "4294967295", /Seed 4294967295 draws \d+ of 97/, "4294967296"],
  server: [/scores 0, so the claim of 1 is false/, "Score that the player claims", "0", /claim of 0 is true/, "lots"],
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
  assert.match(await lesson.alerts(), /^[\w ]+: \S/, `${slug} names the field and the cause`);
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

scenario("Back returns to a lesson's text and place, and a link to its top", async ({ visit }) => {
  const lesson = await Lesson.open(visit, "snake");
  const { page } = lesson;
  await lesson.field("Moves").fill("RR");
  await lesson.click("Run");
  await lesson.field("Moves").fill("RRD");
  await page.getByRole("link", { name: "Next", exact: true }).scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  assert.ok(place > 500);
  await lesson.turn("Next", "clock");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await lesson.field("Moves").waitFor();
    assert.equal(await lesson.field("Moves").inputValue(), "RRD");
    assert.match(await lesson.result(), /Ticks: 2\./);
    assert.equal(await page.evaluate(() => scrollY), place);
  }
  await lesson.turn("Next", "clock");
  await lesson.turn("Previous", "snake");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

scenario("every lesson shows real source, runs its piece and checks its question", async ({ visit }) => {
  const lesson = new Lesson((await visit("learn")).page);
  const { page } = lesson;
  await page.getByText(`0 of ${SLUGS.length} done`).waitFor();
  const titles = await page.locator("ol.lessons a").allInnerTexts();
  assert.equal(titles.length, SLUGS.length);
  for (const [index, slug] of SLUGS.entries()) {
    await lesson.turn(index ? "Next" : "Begin", slug);
    assert.ok(page.url().endsWith(`#/learn/${slug}`));
    assert.equal(await page.title(), `GameBox: ${titles[index]}`);
    assert.ok((await realSources(page)).length || (await page.locator(".change").count()), slug);
    assert.equal(await lesson.lab.count(), Number(slug in PIECES || slug === "bot"), slug);
    if (slug in PIECES) await workPiece(lesson, slug);
    assert.ok(await lesson.answer(false), slug);
    assert.equal(await lesson.progress.innerText(), "", slug);
    assert.ok(await lesson.answer(true), slug);
    assert.match(await lesson.progress.innerText(), /finished/, slug);
  }
  assert.equal(await link(lesson, "Next").count(), 0);
  await link(lesson, "All lessons").click();
  await page.getByText(`${SLUGS.length} of ${SLUGS.length} done`).waitFor();
});

scenario("the tour has a core path, optional lessons and exercises, and leads to the course and the bot", async ({ visit }) => {
  const { page } = await visit("learn");
  await page.locator("ol.lessons").first().waitFor();
  assert.deepEqual(await page.locator("ol.lessons").evaluateAll((lists) => lists.map((list) => list.children.length)), [9, 9, 3]);
  assert.deepEqual(await page.locator(".ways a").evaluateAll((all) => all.map((link) => link.hash)), ["#/build", "#/bot", "#/xray", "#/watch", "#en"]);
});

scenario("each task starts unsolved, and its own solution solves it", async ({ visit }) => {
  const reader = new Lesson((await visit("learn")).page);
  const solved = [];
  for (const slug of Object.keys(PIECES)) {
    await reader.follow(`learn/${slug}`, `.quiz [name="${slug}-1"]`);
    for (const task of await reader.page.locator(".task").all()) {
      await reader.click("Run");
      assert.equal(await task.locator(".mark").innerText(), "Not yet", slug);
      await task.getByText("Solution").click();
      await reader.lab.locator("textarea").last().fill(await task.locator("pre").innerText());
      await reader.click("Run");
      assert.equal(await task.locator(".mark").innerText(), "✓ Solved", slug);
      solved.push(slug);
    }
  }
  assert.deepEqual(solved, ["objects", "table", "snake", "server"]);
});

scenario("a component whose prop is taken away draws nothing, and the game goes on", async ({ visit }) => {
  const lesson = await Lesson.open(visit, "objects");
  const tree = await lesson.field("Tree").inputValue();
  const drawn = () => Promise.all([".food", ".node"].map(async (cell) => (await lesson.lab.locator(cell).count()) > 0));
  for (const [edited, wanted] of [
    [tree.replace("food", "// food"), [false, true]],
    [tree.replace("snake", ""), [true, false]],
    [tree, [true, true]],
  ]) {
    await lesson.field("Tree").fill(edited);
    await lesson.click("Run");
    await lesson.click("Play");
    await lesson.wait(5000);
    assert.match(await lesson.lab.innerText(), /tick 20, score [1-9]/);
    assert.deepEqual(await drawn(), wanted);
  }
  for (const [wrong, complaint] of [
    ["<GameBox size food snake />", /cannot do without its prop “board”/],
    ["<GameBox size board snake=food />", /“snake=food” does not belong here/],
    ["<Snake food />", /must begin with <GameBox/],
  ]) {
    await lesson.field("Tree").fill(wrong);
    await lesson.click("Run");
    assert.match(await lesson.alerts(), complaint);
  }
});

scenario("a task is not solved by something that only resembles its answer", async ({ visit }) => {
  const css = (food, head = "background: black") => ({ CSS: `.food { ${food} } .node { background: green } .head { ${head} }` });
  for (const [slug, tries] of Object.entries({
    table: [css("background: red; border-radius: 1px"), css("background: red; border-radius: 30%"), css("background: red; border-radius: 50% 0"), css("border-radius: 50%"), css("background: red; border-radius: 50%", "background: none")],
    objects: [{ Tree: "<Snake food />" }, { Tree: "<GameBox size board food />" }],
    server: [{ "Score that the player claims": "0" }],
  })) {
    const reader = await Lesson.open(visit, slug);
    for (const fields of tries) {
      for (const [name, text] of Object.entries(fields)) await reader.field(name).fill(text);
      await reader.click("Run");
      assert.equal(await reader.page.locator(".task .mark").innerText(), "Not yet", JSON.stringify(fields));
    }
  }
});

scenario("the reader's CSS styles the real cells and nothing else, and a slip is named", async ({ visit }) => {
  const lesson = await Lesson.open(visit, "table");
  const colour = (selector) => lesson.page.locator(selector).first().evaluate((cell) => getComputedStyle(cell).backgroundColor);
  await lesson.field("CSS").fill(".food, .quiz { background: blue }\n.node {\n  backgroud: red;\n}\n</style><b id=loose>");
  await lesson.click("Run");
  assert.equal(await colour("td.food"), "rgb(0, 0, 255)");
  assert.notEqual(await colour(".quiz"), "rgb(0, 0, 255)");
  assert.equal(await lesson.page.locator("#loose").count(), 0);
  assert.match(await lesson.alerts(), /^Line 3: .*“backgroud: red”/);
  for (const [css, complaint] of [
    ["/* one;\n two { */ .food {\n  background: red\n  border-radius: 50%;\n}", /^Line 3: .*“background: red/],
    [".food {\n  background:\n    red; /* the apple */\n}", /^$/],
  ]) {
    await lesson.field("CSS").fill(css);
    await lesson.click("Run");
    assert.match(await lesson.alerts(), complaint);
  }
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

scenario.quick("a lesson's game is played with the keys, but not while typing", async ({ visit }) => {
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
  const fetched = () => [...site.served.keys()].filter((name) => /^(lessons|source)\/.*html/.test(name));
  const lesson = new Lesson((await visit("learn")).page);
  await link(lesson, "Begin").waitFor();
  assert.deepEqual(fetched(), []);
  await lesson.turn("Begin", SLUGS[0]);
  assert.deepEqual(fetched(), [`lessons/en/${SLUGS[0]}.html`]);
});

scenario("a lesson that does not arrive, or does not exist, says so", async ({ visit, context }) => {
  await context.route("**/lessons/en/food.html", (route) => route.abort());
  await context.route("**/lessons/en/snake.html", (route) => route.fulfill({ body: "<h1>The host's own page</h1>" }));
  for (const slug of ["food", "snake"]) {
    await (await visit(`learn/${slug}`)).page.getByRole("alert").filter({ hasText: "could not be loaded" }).waitFor();
  }
  await (await visit("learn/juggling")).page.getByText(/no such page|no page/i).waitFor();
});

// axe needs timers, and would measure contrast in the middle of a fade.
const FOR_AXE = { realClock: true, reducedMotion: "reduce" };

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
