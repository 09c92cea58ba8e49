import assert from "node:assert/strict";
import { centre, finger } from "./support/finger.js";
import { BEAT, LATE_TAP, TICK } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";

scenario.quick("one stroke makes several turns before the finger lifts", PHONE, async ({ open }) => {
  const game = await open();
  await game.button("Start").tap();
  await game.wait(BEAT);
  const touch = await finger(game);
  await touch.down(await centre(game.page.locator("table.board")));
  for (const [dx, dy, head] of [[0, -70, "3,4"], [70, 0, "4,4"], [0, 70, "4,5"]]) {
    await touch.drag(dx, dy);
    await game.wait(TICK);
    await game.expect({ state: "running", head });
  }
});

scenario("in turn-based play a long swipe is one step", PHONE, async ({ open }) => {
  const game = await open("speed=turn");
  await game.button("Start").tap();
  const touch = await finger(game);
  await touch.down(await centre(game.page.locator("table.board")));
  await touch.drag(0, -150);
  await touch.up();
  await game.expect({ head: "2,4" });
});

scenario("a swipe beside the board steers, and nothing scrolls or zooms", PHONE, async ({ open }) => {
  const game = await open("speed=turn");
  // Gives the page somewhere to scroll to.
  await game.page.addStyleTag({ content: "html { min-height: 300vh }" });
  await game.button("Start").tap();
  const board = await game.page.locator("table.board").boundingBox();
  const touch = await finger(game);
  await touch.down({ x: board.x + 30, y: board.y + board.height + 12 });
  await touch.drag(0, -150);
  await touch.up();
  await game.expect({ head: "2,4" });
  assert.deepEqual(await game.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});

scenario.quick("every quick tap on the D-pad counts once", PHONE, async ({ open }) => {
  const game = await open("speed=turn");
  await game.button("Start").tap();
  const taps = [];
  for (const name of ["Up", "Up", "Right", "Right", "Down", "Left"]) taps.push(await centre(game.button(name)));
  for (const { x, y } of taps) await game.page.touchscreen.tap(x, y);
  await game.expect({ state: "running", head: "3,4" });
  assert.equal(await game.page.evaluate(() => visualViewport.scale), 1);
});

scenario("a second thumb counts while the first is still down", PHONE, async ({ open }) => {
  const game = await open("speed=turn");
  await game.button("Start").tap();
  const up = { id: 0, ...(await centre(game.button("Up"))) };
  const right = { id: 1, ...(await centre(game.button("Right"))) };
  const touch = await finger(game);
  await touch.send("touchStart", [up]);
  await touch.send("touchStart", [up, right]);
  await touch.up();
  await game.expect({ head: "3,4" });
});

scenario("the D-pad begins a game but does not restart one", PHONE, async ({ open }) => {
  const game = await open();
  const { x, y, width, height } = await game.button("Right").boundingBox();
  await game.button("Up").tap();
  await game.wait(6 * TICK);
  assert.equal(await game.button("Right").count(), 0, "the end card has its place");
  await game.page.touchscreen.tap(x + width / 2, y + height / 2);
  await game.expect({ state: "over", head: "2,0" });
  await game.wait(LATE_TAP);
  await game.button("Play again").tap();
  await game.expect({ state: "running", head: "2,5" });
});

scenario("the D-pad works without a pointer, as a screen reader presses it", PHONE, async ({ open }) => {
  const game = await open("speed=turn");
  await game.button("Start").tap();
  await game.button("Down").evaluate((button) => button.click());
  await game.expect({ head: "2,6" });
});
