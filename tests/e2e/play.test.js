import assert from "node:assert/strict";
import { BEAT, ECHO, HOLD, SMALL, TICK } from "./support/game.js";
import { scenario } from "./support/harness.js";

scenario("the first screen is the board, the scores, Start and the controls", async ({ open }) => {
  const game = await open();
  await game.expect({ state: "ready", size: "10x10", score: 0, best: 0, head: "2,5", body: ["0,5", "1,5", "2,5"] });
  assert.match((await game.read()).food, /^\d,\d$/);
  assert.ok(await game.button("Start").isVisible());
  assert.match(await game.page.locator("body").innerText(), /arrow|WASD/i);
  assert.match(await game.page.title(), /snake/i);
  assert.equal(await game.page.getByRole("dialog").count(), 0);
  assert.equal(await game.button("Up").count(), 0);
  assert.equal(await game.alerts(), "");
});

scenario("Start waits a visible beat, then ticks every 180 ms", async ({ open }) => {
  const game = await open();
  await game.click("Start");
  await game.wait(BEAT - 1);
  await game.expect({ state: "running", head: "2,5" });
  assert.ok(await game.page.locator(".beat").isVisible());
  await game.wait(1);
  await game.expect({ head: "3,5" });
  assert.ok(await game.page.locator(".beat").isHidden());
  await game.wait(TICK - 1);
  await game.expect({ head: "3,5" });
  await game.wait(1);
  await game.expect({ head: "4,5" });
});

scenario("a direction skips the beat", async ({ open }) => {
  const game = await open();
  await game.click("Start");
  await game.steer("U");
  assert.ok(await game.page.locator(".beat").isHidden());
  await game.wait(TICK);
  await game.expect({ head: "2,4" });
});

scenario.quick("the wall ends the game, with the reason and the spot", async ({ open }) => {
  const game = await open("seed=7");
  await game.click("Start");
  await game.wait(BEAT + 6 * TICK + HOLD);
  await game.expect({ state: "over", head: "9,5" });
  assert.match(await game.card.innerText(), /You hit the wall/);
  const mark = await game.page.locator(".crash").boundingBox();
  const head = await game.page.locator("td.head").boundingBox();
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const [[markX, markY], [headX, headY]] = [centre(mark), centre(head)];
  assert.ok(Math.hypot(markX - headX, markY - headY) <= head.width, "the mark is beside the head");
  await game.again();
  await game.expect({ state: "running", score: 0, head: "2,5" });
  assert.ok(await game.page.locator(".crash").isHidden());
});

scenario("biting the tail ends the game", async ({ open }) => {
  const game = await open(SMALL);
  await game.tour(({ score, head }) => score >= 2 && head === "1,1");
  await game.steer("D");
  await game.expect({ state: "over" });
  assert.match(await game.card.innerText(), /You bit your own tail/);
  assert.ok(await game.page.locator(".crash").isVisible());
});

scenario.quick("a whole game is won, and food never lands on the snake", async ({ open }) => {
  const game = await open(SMALL);
  await game.click("Start");
  await game.tour(({ state, score, body, food }) => {
    assert.equal(body.length, 3 + score);
    assert.ok(!body.includes(food), `food on the snake at ${food}`);
    return state !== "running";
  });
  await game.expect({ state: "won", score: 13, best: 13, food: "" });
  assert.match(await game.card.innerText(), /You filled the board!/);
  await game.wait(ECHO);
  await game.press("Enter");
  await game.expect({ state: "running", score: 0, best: 13, body: ["0,2", "1,2", "2,2"] });
});

scenario("only a higher score is celebrated", async ({ open }) => {
  const game = await open(SMALL);
  const best = await game.loseWith(2);
  assert.match(await game.card.innerText(), /New best!/);
  await game.wait(ECHO);
  await game.press("KeyR");
  assert.equal(await game.loseWith(2), best, "the same seed and moves give the same score");
  assert.doesNotMatch(await game.card.innerText(), /New best!/);
  await game.expect({ best });
});

scenario("turn-based play takes one step a key press and ignores time", async ({ open }) => {
  const game = await open("speed=turn");
  await game.click("Start");
  await game.wait(10_000);
  await game.expect({ state: "running", head: "2,5" });
  await game.steer("RRU");
  await game.expect({ head: "4,4" });
  await game.steer("D");
  await game.expect({ state: "running", head: "4,4" });
});

for (const size of ["4x4", "64x64"]) {
  scenario(`a plain tick changes only the cells at the ends and the bulges, on ${size}`, async ({ open }) => {
    const game = await open(`size=${size}&speed=turn&seed=7`);
    await game.click("Start");
    await game.page.locator("table.board").evaluate((table) => {
      window.touched = new Set();
      new MutationObserver((records) => {
        for (const { target, addedNodes } of records) {
          // A new row counts against every cell in it.
          for (const element of [target, ...addedNodes].filter((node) => node instanceof Element)) {
            const cells = element === target ? [target.closest("td")] : [element.closest("td"), ...element.querySelectorAll("td")];
            for (const td of cells.filter((cell) => cell?.isConnected)) window.touched.add(td);
          }
        }
      }).observe(table, { subtree: true, attributes: true, childList: true, characterData: true });
    });
    const take = () => game.page.evaluate(() => [window.touched.size, window.touched.clear()][0]);
    const counts = [];
    if (size === "4x4") {
      let before = await game.read();
      while (before.state === "running") {
        const bulges = await game.page.locator("td[class*=bulge]").count();
        const after = await game.tour(({ head }) => head !== before.head);
        const count = await take();
        if (after.score === before.score) counts.push([count, bulges]);
        before = after;
      }
    } else {
      for (const move of "RURDDL") {
        await game.steer(move);
        counts.push([await take(), 0]);
      }
    }
    assert.ok(counts.length > 5 && counts.every(([count, bulges]) => count >= 2 && count <= 5 + bulges), `cells changed, and bulges: ${counts.join(" ")}`);
  });
}
