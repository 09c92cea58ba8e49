import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { violations } from "./support/axe.js";
import { BEAT, SMALL, TICK } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { bot, run, verify } from "./support/program.js";
import { CLIPBOARD, copiedLink, link, position, savedFile, Viewer } from "./support/viewer.js";

const WON = bot("6x6", 7);

async function assertNoBest(game) {
  assert.equal(await game.page.locator("[data-best]").count(), 0);
  assert.deepEqual(Object.keys(await game.storage()).filter((key) => key.includes("best")), []);
}

scenario.quick("Watch shows each tick as it was played, in both directions", async ({ open }) => {
  const game = await open(SMALL);
  const played = [await position(game)];
  for (const move of "RDLLLUUURRRDLLDRRR") {
    await game.steer(move);
    played.push(await position(game));
  }
  await game.expect({ state: "over" });
  assert.ok(played.at(-1).score > 0);

  await link(game, "Watch").click();
  const viewer = await Viewer.on(game.page);
  await viewer.wait(5 * TICK);
  await viewer.expect({ state: "ready", ...played[0] });
  for (const shown of played.slice(1)) {
    await viewer.press("ArrowRight");
    await viewer.expect(shown);
  }
  await viewer.expect({ state: "over" });
  for (const shown of played.slice(0, -1).reverse()) {
    await viewer.press("ArrowLeft");
    await viewer.expect(shown);
  }
  await viewer.press("ArrowLeft");
  assert.equal(await viewer.tick(), 0);
});

scenario("a copied link gives the same end in the program and the viewer", CLIPBOARD, async ({ open }) => {
  const moves = { "size=4x4": "RDLLLUUURRRR", "size=4x4&foods=5&speed-up=on": "RDLLLL" };
  moves["size=4x4&edges=wrap&foods=5"] = "RRRDRRRDRRRDRRRDRULDRULD";
  for (const [options, keys] of Object.entries(moves)) {
    const game = await open(`${options}&speed=turn&seed=7`);
    for (const key of keys) {
      await game.steer(key);
      if ((await game.read()).state !== "running") break;
    }
    const end = await game.read();
    const address = await copiedLink(game);
    const { state, score, length, ticks } = verify(address);
    assert.deepEqual([state, score, length], [end.state, end.score, end.body.length], options);

    await game.page.goto(address);
    const viewer = await Viewer.on(game.page);
    assert.equal(await viewer.ticks(), ticks);
    await viewer.seek(ticks);
    await viewer.expect({ state, score, body: end.body, food: end.food });
  }
});

/** As over plain HTTP. */
const hideClipboard = () => delete Navigator.prototype.clipboard;
scenario("without a clipboard, a click selects the link for copying", { init: hideClipboard }, async ({ open }) => {
  const game = await open(SMALL);
  const score = await game.loseWith(1);
  await link(game, "Watch").click();
  await game.click("Copy link");
  const field = game.page.getByRole("textbox", { name: "Copy link" });
  await field.click();
  const selected = await field.evaluate((input) => input.matches(":focus") && input.value.slice(input.selectionStart, input.selectionEnd));
  assert.equal(verify(selected).score, score);
});

scenario("the viewer plays, pauses, changes speed and stops at the end", async ({ visit }) => {
  const viewer = await Viewer.open(visit, WON.replay);
  const covered = {};
  for (const speed of ["1", "4"]) {
    await viewer.seek(0);
    await viewer.page.getByLabel("Playback speed").selectOption(speed);
    await viewer.click("Play");
    await viewer.wait(10 * TICK);
    await viewer.click("Pause");
    await viewer.wait(10 * TICK);
    await viewer.expect({ state: "paused" });
    covered[speed] = await viewer.tick();
  }
  assert.ok(covered[1] > 4 && Math.abs(covered[4] - 4 * covered[1]) <= 4, JSON.stringify(covered));

  await viewer.page.getByLabel("Playback speed").selectOption("64");
  await viewer.click("Play");
  await viewer.wait(20 * TICK);
  await viewer.expect({ state: "won", score: WON.score });
  assert.equal(await viewer.tick(), WON.ticks);
  await assertNoBest(viewer);
});

scenario("the buttons, the slider and the keys each move by one tick", async ({ visit }) => {
  const viewer = await Viewer.open(visit, WON.replay);
  await viewer.press("Space");
  await viewer.expect({ state: "running" });
  await viewer.press("Space");
  await viewer.seek(50);
  const sought = await position(viewer);
  await viewer.slider.press("ArrowRight");
  assert.equal(await viewer.tick(), 51);
  await viewer.click("Step forward");
  assert.equal(await viewer.tick(), 52);
  await viewer.button("Step back").press("Enter");
  await viewer.press("Space");
  await viewer.expect({ state: "paused", ...sought });
});

scenario("Space plays on from where the slider was dragged", async ({ visit }) => {
  const viewer = await Viewer.open(visit, WON.replay);
  await viewer.slider.click();
  await viewer.press("Space");
  await viewer.expect({ state: "running" });
});

scenario("taking over goes on from that tick, sets no best, and leads back", CLIPBOARD, async ({ visit }) => {
  const viewer = await Viewer.open(visit, WON.replay);
  await viewer.seek(60);
  const there = await position(viewer);
  await viewer.click("Take over");
  await viewer.wait(5 * TICK);
  await viewer.expect({ state: "paused", ...there });
  await viewer.click("Resume");
  await viewer.wait(BEAT + 10 * TICK);
  await viewer.expect({ state: "over" });
  await assertNoBest(viewer);
  assert.equal(await viewer.button("Challenge a friend").count(), 0);
  assert.equal((await viewer.storage())["gamebox.recent-games"], undefined);
  const mine = verify(await link(viewer, "Watch").getAttribute("href"));
  assert.equal(mine.score, (await viewer.read()).score);
  assert.ok(mine.ticks > 60 && mine.ticks <= 66);

  await viewer.click("Back to the replay");
  assert.equal(await viewer.ticks(), WON.ticks);
});

scenario("the computer's moves make no challenge, unless all of them are left out", async ({ visit }) => {
  const viewer = await Viewer.open(visit, WON.replay);
  for (const [tick, challenges] of [[WON.ticks - 1, 0], [0, 1]]) {
    await viewer.seek(tick);
    await viewer.click("Take over");
    await viewer.press("Space", "KeyP");
    await viewer.click("Give up");
    await link(viewer, "Watch").waitFor();
    assert.equal(await viewer.button("Challenge a friend").count(), challenges);
    await viewer.click("Back to the replay");
    while (await viewer.page.evaluate(() => history.state));
  }
});

scenario("the viewer offers a long game as a file, which the program and the page both open", async ({ visit }) => {
  const long = bot("24x24", 7);
  const viewer = await Viewer.open(visit, long.replay);
  const file = await savedFile(viewer);
  assert.deepEqual(verify(file), long);

  const { page } = await visit("replays");
  await page.getByLabel("Open a file").setInputFiles(file);
  assert.equal(await (await Viewer.on(page)).ticks(), verify(file).ticks);
});

scenario.quick("a race has the replay's food, and a ghost that keeps step", async ({ visit }) => {
  const viewer = await Viewer.open(visit, WON.replay);
  const start = await position(viewer);
  await link(viewer, "Race").click();
  await viewer.button("Start").waitFor();
  await viewer.expect({ state: "ready", ...start });

  const ghost = () => viewer.page.locator(".ghost .shade").evaluateAll((all) => all.map(({ style }) => style.gridArea).join());
  const before = await ghost();
  await viewer.steer("R");
  await viewer.wait(10 * TICK);
  await viewer.expect({ state: "over" });
  assert.notEqual(await ghost(), before);
  await assertNoBest(viewer);

  await viewer.click("Play again");
  await viewer.expect(start);
  assert.equal(await ghost(), before);
});

scenario("the ghost's score is the replay's at the same tick", async ({ open }) => {
  const moves = "RDLLLUUURRRDLLDRRR";
  const game = await open(SMALL);
  await game.steer(moves);
  await link(game, "Watch").click();
  await link(game, "Race").click();
  await game.button("Start").waitFor();
  for (let ticks = 1; ticks <= moves.length; ticks++) {
    await game.steer(moves[ticks - 1]);
    const { score } = run("4x4", 7, moves.slice(0, ticks));
    assert.equal(await game.page.locator("[data-ghost-score]").textContent(), String(score));
    await game.expect({ score });
  }
});

/** The same code with a later format and a sound checksum. */
function newer(code) {
  const bytes = Buffer.from(code, "base64url");
  bytes[0] += 1;
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return bytes.toString("base64url");
}

scenario("damaged, cut-off and newer codes say what is wrong, and a sound one then plays", async ({ visit }) => {
  const code = WON.replay;
  const complaints = [
    [code.slice(0, 20) + (code[20] === "A" ? "B" : "A") + code.slice(21), /damaged/],
    [newer(code), /newer version/],
    [code.slice(0, -8), /cut off/],
  ];
  for (const route of ["replay", "race"]) {
    const game = await visit("replays");
    for (const [bad, complaint] of complaints) {
      await game.page.evaluate((hash) => (location.hash = hash), `#/${route}/${bad}`);
      await game.page.getByRole("alert").filter({ hasText: complaint }).waitFor();
      assert.equal(await game.root.count(), 0);
    }
    await game.page.evaluate((hash) => (location.hash = hash), `#/${route}/${code}`);
    await game.root.waitFor();
    assert.equal(await game.alerts(), "");
  }
});

const STILL = { realClock: true, reducedMotion: "reduce" };
scenario("axe finds nothing on the pages of replays", STILL, async ({ open }) => {
  const game = await open(SMALL);
  await game.loseWith(1);
  const pages = [
    ["replays", "a[href*='/replay/']"],
    [`replay/${WON.replay}`, "[type=range]"],
    [`race/${WON.replay}`, "[data-ghost-score]"],
    ["replay/AAAA", "[role=alert]:has-text('damaged')"],
    ["watch?speed=2000", "[data-state=running]"],
  ];
  const found = [];
  for (const [route, landmark] of pages) {
    await game.page.evaluate((hash) => (location.hash = hash), `#/${route}`);
    await game.page.locator(route === "replays" ? ".document" : "main").locator(landmark).first().waitFor();
    found.push(...(await violations(game.page)).map((violation) => `${route.slice(0, 12)}: ${violation}`));
  }
  assert.deepEqual(found, []);
});

scenario("a link opens at its tick, and End or a button goes to the end", async ({ visit }) => {
  const { replay, ticks } = bot("6x6", 7, "greedy");
  const game = await visit(`replay/${replay}?tick=${ticks - 1}`);
  const isAt = (tick) => game.page.getByText(`${tick} / ${ticks}`, { exact: true }).waitFor();
  await isAt(ticks - 1);
  await game.wait(2000);
  await game.expect({ state: "paused" });
  await game.press("End");
  await game.expect({ state: "over" });
  await game.press("Home");
  await isAt(0);
  await game.click("Skip to the end");
  await isAt(ticks);
  for (const [asked, tick] of [[3, 3], [999_999, ticks]]) {
    await game.follow(`replay/${replay}?tick=${asked}`);
    await isAt(tick);
  }
  await game.follow(`replay/${replay}?tick=last`, ".notice");
  assert.match(await game.alerts(), /“last” is not a valid tick/);
});
