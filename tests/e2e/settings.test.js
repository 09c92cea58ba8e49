// The settings act on the game in view, and take nothing away from it.
import assert from "node:assert/strict";
import { Editor } from "./support/editor.js";
import { SMALL } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { STAGES } from "./support/journey.js";
import { run } from "./support/program.js";
import { link } from "./support/viewer.js";

const hash = ({ page }) => page.evaluate(() => location.hash);
const closed = ({ page }) => page.locator("dialog[open]").waitFor({ state: "detached" });
const pick = ({ page }, name, value) => page.locator(`.pick [name=${name}][value="${value}"]`).check();

/** Does something that goes back a step in the history, and waits until it has. */
async function stepBack({ page }, act = () => page.goBack()) {
  const popped = await page.evaluateHandle(() => [new Promise((done) => addEventListener("popstate", () => done()))]);
  await act();
  await popped.evaluate(([promise]) => promise);
}

scenario("Back closes the settings, and keeps the page and what was chosen", async ({ open }) => {
  const game = await open("size=4x4&speed=turn");
  await game.openSettings();
  await pick(game, "size", "6x6");
  await pick(game, "lang", "es");
  await stepBack(game);
  await closed(game);
  await game.expect({ size: "6x6" });
  assert.equal(await hash(game), "#/?speed=turn");
});

scenario("a dialog leaves no step in the history, however it is closed", async ({ open }) => {
  const game = await open();
  await game.go("Journey");
  for (const close of [() => game.click("Done"), () => game.press("Escape"), () => game.page.goBack()]) {
    for (const name of ["Settings", "More"]) {
      await game.click(name);
      await stepBack(game, close);
      await closed(game);
      assert.equal(await hash(game), "#/journey");
    }
  }
  await game.go("Editor");
  for (const before of ["#/journey", ""]) {
    await stepBack(game);
    assert.equal(await hash(game), before);
  }
});

scenario("Back closes the X-ray's source", async ({ open }) => {
  const game = await open();
  await game.follow("xray", ".xray");
  await game.page.locator(".part button + button").first().click();
  await stepBack(game);
  await closed(game);
  assert.equal(await hash(game), "#/xray");
});

scenario("a mode chosen during a trial changes that trial alone", async ({ visit }) => {
  const editor = await Editor.open(visit);
  const { game, page } = editor;
  await editor.field.fill("edges: wrap\n......\n..p...\n......\n......");
  await game.openSettings();
  assert.equal(await page.locator(".pick [name=edges], .pick [name=size]").count(), 0);
  await stepBack(game);
  for (const foods of [3, 5]) {
    await game.click("Play");
    await game.root.waitFor();
    assert.equal(await page.locator(".scene.wrap td.food").count(), 1);
    await game.openSettings();
    assert.ok(await page.locator(".pick [name=edges]").isChecked());
    await pick(game, "foods", foods);
    await stepBack(game);
    assert.equal(await page.locator(".scene.wrap td.food").count(), foods);
    await stepBack(game, () => game.click("Back to the editor"));
  }
  assert.equal((await game.storage())["gamebox.settings"], undefined);
});

const GIVEN_UP = {
  Snake: [`?${SMALL}`, "ArrowUp"],
  Tiles: ["tiles?seed=7", "KeyK"],
  "a stage": ["journey/1?speed=turn", "ArrowUp"],
  "a race": [`race/${run("8x8", 7, "RRUU").replay}`, "ArrowUp"],
};

for (const [name, [route, key]] of Object.entries(GIVEN_UP)) {
  scenario(`${name} that was given up stays so through the settings`, async ({ visit }) => {
    const game = await visit(route);
    await game.root.waitFor();
    await game.press("Space", key);
    await game.wait(200);
    await game.press("KeyP");
    await game.click("Give up");
    const card = await game.card.innerText();
    assert.match(card, /You gave up/);
    await game.openSettings();
    for (const language of ["es", "en"]) await pick(game, "lang", language);
    if (await game.page.locator(".pick [name=speed]").count()) {
      for (const speed of ["300", "turn"]) await pick(game, "speed", speed);
    }
    await game.click("Done");
    assert.deepEqual([await game.root.getAttribute("data-state"), await game.card.innerText()], ["over", card]);
  });
}

scenario("the X-ray does not step on in a game that was given up", async ({ open }) => {
  const game = await open(SMALL);
  await game.steer("U");
  await game.press("KeyP");
  await game.click("Give up");
  const shown = await game.read();
  await game.followWithOptions("xray", ".xray");
  await game.click("Step forward");
  await game.expect(shown);
});

scenario("Try it slower stays chosen, with its paused game", async ({ open }) => {
  const game = await open();
  await game.steer("U");
  await game.wait(3000);
  await link(game, "Try it slower").click();
  await game.page.locator("[data-state=ready]").waitFor();
  await game.steer("U");
  await game.wait(2 * 300);
  await game.press("KeyP");
  await stepBack(game, () => game.go("Play"));
  await game.reload();
  await game.expect({ state: "paused", head: "2,3" });
  assert.equal(await hash(game), "#/");
});

scenario("the mode of Tiles that an end card suggests stays chosen", async ({ visit }) => {
  const game = await visit("tiles?seed=7");
  await game.click("Start");
  await game.press("KeyD", "KeyD", "KeyF");
  await game.card.locator(".onward").click();
  assert.equal((await game.storage())["gamebox.settings"], "1:mode=classic");
});

for (const locale of ["en", "zh", "es"]) {
  scenario(`no word touches the border of its tile at 320 px, in ${locale}`, { ...PHONE, viewport: { width: 320, height: 568 }, locale }, async ({ open }) => {
    const game = await open();
    for (const [route, landmark] of [["", ".board"], ["tiles", ".tiles"], ["duel", ".rivals"], [STAGES[0].route, ".trail"]]) {
      await game.follow(route, landmark);
      await game.openSettings();
      const cramped = await game.page.locator(".pick:visible").evaluateAll((tiles) => tiles.filter((tile) => {
        const words = document.createRange();
        words.selectNodeContents(tile.lastElementChild);
        return tile.clientWidth - words.getBoundingClientRect().width < 5;
      }).map((tile) => tile.innerText));
      assert.deepEqual(cramped, []);
      await stepBack(game);
    }
  });
}
