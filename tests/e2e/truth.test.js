// What the page says is so.
import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { Daily, MockServer, MOVES } from "./support/daily.js";
import { Editor } from "./support/editor.js";
import { BEAT, SMALL } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { Lesson } from "./support/lessons.js";
import { bot, run } from "./support/program.js";
import { CLIPBOARD, copiedLink, link, position, Viewer } from "./support/viewer.js";

const sees = ({ page }, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const rewritten = async ({ page }) => [
  await page.locator("[data-rewritten]").innerText(),
  await page.locator(".flash").evaluateAll((all) => all.map((flash) => flash.style.transform).sort()),
];

async function toggleXray(game, landmark = ".xray") {
  await game.followWithOptions(landmark === ".xray" ? "xray" : "", landmark);
}

scenario("a tick has one count and one set of cells, however it is reached", async ({ visit }) => {
  const game = await visit(`xray?${SMALL}`);
  await game.root.waitFor();
  const played = [await rewritten(game)];
  for (const move of "RDLLLUUURRRDLLDRR") {
    await game.steer(move);
    played.push(await rewritten(game));
  }
  await game.reload();
  for (const shown of played.toReversed()) {
    assert.deepEqual(await rewritten(game), shown);
    await game.click("Step back");
  }
  for (const shown of played.slice(1)) {
    await game.click("Step forward");
    assert.deepEqual(await rewritten(game), shown);
  }
});

scenario("the X-ray opens on a crash, and a rewound game sets no best", async ({ open }) => {
  const game = await open(SMALL);
  const best = await game.loseWith(1);
  const crash = await position(game);
  await toggleXray(game);
  await game.expect({ state: "over", ...crash });
  await game.click("Step back");
  await toggleXray(game, "main > .game");
  await game.reload();
  await game.loseWith(best + 1);
  await game.expect({ best });
  assert.equal(await game.page.locator(".card .triumph").count(), 0);
  await game.again();
  await game.expect({ best: await game.loseWith(best + 1) });
});

scenario("after a reload, beating the best has its badge and tying it has none", async ({ open }) => {
  const game = await open(SMALL);
  for (const badges of [1, 0]) {
    await game.tour(({ score, head }) => score >= 2 && head === "3,0");
    await game.reload();
    await game.steer("R");
    assert.equal(await game.page.locator(".card .triumph").count(), badges);
    await game.again();
  }
});

const WRAPPED = "edges: wrap\n......\n..p...\n......\n......";

scenario("a level's link plays as its maker saw it, unless it is changed there and then", CLIPBOARD, async ({ open, visit }) => {
  const game = await open();
  await game.choose({ edges: "wrap" });
  await game.choose({ edges: false, foods: "5", speed: "turn" });
  const editor = await Editor.open(visit);
  await editor.field.fill(WRAPPED);
  const [map] = (await copiedLink(editor.game)).match(/map=.*/);
  await editor.game.openSettings();
  await editor.game.click("Copy embed code");
  assert.match(await editor.page.evaluate(() => navigator.clipboard.readText()), new RegExp(`game="snake" ${map.replace("=", '="')}" speed="turn">`));

  await game.follow(`?${map}.`, ".scene.wrap");
  assert.deepEqual([await game.alerts(), await game.page.locator("td.food").count()], ["", 1]);
  await game.choose({ foods: "3" });
  await game.reload();
  assert.equal(await game.page.locator(".scene.wrap td.food").count(), 3);
  await game.follow("");
  assert.equal(await game.page.locator("td.food").count(), 5);

  await game.follow("replays", ".opener");
  await game.page.getByLabel("Replay link or code").fill(`Try https://example.org/#/?${map}, it is fun`);
  await game.click("Watch");
  await game.page.locator(".scene.wrap").waitFor();
});

scenario("every race ends with a verdict, and is listed", CLIPBOARD, async ({ open, visit }) => {
  const editor = await Editor.open(visit);
  await editor.field.fill("food: 3,1\n....\nssc.\n....");
  const game = await open(`${(await copiedLink(editor.game)).match(/map=.*/)[0]}&speed=turn`);
  await game.steer("URD");
  await link(game, "Watch").click();
  await link(game, "Race").click();
  await sees(game, "Reach 1 in under 3 steps");
  for (const [moves, verdict] of [["R", "You beat the ghost!"], ["DRU", "A dead heat"], ["UU", "The ghost wins"]]) {
    await game.steer(moves);
    await sees(game, verdict);
    await game.again();
  }
  await game.follow("replays", ".games a");
  assert.equal(await game.page.locator(".games").last().locator("a").count(), 4);
});

scenario("the computer's result is said of the computer", async ({ visit }) => {
  const game = await visit("watch?size=4x4&speed=30&seed=7");
  await game.root.waitFor();
  await game.wait(BEAT + 30 * (bot("4x4", 7).ticks + 2));
  await sees(game, "The computer filled the board");
  await link(game, "Watch").click();
  const viewer = await Viewer.on(game.page);
  await viewer.seek(await viewer.ticks());
  assert.equal(await game.page.locator(".verdict").innerText(), "Filled the board!");
});

scenario("a daily game whose day is final says first that it does not count", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  const daily = await Daily.open(visit);
  await daily.enter("sleeper");
  await daily.play("R");
  Object.assign(server, { day: "2030-01-02", past: { "2030-01-01": [] } });
  await daily.reload();
  await daily.card.getByText("this game does not count").waitFor();
  await daily.click("Today’s challenge");
  await daily.enter("sleeper");
  await daily.sees("Daily challenge 2030-01-02");
  assert.deepEqual(server.logs, []);
});

scenario("a paused daily learns that its day is over, and gives way to another tab's later day", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  const stale = await Daily.open(visit);
  await stale.enter("sleeper");
  await stale.play("R");
  await stale.click("Pause");
  Object.assign(server, { day: "2030-01-02", past: { "2030-01-01": [] } });
  await stale.click("Resume");
  await stale.card.getByText("this game does not count").waitFor();
  const fresh = await Daily.open(visit);
  await fresh.click("Today’s challenge");
  await fresh.enter("sleeper");
  await stale.begin.waitFor();
  await fresh.finish();
  assert.deepEqual([await fresh.placing(), server.logs], [{ score: 1, rank: 4 }, [`of-2030-01-02 ${MOVES}`]]);
});

scenario("a late result brings the standings back with it", async ({ visit, context }) => {
  await MockServer.on(context, { troubles: ["network"], entries: [{ rank: 1, name: "first", score: 9 }] });
  const daily = await Daily.open(visit);
  await daily.enter("late");
  await daily.play(MOVES);
  await context.route("**/api/daily", (route) => route.abort(), { times: 1 });
  await daily.click("See your rank");
  await daily.button("Try again").waitFor();
  await daily.sees("Your result is kept");
  await daily.wait(2000);
  assert.deepEqual([await daily.standings(1), (await daily.placing()).rank], [["1 first 9"], 4]);
  assert.equal(await daily.page.getByText("cannot be reached").count(), 0);
});

scenario("the countdown ignores a clock set back, and asks again after a sleep", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  const daily = await Daily.open(visit);
  await daily.sees("Next board in 1:02:03");
  await context.clock.setSystemTime("2030-01-01T11:00:00Z");
  await daily.wait(1000);
  await daily.sees("Next board in 1:02:02");
  server.secondsLeft = 60;
  await context.clock.setSystemTime("2030-01-01T12:01:00Z");
  await daily.wait(1000);
  await daily.sees("Next board in 0:01:00");
});

/** Runs in the page: swaps each text node for a copy, as a browser does when it translates. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
}

scenario("live values keep changing in a page that the browser has translated", async ({ open }) => {
  const game = await open(SMALL);
  await game.page.evaluate(translate);
  await game.expect({ best: await game.loseWith(2) });
  const { score } = await game.read();
  await link(game, "Watch").click();
  const viewer = await Viewer.on(game.page);
  await game.page.evaluate(translate);
  await viewer.seek(await viewer.ticks());
  await viewer.expect({ score });
  await sees(viewer, `${await viewer.ticks()} / ${await viewer.ticks()}`);
});

scenario("levels, modes, history and failures are in Spanish", { locale: "es", expectedStatus: [410], expectedErrors: /fetch/ }, async ({ open, visit, context }) => {
  const game = await open("level=05-pillars&speed=turn&foods=3");
  await game.steer("U".repeat(12));
  await game.follow("replays", ".games a");
  assert.match(await game.page.locator(".games a").last().innerText(), /Pilares · 16×17 · Comidas:\sTres · Paso a paso\n1 ene 2030/);
  await game.follow("levels", ".gallery");
  assert.match(await game.page.locator("a.level").first().innerText(), /Pradera\n12×12 · Comidas:\sTres · Pacífico/);

  await MockServer.on(context, { troubles: [{ status: 410 }] });
  const daily = await Daily.open(visit);
  await daily.page.getByLabel("Tu nombre").fill("tarde");
  await daily.press("Enter");
  await daily.root.waitFor();
  await daily.play(MOVES);
  await daily.click("Ver tu puesto");
  await daily.sees("los resultados del día ya son definitivos");

  await context.route("**/*.wasm", (route) => route.abort());
  await sees(await visit(""), "No se pudo cargar GameBox");
});

scenario("a bad value gets a plain message beside its field", async ({ open, visit }) => {
  const game = await open();
  await game.openSettings();
  await game.page.getByLabel("Seed").fill("banana");
  await game.press("Tab");
  await game.page.getByRole("dialog").getByRole("alert").getByText("A seed is a whole number").waitFor();
  for (const [slug, field, typed, message] of [
    ["the-game", "Options", "food=5", /“food” is none of size/],
    ["server", "Score that the player claims", "lots", /^Score that the player claims: expected a whole number/],
  ]) {
    const lesson = await Lesson.open(visit, slug);
    await lesson.field(field).fill(typed);
    await lesson.click("Run");
    assert.match(await lesson.result(), message);
  }
  const editor = await Editor.open(visit);
  await editor.field.fill("My maze\n#####\n#  c#\n#####\n\nThe end");
  await sees(editor, "Lines taken for a title or a comment: 1, 6");
  assert.deepEqual(await editor.drawing(), ["xxxxx", "x..cx", "xxxxx"]);
});

scenario("a replay's link opens with a sentence after it, or escaped", async ({ visit }) => {
  const { replay, ticks } = run("8x8", 7, "RRUU");
  for (const route of [`replay/${replay}%20beat%20that!`, `%2Freplay%2F${replay}`, `replay/${replay}).`]) {
    assert.equal(await (await Viewer.on((await visit(route)).page)).ticks(), ticks);
  }
});

/** A peaceful snake that waits at a wall for a million ticks. */
function longCode() {
  const bytes = Buffer.from([1, 1, 1, 7, 0xb4, 1, 4, 0, 0, 0, 1, 10, 10, 0, 0x88, 3, 0x0c, 3, 0xf0, 2, 0xfc, 0x91, 0xf4, 0x01, 0, 0, 0, 0]);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return bytes.toString("base64url");
}

scenario("a very long replay shows its progress, and the page answers meanwhile", async ({ visit }) => {
  const game = await visit(`replay/${longCode()}`);
  const progress = game.page.getByRole("progressbar");
  assert.equal(await progress.getAttribute("value"), "200000");
  await game.click("More");
  await game.click("Done");
  while (await progress.count()) await game.wait(50);
  assert.equal(await (await Viewer.on(game.page)).ticks(), 1_000_000);
});
