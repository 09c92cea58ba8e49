import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { SMALL, TICK } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";
import { realSources } from "./support/source.js";
import { position } from "./support/viewer.js";

const toggle = (game, on) => game.followWithOptions(on ? "xray" : "", on ? ".xray [data-game]" : "[data-game]:not(.xray *)");

async function openXray(visit, query) {
  const game = await visit(`xray?${query}`);
  await game.root.waitFor();
  return game;
}

const signal = (game, name) => game.page.locator(`[data-signal=${name}]`).innerText();
const cellsIn = (text) => [...text.matchAll(/(\d+), ?(\d+)/g)].map(([, column, row]) => `${column},${row}`);

scenario("the game carries over both ways", async ({ open }) => {
  const game = await open(SMALL);
  await game.tour(({ score }) => score === 1);
  const before = await position(game);
  await toggle(game, true);
  assert.deepEqual(await position(game), before);
  await game.tour(({ score }) => score === 2);
  const after = await position(game);
  await toggle(game, false);
  assert.deepEqual(await position(game), after);
});

scenario("pointing at a component, or focusing it, lights up its cells", async ({ visit }) => {
  const game = await openXray(visit, SMALL);
  const lit = () =>
    game.root
      .locator("td")
      .evaluateAll((cells) =>
        cells.filter((td) => getComputedStyle(td).outlineStyle !== "none").map((td) => `${td.cellIndex},${td.parentNode.rowIndex}`),
      );
  const { food, body } = await game.read();
  assert.deepEqual(await lit(), []);
  await game.button("<Food>").hover();
  assert.deepEqual(await lit(), [food]);
  await game.button("<GameBox>").hover();
  assert.equal((await lit()).length, 16);
  await game.page.mouse.move(0, 0);
  assert.deepEqual(await lit(), []);
  await game.button("<Snake>").focus();
  assert.deepEqual(await lit(), body);
});

scenario("the signals and the turn queue are live", async ({ visit }) => {
  const game = await openXray(visit, "seed=7");
  assert.equal(await signal(game, "board"), "10x10, walls: 0");
  await game.steer("DL");
  for (const queue of [/^\[down, left\]$/i, /^\[left\]$/i, /^\[\]$/]) {
    assert.match(await signal(game, "turns"), queue);
    const { head, body, food } = await game.read();
    const snake = cellsIn(await signal(game, "snake"));
    assert.deepEqual([snake[0], snake.toSorted()], [head, body.toSorted()]);
    assert.deepEqual(cellsIn(await signal(game, "food")), [food]);
    await game.wait(TICK);
  }
});

async function flashed({ page }) {
  const places = await page.locator(".flash").evaluateAll((all) => all.map((flash) => flash.style.transform));
  assert.match(await page.locator("[data-rewritten]").innerText(), new RegExp(`rewrote ${places.length} of`));
  return places.map((place) => place.match(/\d+/g).map((percent) => percent / 100).join()).sort();
}

// Two meals and a crash each.
const MOVES = { "edges=wall": "RDLLLUUUURRRRRRRR", "bricks=on&poison=on": "RDLUUURRRRRR", "portals=on&flip=on&runaway=on": "RDDRRRRDRDDDD" };

for (const [modes, moves] of Object.entries(MOVES)) {
  scenario(`the flashes are the cells that the browser rewrote, however a tick is reached: ${modes}`, async ({ visit }) => {
    const game = await openXray(visit, `size=8x8&speed=turn&seed=7&${modes}`);
    await game.page.evaluate(() => {
      window.written = new Set();
      const cells = (records) => records.flatMap(({ target, addedNodes }) => [target, ...addedNodes]).filter((node) => node.localName === "td");
      const note = (records) => cells(records).forEach((td) => window.written.add(`${td.cellIndex},${td.parentNode.rowIndex}`));
      new MutationObserver(note).observe(document.querySelector("table.board"), { attributes: true, childList: true, subtree: true });
    });
    const played = [[]];
    for (const move of moves) {
      await game.page.evaluate(() => window.written.clear());
      await game.steer(move);
      played.push(await game.page.evaluate(() => [...window.written].sort()));
      assert.deepEqual(await flashed(game), played.at(-1));
    }
    await game.expect({ state: "over", score: 2 });
    for (let tick = played.length - 1; tick > 0; tick--) {
      for (const [button, reached] of [["Step back", tick - 1], ["Step forward", tick], ["Step back", tick - 1]]) {
        await game.click(button);
        assert.deepEqual(await flashed(game), played[reached], `${button} to ${reached}`);
      }
    }
  });
}

scenario("each tick lights its event, the signals that it wrote and the components that ran", async ({ visit }) => {
  const game = await openXray(visit, "size=6x6&speed=turn&seed=7");
  const lit = async () => [
    await game.page.locator("[data-event]").innerText(),
    ...(await game.page.locator("[data-wake].awake").evaluateAll((all) => all.map((light) => light.dataset.wake))),
  ];
  for (const [moves, wanted] of [
    ["R", ["Moved", "snake", "Snake"]],
    ["RU", ["Ate", "food", "Food", "snake", "Snake"]],
    ["U", ["Moved", "snake", "Snake"]],
    ["UU", ["Crashed"]],
  ]) {
    await game.steer(moves);
    assert.deepEqual(await lit(), wanted);
  }
  const runs = () => game.page.locator("[data-wake]:last-child small").allInnerTexts();
  assert.deepEqual(await runs(), ["×1", "×2", "×6"]);
  await game.click("Step back");
  assert.deepEqual(await lit(), ["(loaded)", "snake", "Snake"]);
  assert.deepEqual(await runs(), ["×1", "×2", "×7"]);
});

scenario.quick("Freeze stops the clock, and steps go back and forward through the same game", async ({ visit }) => {
  const game = await openXray(visit, "seed=7");
  const seen = [await position(game)];
  for (const move of "DRD") {
    await game.steer(move);
    await game.wait(TICK);
    seen.push(await position(game));
  }
  await game.click("Freeze");
  await game.wait(5 * TICK);
  await game.expect({ state: "paused", ...seen[3] });
  for (const [button, ticks] of [["Step back", [2, 1, 0, 0]], ["Step forward", [1, 2, 3]]]) {
    for (const tick of ticks) {
      await game.click(button);
      await game.expect(seen[tick]);
    }
  }
  await game.click("Step forward");
  const [column, row] = seen[3].head.split(",").map(Number);
  await game.expect({ state: "paused", head: `${column},${row + 1}` });
});

const narrow = { ...PHONE, viewport: { width: 360, height: 640 }, realClock: true, reducedMotion: "reduce" };
scenario("on a phone each component opens its own source, and axe finds nothing", narrow, async ({ visit }) => {
  const game = await openXray(visit, SMALL);
  await game.click("Step forward");
  assert.equal(await overflow(game.page), 0);
  assert.deepEqual(await violations(game.page), []);
  await game.button("<Snake>").tap();
  await game.page.locator("[data-lit=snake]").waitFor();
  await game.page.locator("[data-signal=turns]").scrollIntoViewIfNeeded();
  assert.ok((await game.page.locator("table.board").boundingBox()).y >= 0, "the board stays in view");
  const dialog = game.page.getByRole("dialog", { name: "Source" });
  for (const [tag, file] of [["GameBox", "game_box"], ["Food", "food"], ["Snake", "snake"]]) {
    await game.button(`Source of <${tag}>`).tap();
    await dialog.getByText(`src/components/${file}.rs`).waitFor();
    assert.ok((await realSources(dialog)).includes(`src/components/${file}.rs`));
    if (tag === "Food") assert.deepEqual(await violations(game.page), []);
    await game.click("Done");
  }
});
