// Each key and touch goes to what it was meant for.
import assert from "node:assert/strict";
import { Daily, MockServer } from "./support/daily.js";
import { Duel } from "./support/duel.js";
import { Editor } from "./support/editor.js";
import { centre, finger } from "./support/finger.js";
import { BEAT, LATE_TAP, SMALL, TICK } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { bot } from "./support/program.js";
import { Tiles } from "./support/tiles.js";
import { Viewer } from "./support/viewer.js";

const WON = bot("6x6", 7);
const focused = (game, name) => game.button(name).and(game.page.locator(":focus")).waitFor();

async function fingers({ page }) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

scenario("another language leaves the form and its focus in place, and no key passes a dialog", async ({ open }) => {
  const game = await open();
  await game.openSettings();
  await game.page.getByLabel("English").focus();
  await game.press("ArrowLeft");
  await game.page.getByRole("dialog", { name: "Ajustes" }).getByLabel("Español").and(game.page.locator(":focus")).waitFor();
  await game.page.evaluate(() => document.activeElement.blur());
  await game.press("ArrowUp", "Space");
  await game.expect({ state: "ready" });
});

for (const mode of ["arcade", "classic", "zen"]) {
  scenario(`a double click on Start or Resume starts ${mode} tiles`, async ({ visit }) => {
    const game = await Tiles.open(visit, mode);
    await game.button("Start").dblclick();
    await game.expect({ state: "running", score: 0 });
    await game.wait(BEAT);
    await game.clickOn(".cell.black", 0);
    await game.press("KeyP");
    await game.button("Resume").dblclick();
    await game.expect({ state: "running", score: 1 });
  });
}

scenario("a click on Play again just after the end leaves the result", async ({ open }) => {
  const game = await open(SMALL);
  const score = await game.loseWith(1);
  await game.button("Play again").click({ force: true });
  await game.expect({ state: "over", score });
});

async function doubleTap(game, name) {
  const { x, y } = await centre(game.page.locator(":is(button, a):visible", { hasText: name }).first());
  for (let taps = 0; taps < 2; taps++) await game.page.touchscreen.tap(x, y);
  await game.wait(LATE_TAP);
  const isTaken = await game.page.evaluate(([x, y]) => Boolean(document.elementFromPoint(x, y).closest("button")), [x, y]);
  assert.ok(isTaken, "another button has taken its place");
}

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" };

scenario("a double tap does not press what takes its button's place, on the pad or on a card", STILL_PHONE, async ({ open }) => {
  const game = await open("level=05-pillars&speed=turn&bricks=on");
  const { head } = await game.read();
  await doubleTap(game, "Start");
  await game.expect({ state: "running", head });
  await game.steer("R");
  await game.press("KeyP");
  const paused = await game.read();
  await doubleTap(game, "Resume");
  await game.expect({ ...paused, state: "running" });
  await game.openSettings();
  await doubleTap(game, "Done");
  await game.expect(paused);
});

scenario("a double click on Give up leaves the result", { reducedMotion: "reduce" }, async ({ open }) => {
  const game = await open(SMALL);
  await game.steer("U");
  await game.press("KeyP");
  await game.button("Give up").click();
  // The second half, wherever the new card has put its link.
  const { x, y } = await centre(game.card.locator(".onward"));
  await game.page.mouse.move(x, y);
  await game.page.mouse.down({ clickCount: 2 });
  await game.page.mouse.up({ clickCount: 2 });
  await game.expect({ state: "over" });
});

const ENDINGS = {
  Snake: async (visit) => {
    const game = await visit(`?${SMALL}`);
    await game.root.waitFor();
    await game.steer("UUU");
    return game;
  },
  Tiles: async (visit) => {
    const game = await Tiles.open(visit);
    await game.aim();
    await game.aim(1);
    return game;
  },
  "a duel": async (visit) => {
    const game = await Duel.open(visit, "duel?rival=easy&speed=turn&size=10x10&seed=7");
    await game.steer("U".repeat(10));
    return game;
  },
};

for (const [name, end] of Object.entries(ENDINGS)) {
  scenario(`a finger that lands just after the end of ${name} presses nothing, however late it lifts`, STILL_PHONE, async ({ visit }) => {
    const game = await end(visit);
    const [address, touch] = [game.page.url(), await finger(game)];
    await game.wait(600);
    for (const control of await game.card.locator("a, button, input:visible").all()) {
      await control.tap();
      assert.equal(await control.and(game.page.locator(":focus")).count(), 0);
    }
    await touch.down(await centre(game.card.locator(".primary")));
    await game.wait(LATE_TAP);
    await touch.up();
    await game.expect({ state: "over" });
    assert.equal(game.page.url(), address);
    await game.card.locator(".primary").tap();
    await game.expect({ state: "running" });
  });
}

scenario("HJKL steer, and so does the number pad with Num Lock on", async ({ open }) => {
  const game = await open("speed=turn");
  await game.press("KeyK", "KeyL", "KeyL", "KeyJ", "KeyJ", "KeyH");
  await game.expect({ head: "3,6" });
  const session = await game.page.context().newCDPSession(game.page);
  for (const [key, head] of [["2", "3,7"], ["4", "2,7"], ["8", "2,6"], ["8", "2,5"], ["6", "3,5"]]) {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code: `Numpad${key}` });
    await game.expect({ head });
  }
});

scenario("a palm that lands does not lose the swipe", PHONE, async ({ open }) => {
  const game = await open("speed=turn");
  await game.button("Start").tap();
  const touch = await fingers(game);
  const palm = { id: 1, x: 300, y: 150 };
  await touch("touchStart", { id: 0, x: 100, y: 300 });
  await touch("touchStart", { id: 0, x: 100, y: 300 }, palm);
  for (const y of [280, 250, 220]) await touch("touchMove", { id: 0, x: 100, y }, palm);
  await touch("touchEnd");
  await game.expect({ head: "2,4" });
});

scenario("a pinch zooms the editor and paints nothing, and Zoom makes small cells larger", PHONE, async ({ visit }) => {
  const editor = await Editor.open(visit);
  const [before, { x, y }, touch] = [await editor.text(), await editor.centre(5, 4), await fingers(editor)];
  await touch("touchStart", { id: 0, x, y });
  assert.notEqual(await editor.text(), before);
  await touch("touchStart", { id: 0, x, y }, { id: 1, x: x + 30, y });
  for (let apart = 10; apart < 120; apart += 10) await touch("touchMove", { id: 0, x: x - apart, y }, { id: 1, x: x + 30 + apart, y });
  await touch("touchEnd");
  assert.equal(await editor.text(), before);
  assert.ok((await editor.page.evaluate(() => visualViewport.scale)) > 1.5);

  const large = await Editor.open(visit);
  for (const side of ["Width", "Height"]) await large.resize(side, 64);
  for (const zoom of ["Zoom 1×", "Zoom 2×"]) await large.game.click(zoom);
  assert.ok((await large.cell(0, 0).boundingBox()).width > 20);
  await large.cell(50, 50).click();
  assert.equal((await large.drawing())[50][50], "x");
});

scenario("the viewer plays on through a change of speed, and Space plays after a click on Step", async ({ visit }) => {
  const viewer = await Viewer.open(visit, WON.replay);
  await viewer.click("Step forward");
  await viewer.press("Space");
  await viewer.expect({ state: "running" });
  await viewer.page.getByLabel("Playback speed").focus();
  await viewer.press("ArrowDown");
  await viewer.wait(2 * TICK);
  await viewer.expect({ state: "running" });
  assert.equal(await viewer.tick(), 5);
});

scenario("the way back from a trial still works after a reload in one", async ({ visit }) => {
  const { game, page } = await Editor.open(visit);
  await game.click("Play");
  await page.reload();
  await game.click("Play");
  const popped = page.evaluate(() => new Promise((done) => addEventListener("popstate", () => done())));
  await game.click("Back to the editor");
  await popped;
  assert.equal(await game.root.count(), 0);
});

for (const [route, button] of [["editor", "Play"], ["daily/2029-12-31", "Practise"], [`replay/${WON.replay}`, "Take over"]]) {
  scenario(`Back from ${button} returns to where it began, with the focus`, async ({ open, context }) => {
    await MockServer.on(context, { past: { "2029-12-31": [] } });
    const game = new Daily((await open()).page);
    await game.follow(route, "main:visible");
    for (const back of [() => game.page.goBack(), () => game.page.getByRole("button", { name: /^Back/ }).click()]) {
      await game.click(button);
      await focused(game, "Start");
      await back();
      await focused(game, button);
      while (await game.page.evaluate(() => history.state));
    }
    await game.page.goBack();
    assert.equal(new URL(game.page.url()).hash, "");
  });
}
