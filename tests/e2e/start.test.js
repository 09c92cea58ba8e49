// The first moments of a round, and its last.
import assert from "node:assert/strict";
import { BEAT, HOLD, LATE_TAP, SMALL, TICK } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { verify } from "./support/program.js";
import { Tiles } from "./support/tiles.js";
import { link } from "./support/viewer.js";

/** From Start until the head is in the last column of the classic board. */
const RUN_UP = BEAT + 6 * TICK;
const coach = (game) => game.page.locator(".coach").allInnerTexts();

async function held(open) {
  const game = await open("seed=7");
  await game.click("Start");
  await game.wait(RUN_UP);
  return game;
}

for (const [device, options, advice] of [["keyboard", {}, /arrow key/], ["phone", PHONE, /Swipe/]]) {
  scenario(`an unsteered snake waits three seconds at the wall, and says how to steer by ${device}`, options, async ({ open }) => {
    const game = await held(open);
    assert.match((await coach(game)).join(), advice);
    await game.wait(HOLD - 1);
    await game.expect({ state: "running", head: "9,5" });
    await game.wait(1);
    await game.expect({ state: "over" });
    assert.equal(verify(await link(game, "Watch").getAttribute("href")).ticks, 8, "the wait is no tick");
  });
}

scenario("a turn ends the wait, and after it no wall waits until the next round", async ({ open }) => {
  const game = await held(open);
  await game.steer("L");
  await game.wait(HOLD - 1);
  await game.expect({ state: "running", head: "9,5" });
  await game.steer("D");
  assert.deepEqual(await coach(game), []);
  await game.wait(5 * TICK);
  await game.expect({ state: "over", head: "9,9" });
  await game.again();
  await game.wait(RUN_UP + HOLD - 1);
  await game.expect({ state: "running", head: "9,5" });
});

scenario("the wait begins again after a pause or a reload", async ({ open }) => {
  const game = await held(open);
  for (const interrupt of [() => game.press("KeyP"), () => game.reload()]) {
    await interrupt();
    await game.click("Resume");
    await game.wait(BEAT + HOLD - 1);
    await game.expect({ state: "running", head: "9,5" });
  }
});

scenario("a first-ever game has its food straight ahead, and later ones have it anywhere", async ({ open }) => {
  const game = await open();
  const foods = async () => {
    const seen = [];
    for (let load = 0; load < 8; load++) {
      await game.reload();
      seen.push((await game.read()).food);
    }
    return seen;
  };
  for (const food of await foods()) assert.match(food, /^[5-8],5$/);
  await game.click("Start");
  await game.wait(RUN_UP + HOLD);
  assert.ok((await game.read()).score > 0);
  assert.ok((await foods()).some((food) => !food.endsWith(",5")));
});

scenario("a paused game can be given up: its score counts, and it does not come back", async ({ open }) => {
  const game = await open(SMALL);
  await game.tour(({ score }) => score === 2);
  await game.press("KeyP");
  await game.click("Give up");
  await game.expect({ state: "over", best: 2 });
  assert.match(await game.card.innerText(), /You gave up/);
  assert.equal(verify(await link(game, "Watch").getAttribute("href")).score, 2);
  await game.reload();
  await game.expect({ state: "ready", score: 0, best: 2 });
});

const card = (game) =>
  game.card.evaluate((card) => ["h2", "[data-result]", ".outcome span", ".cause"].map((part) => card.querySelector(part).textContent));

scenario("the end card sets the score against the best, with one main button", async ({ open }) => {
  const game = await open(SMALL);
  const first = await game.loseWith(1);
  assert.deepEqual(await card(game), ["New best!", `${first}`, "", "You hit the wall"]);
  await game.again();
  const second = await game.loseWith(first + 1);
  assert.deepEqual(await card(game), ["New best!", `${second}`, `Best was ${first}\nYour average is 3`, "You hit the wall"]);
  assert.ok(await game.page.locator(".confetti i").count());
  await game.again();
  await game.loseWith(1);
  assert.deepEqual(await card(game), ["Game over", `${first}`, `Best ${second}\nYour average is 2`, "You hit the wall"]);
  assert.equal(await game.page.locator(".confetti i").count(), 0);
  assert.deepEqual(await game.card.locator(".primary").allInnerTexts(), ["Play again"]);
});

scenario("the next step suits the game: slower, a level, the next level", async ({ open }) => {
  const game = await open("size=6x6&seed=7");
  const crash = () => game.steer("U").then(() => game.wait(8000));
  await crash();
  await link(game, "Try it slower").click();
  await game.page.locator("[data-state=ready]").waitFor();
  await game.steer("R");
  await game.wait(299);
  await game.expect({ size: "6x6", head: "2,3" });
  await crash();
  assert.equal(await link(game, "Try the journey").getAttribute("href"), "#/journey");
  await game.follow("?level=05-pillars&speed=300", ".title");
  assert.equal(await game.page.locator(".title").innerText(), "Pillars");
  await crash();
  await link(game, "Next level").click();
  await game.page.locator(".title", { hasText: "Paper Trail" }).waitFor();
});

scenario("Tiles says how to set off, can be given up, and ends on the same card", async ({ visit }) => {
  const game = await Tiles.open(visit);
  await game.click("Start");
  await game.wait(10_000);
  assert.match((await coach(game)).join(), /key/);
  await game.aim();
  assert.deepEqual(await coach(game), []);
  await game.press("KeyP");
  await game.click("Give up");
  assert.deepEqual(await card(game), ["New best!", "1", "", "You gave up"]);
  await link(game, "Try Classic").click();
  await game.button("Classic").and(game.page.locator("[aria-pressed=true]")).waitFor();
});

scenario("a late tap on the pad does not press what the end card has put there", { ...PHONE, reducedMotion: "reduce" }, async ({ open }) => {
  const game = await open(SMALL);
  await game.loseWith(1);
  const { x, y } = await link(game, "Try the journey").boundingBox();
  await game.page.touchscreen.tap(x + 20, y + 20);
  assert.doesNotMatch(game.page.url(), /journey/);
  await game.wait(LATE_TAP);
  await game.page.touchscreen.tap(x + 20, y + 20);
  await game.page.locator(".world").first().waitFor();
});

scenario("a peaceful snake is in no danger, so it is not held", async ({ open }) => {
  const game = await open("peaceful=on&seed=7");
  await game.click("Start");
  await game.wait(RUN_UP + TICK);
  assert.deepEqual(await coach(game), []);
});

scenario("on a phone the end card leaves the crash in view, wherever it is", { ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" }, async ({ open }) => {
  const game = await open("speed=turn&seed=7");
  for (const moves of ["UUUUUU", "RRRRRRRR", "DRRRRRRRR", "DDRRRRRRRR", "DDDDD"]) {
    await game.steer(moves);
    const [card, head] = [await game.card.boundingBox(), await game.page.locator("td.head").boundingBox()];
    assert.ok(head.y + head.height <= card.y || card.y + card.height <= head.y, moves);
    await game.again();
  }
});
