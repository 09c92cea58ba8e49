import assert from "node:assert/strict";
import { BEAT, SMALL } from "./support/game.js";
import { scenario } from "./support/harness.js";

const foods = async (game) => (await game.read()).food.split(" ").length;

scenario("wrapping edges lead to the other side", async ({ open }) => {
  const game = await open(`${SMALL}&edges=wrap`);
  await game.steer("RR");
  await game.expect({ state: "running", head: "0,2" });
  await game.steer("DD");
  await game.expect({ state: "running", head: "0,0" });
});

scenario("a peaceful snake waits at the wall, and an eaten food is replaced", async ({ open }) => {
  const game = await open(`${SMALL}&peaceful=on&foods=3`);
  assert.equal(await foods(game), 3);
  await game.steer("RRR");
  await game.expect({ state: "running", head: "3,2" });
  await game.tour(({ score }) => score >= 2);
  assert.equal(await foods(game), 3);
});

scenario("speed-up shortens the tick once the snake has eaten", async ({ open }) => {
  const TICK = 1000;
  const heads = {};
  for (const speedUp of ["off", "on"]) {
    const game = await open(`size=4x4&seed=7&foods=5&edges=wrap&speed=${TICK}&speed-up=${speedUp}`);
    const [column, row] = (await game.read()).food.split(" ").find((cell) => /^[03],/.test(cell)).split(",");
    await game.click("Start");
    await game.wait(BEAT);
    // Runs down the food's column, which wraps, so that both games eat the same.
    for (let step = 0; step < 3 && !(await game.read()).head.startsWith(column); step++) await game.wait(TICK);
    await game.steer("D");
    for (let step = 0; step < 4 && (await game.read()).score === 0; step++) await game.wait(TICK);
    assert.ok((await game.read()).score > 0, `the food at ${column},${row} is eaten`);
    const before = (await game.read()).head;
    await game.wait(TICK - 10);
    heads[speedUp] = (await game.read()).head === before ? "waiting" : "moved";
    await game.page.close();
  }
  assert.deepEqual(heads, { off: "waiting", on: "moved" });
});

scenario("modes chosen in the settings combine and are kept", async ({ open }) => {
  const game = await open(SMALL);
  await game.choose({ edges: "wrap", foods: "5", "speed-up": "on", peaceful: "on" });
  await game.reload();
  assert.equal(await foods(game), 5);
  await game.steer("RR");
  await game.expect({ state: "running", head: "0,2" });
  await game.choose({ foods: "1" });
  assert.equal(await foods(game), 1);
});

scenario("each combination of modes has its own best", async ({ open }) => {
  const game = await open(SMALL);
  const best = await game.loseWith(2);
  await game.choose({ foods: "3" });
  await game.expect({ best: 0 });
  await game.choose({ foods: "1" });
  await game.expect({ best });
});

scenario("each bad mode gets a message and the default", async ({ open }) => {
  const game = await open(`${SMALL}&edges=round&foods=2&speed-up=much&peaceful=maybe`);
  for (const name of [/edges/i, /foods/i, /speed-up/i, /peaceful/i]) assert.match(await game.alerts(), name);
  assert.equal(await foods(game), 1);
  await game.steer("RR");
  await game.expect({ state: "over" });
});
