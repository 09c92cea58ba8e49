import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { DIST, serve } from "../../scripts/site.js";
import { violations } from "./support/axe.js";
import { Bot, botFile, makeCache, nosyBot, openDoors } from "./support/bot.js";
import { PHONE, scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";
import { PROGRAM } from "./support/program.js";
import { startServer } from "./support/server.js";

const workersGone = ({ page }) => Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));

scenario("the first bot solves no task, and each solution solves the next one", async ({ visit }) => {
  const bot = await Bot.open(visit);
  assert.equal(await bot.run(), "");
  assert.deepEqual(await bot.solved(), []);
  const tasks = ["bot-eat", "bot-dodge", "bot-room", "bot-fill"];
  for (const [index, name] of tasks.entries()) {
    const task = bot.page.locator(`[data-task=${name}]`);
    await task.getByText("Hint").click();
    assert.ok((await task.locator("details[open] p").innerText()).length > 20);
    await task.getByText("Solution").click();
    assert.equal(await bot.run(await task.locator("pre").innerText()), "");
    assert.deepEqual(await bot.solved(), tasks.slice(0, index + 1));
  }
  assert.deepEqual(await bot.means.allInnerTexts(), ["97.00", "21.20", "97.00"]);
  await bot.page.reload();
  await bot.code.waitFor();
  assert.deepEqual(await bot.solved(), tasks);
});

scenario.quick("Run plays the first game in the viewer, and any other can be chosen", async ({ visit }) => {
  const bot = await Bot.open(visit, "learn/bot");
  await bot.run(botFile("eat"));
  await bot.expect({ state: "running", head: "2,5" });
  await bot.wait(180);
  await bot.expect({ head: "2,6" });
  const game = bot.page.getByRole("button", { name: /^Seed 7:/ });
  await game.click();
  await bot.page.getByText("Seed 7", { exact: true }).waitFor();
  await bot.expect({ state: "over", score: Number(await game.innerText()) });
});

scenario("the page counts the same causes as the program does with the downloaded bot", async ({ visit, t }) => {
  const bot = await Bot.open(visit);
  await bot.run(`console.log("hello"); count = 0\n${botFile("dodge")} // the end`);
  const download = bot.page.waitForEvent("download");
  await bot.click("Download");
  const folder = await mkdtemp(join(tmpdir(), "gamebox-"));
  t.after(() => rm(folder, { recursive: true }));
  const file = join(folder, (await download).suggestedFilename());
  await (await download).saveAs(file);
  const { stdout } = await promisify(execFile)(PROGRAM, ["bot", "--seed=1", "--games=20", "--move-time=60", "--", "node", file]);
  const { mean_score, causes, worst } = JSON.parse(stdout);
  assert.equal(Number(await bot.means.first().innerText()), mean_score);
  const counts = await bot.page.locator(".causes button:visible").allTextContents();
  assert.deepEqual(counts, [`Hit the wall ${causes.wall}`, `Bit its own tail ${causes.body}`]);
  const shown = [];
  for (const cause of await bot.page.locator(".causes button:visible").all()) {
    await cause.click();
    await bot.expect({ state: "over" });
    assert.ok((await cause.textContent()).startsWith(await bot.page.locator(".verdict").innerText()));
    shown.push(await bot.page.locator(".result > .help").innerText());
  }
  assert.ok(shown.includes(`Seed ${worst[0]}`));
  await bot.click("Reset");
  await bot.click("Yes, reset");
  assert.equal(await bot.page.locator(".bot-scores:visible, .log:visible").count(), 0);
});

scenario.quick("the code box indents, undoes, and lets the keyboard pass", async ({ visit }) => {
  const bot = await Bot.open(visit);
  const hasFocus = () => bot.code.evaluate((box) => box === document.activeElement);
  assert.equal(await bot.code.getAttribute("autocorrect"), "off");
  await bot.code.fill("// 🐍\n  one");
  for (const [keys, code] of [
    [["Enter", "x"], "// 🐍\n  one\n  x"],
    [["Home", "Tab"], "// 🐍\n  one\n    x"],
    [["Shift+Tab"], "// 🐍\n  one\n  x"],
    [["Control+a", "Tab"], "  // 🐍\n    one\n    x"],
    [["Control+z"], "// 🐍\n  one\n  x"],
    [["Shift+Tab"], "// 🐍\none\nx"],
  ]) {
    await bot.press(...keys);
    assert.equal(await bot.code.inputValue(), code, String(keys));
  }
  await bot.press("Escape", "Tab");
  assert.equal(await hasFocus(), false);
  await bot.press("Shift+Tab");
  assert.ok(await hasFocus());
  await bot.press("Tab");
  assert.deepEqual([await hasFocus(), await bot.code.inputValue()], [false, "// 🐍\none\nx"]);
});

scenario("the console shows any value, and the last lines before an endless loop", async ({ visit }) => {
  const bot = await Bot.open(visit);
  await bot.start(`
    const ring = { far: [Infinity, undefined, NaN] };
    ring.self = ring;
    console.log(Infinity, undefined, new TypeError("no"), ring);
    console.warn("careful", 5n);
    console.error(new Map([["a", null]]), (function* () { for (;;) yield 1; })());
    function steer({ tick }) {
      console.log("at", tick);
      while (tick === 150);
      return "RDLU"[tick % 4];
    }`);
  await bot.page.locator(".log", { hasText: "at 150" }).waitFor();
  const lines = (await bot.page.locator(".log pre").innerText()).split("\n");
  assert.deepEqual(lines.slice(0, 3), ['Infinity undefined TypeError: no {"far":[Infinity,undefined,NaN],"self":[circular]}', "warn: careful 5", 'error: [["a",null]] {}']);
  assert.deepEqual([lines.length, lines[50], lines[51]], [101, "…", "at 101"]);
  await bot.wait(2000);
  await bot.page.getByRole("alert").getByText("(seed 1, tick 150)").waitFor();
});

scenario("steer sees the game, and its variables last for one game", async ({ visit }) => {
  const bot = await Bot.open(visit);
  await bot.code.fill(`let calls = 0;\nconst steer = (game) => { if (game.tick === 0) console.log(calls++, game); return "u"; };`);
  await bot.code.press("Control+Enter");
  await bot.page.getByText("Games played: 20").waitFor();
  const lines = (await bot.page.locator(".log pre").innerText()).split("\n");
  assert.equal(lines.length, 20);
  assert.ok(lines.every((line) => line.startsWith("0 ")));
  const seen = { tick: 0, score: 0, width: 10, height: 10, edges: "wall", snake: [[2, 5], [1, 5], [0, 5]], foods: [[0, 7]], walls: [] };
  assert.deepEqual(JSON.parse(lines[0].slice(2)), seen);
});

scenario("a long line of emoji is cut between two, and a Set shows what it holds", async ({ visit }) => {
  const bot = await Bot.open(visit);
  await bot.run(`console.log(new Set([1, 2])); console.log("a" + "🟩".repeat(200));\nconst steer = () => "U";`);
  const lines = (await bot.page.locator(".log pre").innerText()).split("\n");
  assert.deepEqual(lines.slice(0, 2), ["[1,2]", `a${"🟩".repeat(99)}`]);
});

scenario("a mistake is named with its line, as text", async ({ visit }) => {
  const bot = await Bot.open(visit);
  for (const [code, message] of [
    ["function steer(game) {\n\n  return (;\n}", /^Line 3: SyntaxError/],
    ["function steer(game) {\n  return 'U';\n\n", /^Line 2: SyntaxError/],
    ["function steer(game) {\r\n  return game.tick < 2 ? 'U' : game.snak[0];\r\n}", /^Line 2: TypeError.*\(seed 1, tick 2\)/],
    ["function steer(game) {\n  return “U”;\n}", /^Line 2: SyntaxError.*the character “ \(U\+201C\).* Type " in its place/],
    ["function steer() {\n  throw '<b>no</b>';\n}", /^Line 2: <b>no<\/b>/],
    ["function steer() {}", /returned “undefined”/],
    ["function steer() { return 'UP'; }", /returned “UP”/],
    ["function Steer() {}", /no function named steer/],
    ["", /no function named steer/],
    [`//${"x".repeat(100_000)}`, /at most 100000 characters/],
  ]) {
    assert.match(await bot.run(code), message);
  }
});

scenario("an endless loop is stopped, and so is a bot that goes in circles", async ({ visit }) => {
  const bot = await Bot.open(visit);
  for (const code of ["for (;;);", "function steer() { for (;;); }"]) {
    await bot.start(code);
    // A bot's time is counted only once its worker is there.
    while (!(await bot.alerts())) await bot.wait(100);
    assert.match(await bot.alerts(), /no answer in 2 seconds/);
    await workersGone(bot);
  }
  assert.equal(await bot.run("function steer(game) { return 'RDLU'[game.tick % 4]; }"), "");
  await bot.page.getByText("ended after 400 ticks without food").waitFor();
});

scenario("Stop, another Run and leaving the page each end a run", async ({ visit }) => {
  const bot = await Bot.open(visit);
  for (const end of [() => bot.click("Stop"), () => bot.run(botFile("first")), () => bot.go("Play")]) {
    const [worker] = await Promise.all([bot.page.waitForEvent("worker"), bot.start("function steer() { for (;;); }")]);
    await Promise.all([worker.waitForEvent("close"), end()]);
    assert.equal(await bot.page.locator("iframe").count(), 0);
  }
});

scenario("the draft is kept, is the same in every tab, and is reset only when asked twice", async ({ visit }) => {
  const [one, two] = [await Bot.open(visit), await Bot.open(visit, "learn/bot")];
  const first = await one.code.inputValue();
  const mine = "// 我的 <bot>\nfunction steer() {}\n";
  await one.code.fill(mine);
  await two.page.waitForFunction((code) => document.querySelector("#bot-code").value === code, mine);
  await one.page.reload();
  await one.click("Reset");
  assert.equal(await one.code.inputValue(), mine);
  await one.click("Yes, reset");
  assert.equal(await one.code.inputValue(), first);
});

/** A static host, which sends no policy. */
const withProbe = () => serve({}, async (name) => (name === "probe.js" ? Buffer.from("") : readFile(join(DIST, name))));

scenario("a bot reaches neither the network nor the storage, which a plain worker would", { host: withProbe }, async ({ visit, site }) => {
  const bot = await Bot.open(visit);
  assert.ok(await bot.page.evaluate(makeCache));
  assert.match(await bot.run(nosyBot(`${site.url}probe.js`)), /open: \[\]/);
  assert.ok(!site.served.has("probe.js"));
  const plain = await bot.page.evaluate((program) => {
    const worker = new Worker(URL.createObjectURL(new Blob([program], { type: "text/javascript" })));
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  }, `(${openDoors})("${site.url}probe.js").then(postMessage)`);
  assert.equal(plain, "open: [fetch,script,xhr,database,caches]");
});

scenario("a bot's worker is made in a sandboxed frame, which has no origin", async ({ visit }) => {
  const bot = await Bot.open(visit);
  await Promise.all([bot.page.waitForEvent("worker"), bot.start("function steer() { for (;;); }")]);
  const frame = bot.page.frames().at(-1);
  assert.equal(await (await frame.frameElement()).getAttribute("sandbox"), "allow-scripts");
  assert.equal(await frame.evaluate(() => origin), "null");
});

scenario("under the server's policy a bot runs, and the page may still evaluate nothing", { host: startServer }, async ({ visit, site }) => {
  const bot = await Bot.open(visit);
  assert.equal(await bot.run(), "");
  const policy = (await fetch(site.url)).headers.get("content-security-policy");
  assert.match(policy, /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; /);
  assert.doesNotMatch(policy, /worker-src|blob:/);
});

scenario("a sandbox that does not arrive says so", async ({ visit, context }) => {
  await context.route("**/sandbox.js", (route) => route.abort());
  const bot = await Bot.open(visit);
  await bot.start();
  while (!(await bot.alerts())) await bot.wait(10_000);
  assert.match(await bot.alerts(), /could not be loaded/);
});

const narrow = { ...PHONE, viewport: { width: 320, height: 568 }, realClock: true, reducedMotion: "reduce", colorScheme: "dark" };
scenario("on a phone the numbers keep to their lines, and axe finds nothing", narrow, async ({ visit }) => {
  const bot = await Bot.open(visit);
  await bot.run(`console.log("hello");\n${botFile("dodge")}`);
  for (const summary of await bot.page.locator(".task summary").all()) await summary.tap();
  assert.equal(await bot.code.evaluate((box) => box.scrollHeight - box.clientHeight), 0);
  assert.equal(await overflow(bot.page), 0);
  assert.deepEqual(await violations(bot.page), []);
});
