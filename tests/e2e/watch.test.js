// Watching a pilot.
import assert from "node:assert/strict";
import { BEAT } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { bot, verify } from "./support/program.js";
import { link, position } from "./support/viewer.js";

const WON = bot("6x6", 7);

scenario("the computer plays at once with the chosen pilot, and leaves no record", async ({ open }) => {
  const game = await open();
  await game.go("Learn");
  await game.page.getByRole("link", { name: /^Watch the computer play/ }).click();
  await game.page.getByLabel("Pilot").waitFor();
  await game.expect({ state: "running" });

  await game.page.evaluate(() => (location.hash = "#/watch?size=6x6&speed=30&seed=7&pilot=safe"));
  await game.page.locator("tr:nth-child(6):last-child").waitFor();
  await game.wait(BEAT + 30 * (WON.ticks + 2));
  await game.expect({ state: "won", score: WON.score });

  await game.page.getByLabel("Pilot").selectOption("greedy");
  await game.page.locator("[data-state=running]").waitFor();
  await game.wait(BEAT + 30 * WON.ticks);
  await game.expect({ state: "over" });
  assert.deepEqual(Object.keys(await game.storage()).filter((key) => /best|recent/.test(key)), []);
});

async function watch(visit, options) {
  const game = await visit(`watch?${options}`);
  await game.page.locator("[data-state=running]").waitFor();
  await game.wait(BEAT);
  return game;
}

scenario.quick("the speed changes, up to the end, and the game stays the same one", async ({ visit }) => {
  const flown = bot("10x10", 7, "swift");
  const game = await watch(visit, "speed=200&seed=7&pilot=swift");
  await game.wait(200 * 20);
  const before = await position(game);
  await game.click("16×");
  await game.expect({ state: "running" });
  assert.deepEqual(await position(game), before);
  await game.wait(200 * 20);
  assert.ok((await position(game)).score > before.score + 20);

  await game.click("Skip to the end");
  await game.wait(100);
  await game.expect({ state: "won", score: flown.score });
  const shown = await link(game, "Watch").getAttribute("href");
  assert.equal(verify(shown).ticks, flown.ticks);
  assert.equal(await game.page.getByRole("button", { name: "1×", exact: true }).getAttribute("aria-pressed"), "true");
});

scenario("the switch draws the plan, from the head to the food", async ({ visit }) => {
  const game = await watch(visit, "speed=200&seed=7&pilot=swift");
  assert.equal(await game.page.locator(".plan").count(), 0);
  await game.page.getByRole("switch", { name: "Plan" }).press("Space");
  for (let tick = 0; tick < 30; tick++) {
    const points = (await game.page.locator(".plan path").getAttribute("d")).match(/\d+\.5 \d+\.5/g);
    const middle = (cell) => game.page.locator(cell).evaluate((td) => `${td.cellIndex}.5 ${td.parentNode.rowIndex}.5`);
    assert.deepEqual([points[0], points.at(-1)], [await middle("td.head"), await middle("td.food")]);
    await game.wait(200);
  }
  await game.expect({ state: "running" });
});

scenario("a pilot that has stopped eating ends the show, and says so", async ({ visit }) => {
  const game = await watch(visit, "level=11-switchback&seed=0");
  await game.click("Skip to the end");
  await game.wait(1000);
  await game.expect({ state: "over" });
  assert.equal(await game.page.locator(".cause").textContent(), "The computer is going in circles");
  await game.click("Play again");
  await game.wait(BEAT + 1000);
  await game.expect({ state: "running" });
});

scenario("the pause card leaves the food in view, in either half of the board, and Resume plays on", { reducedMotion: "reduce" }, async ({ visit }) => {
  const game = await watch(visit, "speed=200&seed=7&pilot=swift");
  for (const rows of [/,[0-2]$/, /,[7-9]$/]) {
    while (!rows.test((await game.read()).food)) await game.wait(200);
    await game.click("Pause");
    const paused = await position(game);
    await game.wait(10_000);
    await game.expect({ state: "paused", ...paused });
    const [card, food] = [await game.card.boundingBox(), await game.page.locator("td.food").boundingBox()];
    assert.ok(food.y + food.height <= card.y || card.y + card.height <= food.y, `the food at ${paused.food}`);
    assert.equal(await link(game, "Watch").count(), 0, "there is no replay before the end");
    await game.click("Resume");
    await game.wait(BEAT);
    await game.expect({ state: "running" });
    assert.notEqual((await game.read()).head, paused.head);
  }
});
