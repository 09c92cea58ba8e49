// The duel on one device.
import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { COUNT, Duel } from "./support/duel.js";
import { ECHO, TICK } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { verify } from "./support/program.js";

const STILL = { reducedMotion: "reduce" };

/** Starts a round in which only `keys` are pressed, and lets it end. */
async function round(duel, ...keys) {
  await duel.press("Space", ...keys);
  await duel.wait(COUNT + 14 * TICK + ECHO);
}

scenario.quick("two people play a match on one keyboard, and a rematch is one press", STILL, async ({ visit }) => {
  const duel = await Duel.open(visit, "duel?seed=7");
  await duel.expect({ state: "ready", size: "16x16", heads: "2,7 13,8", lengths: [3, 3], score: "0–0" });
  assert.equal(await duel.root.getByRole("button").first().innerText(), "Start");
  await round(duel, "KeyW");
  await duel.expect({ state: "over", score: "0–1", headline: "Stripes wins the round", detail: "Spots hit the wall" });
  await round(duel);
  await duel.expect({ score: "0–1", headline: "A draw", detail: "Both hit the wall" });
  await round(duel, "ArrowDown");
  await round(duel, "KeyW");
  await round(duel, "KeyW");
  await duel.expect({ score: "1–3", headline: "Stripes wins the match" });
  await duel.click("Rematch");
  await duel.expect({ state: "running", score: "0–0", heads: "2,7 13,8" });
});

scenario("the count shows who is who, and each side has a turn queue of its own", STILL, async ({ visit }) => {
  const duel = await Duel.open(visit, "duel?seed=7");
  await duel.click("Start");
  assert.deepEqual((await duel.page.locator(".tag").allInnerTexts()).map((tag) => tag.replace(/\s+/g, " ")), ["Spots WASD", "Stripes Arrow keys"]);
  for (const number of ["3", "2", "1"]) {
    assert.equal(await duel.page.locator(".count").innerText(), number);
    await duel.wait(COUNT / 3);
  }
  await duel.expect({ heads: "3,7 12,8" });
  await duel.press("KeyW", "ArrowDown", "KeyA", "ArrowRight");
  await duel.wait(TICK);
  await duel.expect({ heads: "3,6 12,9" });
  await duel.wait(TICK);
  await duel.expect({ heads: "2,6 13,9" });
  assert.equal(await duel.page.locator(".tag").count(), 0);
});

scenario("a tick with no meal writes nothing outside the board, which would be laid out again", STILL, async ({ visit }) => {
  const duel = await Duel.open(visit, "duel?seed=7");
  await duel.click("Start");
  await duel.wait(COUNT + TICK);
  await duel.page.evaluate(() => {
    window.written = [];
    const note = (changes) => window.written.push(...changes.filter(({ target }) => !target.closest(".board")).map(({ target }) => target.outerHTML));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await duel.wait(2 * TICK);
  await duel.expect({ heads: "6,7 9,8", lengths: [3, 3] });
  assert.deepEqual(await duel.page.evaluate(() => window.written), []);
});

scenario.quick("two fingers steer at the same time, each on its own half", { ...PHONE, ...STILL }, async ({ visit, context }) => {
  const duel = await Duel.open(visit, "duel?seed=7");
  await duel.button("Start").tap();
  await duel.wait(COUNT);
  const session = await context.newCDPSession(duel.page);
  // The left finger strays over the middle, and still steers its own snake.
  const fingers = (far) => [{ id: 0, x: 190 + far / 4, y: 560 - far }, { id: 1, x: 300, y: 500 + far }];
  for (const [type, far] of [["touchStart", 0], ["touchMove", 30], ["touchMove", 60]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers(far) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await duel.wait(TICK);
  await duel.expect({ heads: "3,6 12,9" });
});

scenario("each head keeps the cell that the other's tail leaves in the same tick", STILL, async ({ visit }) => {
  const duel = await Duel.open(visit, "duel?size=5x4&speed=turn&seed=7");
  await duel.press("KeyD", "ArrowLeft", "KeyS", "ArrowUp");
  await duel.expect({ state: "running", heads: "3,2 1,1", lengths: [3, 3] });
});

scenario("the walls give warning, and then close in", STILL, async ({ visit }) => {
  const duel = await Duel.open(visit, "duel?speed=turn&seed=7");
  const laps = async (count) => {
    for (let lap = 0; lap < count; lap++) await duel.press("KeyW", "ArrowDown", "KeyA", "ArrowRight", "KeyS", "ArrowUp", "KeyD", "ArrowLeft");
  };
  await laps(34);
  assert.equal(await duel.page.locator(".closing").count(), 0);
  await laps(1);
  assert.ok(await duel.page.locator(".closing").isVisible());
  assert.match(await duel.root.locator("> [role=status]").textContent(), /walls close in: 20\. Spots: length 3\./);
  await laps(5);
  await duel.expect({ state: "running", walls: 60 });
});

scenario("the computer plays the second snake, and any key steers the first", STILL, async ({ visit }) => {
  const duel = await Duel.open(visit, "duel?seed=7");
  await duel.click("Hard");
  assert.match(duel.page.url(), /rival=hard/);
  await round(duel, "ArrowUp");
  await duel.expect({ score: "0–1", headline: "Computer wins the round" });
  assert.notEqual((await duel.read()).heads.split(" ")[1], "6,8");
  assert.doesNotMatch((await duel.storage())["gamebox.settings"] ?? "", /rival/);
});

scenario("a match outlasts a reload and a look at its replay, which the program verifies", STILL, async ({ visit }) => {
  const duel = await Duel.open(visit, "duel?seed=7");
  await round(duel, "KeyW");
  const ended = await duel.read();
  await duel.page.getByRole("link", { name: "Watch" }).click();
  await duel.page.locator(".viewer [type=range]").fill("8");
  await duel.expect({ state: "over", heads: ended.heads });
  assert.deepEqual([await duel.page.locator(".verdict").innerText(), await duel.page.getByRole("link", { name: "Race" }).count()], ["Stripes won", 0]);
  const { winner, lengths } = verify(duel.page.url());
  assert.deepEqual({ winner, lengths }, { winner: 2, lengths: ended.lengths });
  await duel.page.goBack();
  await duel.card.waitFor();
  await duel.expect(ended);
  await duel.press("Space");
  await duel.wait(COUNT + TICK);
  await duel.reload();
  await duel.expect({ state: "paused", score: "0–1", heads: "4,7 11,8" });
  await duel.click("New match");
  await duel.expect({ state: "ready", score: "0–0", heads: "2,7 13,8" });
});

scenario("Snake's saved size is not the duel's, and a bad rival is named", STILL, async ({ open }) => {
  const game = await open();
  await game.choose({ size: "6x6" });
  const duel = new Duel(game.page);
  await duel.follow("duel?rival=boss", "[data-game=duel]");
  await duel.expect({ size: "16x16" });
  assert.match(await duel.alerts(), /boss.*person \| easy \| normal \| hard/s);
  await duel.choose({ size: "20x20" });
  await duel.expect({ size: "20x20" });
  await game.follow("", "[data-game=snake]");
  await game.expect({ size: "6x6" });
});

scenario("on a static host a room says that it needs a server, and offers the other two ways", { realClock: true, expectedStatus: [404] }, async ({ visit }) => {
  for (const route of ["room", "room/00ff00ff"]) {
    const duel = new Duel((await visit(route)).page);
    await duel.page.getByRole("alert").getByText(/need a GameBox server/).waitFor();
    assert.deepEqual(await duel.page.locator(".message a").allInnerTexts(), ["Two on this device", "Play the computer"]);
    assert.deepEqual(await violations(duel.page), []);
  }
});

scenario("axe finds nothing in a duel, light or dark", { realClock: true, ...STILL }, async ({ visit }) => {
  for (const theme of ["light", "dark"]) {
    const duel = await Duel.open(visit, `duel?speed=turn&size=6x4&rival=easy&seed=7&theme=${theme}`);
    for (const keys of [[], ["Space"], ["ArrowUp", "ArrowUp"]]) {
      await duel.press(...keys);
      await duel.page.locator(".primary[aria-disabled=true]").waitFor({ state: "detached" });
      assert.deepEqual(await violations(duel.page), []);
    }
  }
});
