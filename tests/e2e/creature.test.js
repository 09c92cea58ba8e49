import assert from "node:assert/strict";
import { FRAME_MS, stopAnimations, wind } from "../../scripts/film.js";
import { cover, GRAIN, leap, look, middle, strays } from "./support/creature.js";
import { Editor } from "./support/editor.js";
import { SMALL, TICK } from "./support/game.js";
import { scenario } from "./support/harness.js";

/** Lets `ms` pass for the game and for its animations, in one go or in `steps`. */
const pass = (game, ms, steps = 1) => wind(game.page, steps, ms / steps);

async function level(visit, text) {
  const { game, field } = await Editor.open(visit);
  await stopAnimations(game.page);
  await field.fill(text);
  await game.click("Play");
  await game.root.waitFor();
  return game;
}

async function classic(open, query) {
  const game = await open(query);
  await stopAnimations(game.page);
  return game;
}

const cells = (picture) => Object.entries(cover(picture)).filter(([, pixels]) => pixels > GRAIN ** 2 / 8).map(([cell]) => cell).sort();

for (const start of ["..c..", "ssc.."]) {
  scenario(`from ${start}, every frame of a seeded walk is one creature, close to the last`, async ({ visit }) => {
    const game = await level(visit, `edges: wrap\npeaceful: on\nfood: 3,1 1,2 0,0 4,3 2,2\n.....\n${start}\n.....\n.....`);
    let [seed, before] = [7, await look(game)];
    await game.steer("R");
    for (let tick = 0; tick < 16; tick++) {
      seed = (seed * 48271) % 2147483647;
      if (tick > 0) await game.steer("RDLU"[seed % 4]);
      for (let frame = 0; frame < 6; frame++) {
        await pass(game, TICK / 6);
        const now = await look(game);
        assert.ok(strays(now) < 6, `a stub at tick ${tick}`);
        const jump = leap(before, now);
        assert.ok(jump < 0.45, `a jump of ${jump} at tick ${tick}`);
        before = now;
      }
    }
    await game.press("KeyP");
    await pass(game, TICK);
    assert.deepEqual(cells(await look(game)), (await game.read()).body.sort(), "at rest it lies on the table's snake");
  });
}

scenario("it tapers, looks at the food, and opens its mouth near it", async ({ visit }) => {
  const game = await level(visit, "..........\nsssssc....\n..........\n..........\n.....f....");
  const far = await look(game);
  const widths = ["0,1", "2,1", "5,1"].map((cell) => cover(far)[cell]);
  assert.ok(widths[0] < 0.7 * widths[1] && widths[1] < widths[2], `${widths}`);
  assert.ok(middle(far, "pupil")[1] > middle(far, "white")[1] + 0.03);
  assert.equal(far.mouth.length, 0);
  await game.steer("D");
  await pass(game, 2 * TICK, 2);
  assert.ok((await look(game)).mouth.length > 20);
});

scenario("an accepted turn shows before its tick", async ({ open }) => {
  const game = await classic(open, "speed=2000&seed=7");
  const [, before] = middle(await look(game), "pupil");
  await game.steer("D");
  await pass(game, 4 * FRAME_MS);
  await game.expect({ head: "2,5" });
  assert.ok(middle(await look(game), "pupil")[1] > before + 0.08);
});

scenario("food stays until the head is there, and then swells the body further and further back", async ({ visit }) => {
  const game = await level(visit, "food: 0,2\nssssssc.f.....\n..............\n..............");
  await game.steer("R");
  await game.wait(2 * TICK);
  await game.expect({ score: 1, head: "8,0" });
  const scaleAt = (share) =>
    game.page.locator(".meal i").evaluate((fruit, time) => {
      const [swallow] = fruit.getAnimations();
      Object.assign(swallow, { currentTime: time }).pause();
      return getComputedStyle(fruit).scale;
    }, share * TICK);
  assert.deepEqual([await scaleAt(0.3), await scaleAt(1)], ["1", "0"]);
  const [meal, head] = await Promise.all([".meal", "td.head"].map((part) => game.page.locator(part).boundingBox()));
  assert.equal(Math.round(meal.x + meal.width / 2), Math.round(head.x + head.width / 2));
  await pass(game, 3 * TICK, 3);
  await game.press("KeyP");
  await pass(game, TICK);
  const widths = cover(await look(game));
  assert.ok(widths["8,0"] > 1.1 * widths["10,0"] && widths["8,0"] > 1.1 * widths["6,0"], JSON.stringify(widths));
});

scenario("it blinks as it goes", async ({ open }) => {
  const game = await classic(open, "edges=wrap&seed=42");
  await game.steer("R");
  const eyes = [];
  for (let time = 0; time < 3200; time += TICK) {
    await pass(game, TICK);
    eyes.push((await look(game)).white.length > 0);
  }
  const shut = eyes.filter((isOpen) => !isOpen).length;
  assert.ok(shut > 0 && shut < 5, `${shut}`);
});

scenario("a crash throws the head back, and a win makes it dance", async ({ visit }) => {
  const crash = await level(visit, "f....\n.....\n..ssc");
  const [before] = middle(await look(crash), "white");
  await crash.steer("R");
  await pass(crash, TICK);
  await pass(crash, 210);
  assert.ok(middle(await look(crash), "white")[0] < before - 0.25);

  const win = await level(visit, "food: 3,1\n.....\nssc..\n.....");
  await win.steer("R");
  await pass(win, TICK);
  await pass(win, TICK + 150);
  await win.expect({ state: "won" });
  const [, one] = middle(await look(win), "mouth");
  await pass(win, 270);
  assert.ok(Math.abs(middle(await look(win), "mouth")[1] - one) > 0.1);
  assert.ok(await win.page.locator(".confetti i").count());
});

scenario("it takes a new colour and a new size while it rests", async ({ open }) => {
  const game = await open(SMALL);
  await game.choose({ colour: "blue" });
  const { blue, body } = await look(game);
  assert.ok(blue.length > body.length / 2);
  await game.page.setViewportSize({ width: 400, height: 500 });
  assert.deepEqual(cells(await look(game)), (await game.read()).body.sort());
});

for (const [cause, options, query] of [["reduced motion", { reducedMotion: "reduce" }, ""], ["the plain theme", {}, "theme=plain"], ["the lcd theme", {}, "theme=lcd"]]) {
  scenario(`with ${cause} the snake fills its cells at once, and nothing on the board moves`, options, async ({ open }) => {
    const game = await classic(open, `${SMALL}&${query}`);
    await game.tour(({ score }) => score === 1);
    assert.equal(await game.page.locator(".meal:visible").count(), 0);
    assert.equal(await game.page.locator(".field").evaluate((field) => field.getAnimations({ subtree: true }).length), 0);
    assert.deepEqual(cells(await look(game)), (await game.read()).body.sort());
  });
}

scenario.quick("the cells draw the snake: no frame is asked for, and one rule for .node recolours all of it", async ({ open }) => {
  const game = await classic(open, "seed=42");
  await game.page.evaluate(() => (window.requestAnimationFrame = () => (window.wasAsked = true)));
  await game.page.addStyleTag({ content: ".node { --snake: blue; --belly: navy }" });
  await game.steer("R");
  await pass(game, 2.5 * TICK, 5);
  const { blue, body, white } = await look(game);
  assert.ok(blue.length > 0.9 * (body.length - 2 * white.length), `${blue.length} of ${body.length}`);
  await game.page.addStyleTag({ content: ".node { background: red }" });
  const backgrounds = await game.page.locator(".node").evaluateAll((nodes) => nodes.map((node) => getComputedStyle(node).backgroundColor));
  assert.deepEqual(backgrounds, Array(3).fill("rgb(255, 0, 0)"));
  assert.equal(await game.page.locator("canvas").count(), 0);
  assert.equal(await game.page.evaluate(() => window.wasAsked), undefined);
});

for (const mode of ["portals", "flip"]) {
  scenario(`under ${mode} the snake does not jump at its meal, and comes to rest on its cells`, async ({ visit }) => {
    const game = await level(visit, `${mode}: on\nfood: 5,1 2,3 0,5 6,5\n.......\n.sssc..\n.......\n.......\n.......\n.......`);
    // The holes of a portal are no part of the snake.
    await game.page.addStyleTag({ content: ".gate { display: none }" });
    await game.steer("R");
    const before = await look(game);
    await pass(game, TICK);
    await game.expect({ score: 1 });
    assert.ok(leap(before, await look(game)) < 0.3);
    await game.press("KeyP");
    await pass(game, TICK);
    assert.deepEqual(cells(await look(game)), (await game.read()).body.sort());
  });
}

scenario("a tail goes through a portal without a jump", async ({ visit }) => {
  const game = await level(visit, "portals: on\nfood: 3,0 1,2 0,4 7,4\nssc.....\n........\n........\n........\n........");
  await game.page.addStyleTag({ content: ".gate { display: none }" });
  await game.steer("R");
  await pass(game, 4 * TICK, 4);
  let before;
  for (let frame = 0; frame < 12; frame++) {
    await pass(game, TICK / 6);
    const now = await look(game);
    assert.ok(!before || Math.abs(now.body.length - before.body.length) < GRAIN ** 2 / 5, `a jump at frame ${frame}`);
    before = now;
  }
  assert.deepEqual(new Set((await game.read()).body.map((cell) => cell.split(",")[1])), new Set("2"));
});

for (const [move, text] of Object.entries({ R: ".....\nsscf.\n.....", L: ".....\n.fcss\n.....", U: "...\n.f.\n.c.\n.s.", D: ".s.\n.c.\n.f.\n..." })) {
  scenario(`the point for a meal keeps off the face of a snake that goes ${move}`, async ({ visit }) => {
    const game = await level(visit, text);
    await game.steer(move);
    await pass(game, TICK);
    await game.press("KeyP");
    await pass(game, TICK + 200);
    const [point, head] = await Promise.all([".meal b", "td.head"].map((part) => game.page.locator(part).boundingBox()));
    assert.ok(Math.abs(point.x - head.x) > 0.95 * head.width || Math.abs(point.y - head.y) > 0.95 * head.height);
  });
}

scenario("a turn along a wall, and a crash sideways into it, leave the face on the board", async ({ visit }) => {
  const game = await level(visit, "f....\n..ssc\n.....\n.....\n.....");
  const whole = (await look(game)).white.length;
  await game.steer("D");
  for (let time = FRAME_MS; time < 2 * TICK; time += FRAME_MS) {
    await pass(game, FRAME_MS);
    const { body, width } = await look(game);
    assert.ok(body.filter((pixel) => pixel % width === width - 1).length < GRAIN / 2, `cut off at ${time}`);
  }
  await game.steer("R");
  await pass(game, 1000, 10);
  await game.expect({ state: "over", head: "4,2" });
  const dazed = await look(game);
  assert.deepEqual(middle(dazed, "white").map(Math.floor), [4, 2]);
  assert.ok(dazed.white.length > whole / 2);
});
