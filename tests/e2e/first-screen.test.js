// What a visitor sees and can do before the page's code has arrived.
import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { holdBack } from "./support/downloads.js";
import { centre, finger } from "./support/finger.js";
import { BEAT, TICK } from "./support/game.js";
import { PHONE, RELEASE_ONLY, scenario } from "./support/harness.js";

function sumShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
}

const WATCHED = { ...RELEASE_ONLY, realClock: true, init: sumShifts };

const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))));

/** Opens the page and holds its code back until `game.arrive()`. */
async function openSlowly({ open, context }, query = "") {
  const release = await holdBack(context, "**/*.wasm");
  const game = await open(query, { loaded: false });
  await game.page.locator("#failure").waitFor({ state: "attached" });
  game.arrive = async () => {
    release();
    await game.root.waitFor();
  };
  return game;
}

/** Runs in the page: where the main things are, what they say and their colours. */
function looks() {
  const things = document.querySelectorAll(".app:not(#failure) :is(h1, .place, .scores button, .field, td.node, .card, .card button, .hint, .pad)");
  return [...things].filter((thing) => thing.checkVisibility()).map((thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    const style = getComputedStyle(thing);
    // `far` follows the food, and moves only an end card.
    return [thing.className.replace(" far", ""), thing.innerText, x, y, width, height, style.color, style.backgroundColor, style.getPropertyValue("--snake")].join();
  });
}

async function expectNoChange(game) {
  await painted(game.page);
  const before = await game.page.evaluate(looks);
  assert.equal(await game.page.locator("#splash td").count(), 100);
  assert.ok(await game.page.locator("#splash .card .primary").isVisible());
  await game.arrive();
  await painted(game.page);
  assert.equal(await game.page.locator("#splash").count(), 0);
  assert.deepEqual(await game.page.evaluate(looks), before);
  assert.equal(await game.page.evaluate(() => window.shift), 0);
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const locale of ["en-US", "zh-CN", "es-MX"]) {
    scenario(`the first screen is the page that follows it, on a ${device} in ${locale}`, { ...WATCHED, ...options, locale }, async (visitor) => {
      const game = await openSlowly(visitor);
      assert.deepEqual(await violations(game.page), []);
      await expectNoChange(game);
    });
  }
}

const saving = ({ context }, saves) => context.addInitScript((saves) => location.host && Object.assign(localStorage, saves), saves);

for (const settings of ["theme=dark&colour=blue", "theme=lcd&lang=es", "speed=100"]) {
  scenario(`the first screen suits someone who has a best and has saved ${settings}`, WATCHED, async (visitor) => {
    await saving(visitor, { "gamebox.settings": `1:${settings}`, "gamebox.best.10x10.180": "1:12" });
    await expectNoChange(await openSlowly(visitor));
  });
}

for (const [who, query, saves] of [
  ["has saved another size", "", { "gamebox.settings": "1:size=20x20&theme=dark" }],
  ["has saved another mode", "", { "gamebox.settings": "1:edges=wrap&theme=dark" }],
  ["asks for a seed", "seed=7&theme=dark", {}],
  ["asks for a level", "level=05-pillars&theme=dark", {}],
]) {
  scenario(`someone who ${who} sees no wrong board, and their own theme`, WATCHED, async (visitor) => {
    await saving(visitor, saves);
    const game = await openSlowly(visitor, query);
    const ground = () => game.page.locator(".app:not(#failure)").evaluate((app) => getComputedStyle(app).backgroundColor);
    const before = await ground();
    assert.equal(await game.page.locator("#splash").innerText(), "GameBox");
    await painted(game.page);
    await game.arrive();
    await painted(game.page);
    assert.equal(await ground(), before);
    assert.equal(await game.page.evaluate(() => window.shift), 0);
  });
}

scenario("someone with an unfinished game sees no new one first", RELEASE_ONLY, async (visitor) => {
  const left = await visitor.open();
  await left.click("Start");
  await left.wait(BEAT);
  await left.press("KeyP");
  await left.page.close();
  const game = await openSlowly(visitor);
  assert.equal(await game.page.locator(".board").count(), 0);
  await game.arrive();
  await game.expect({ state: "paused", head: "3,5" });
});

async function swipeUp(game) {
  const touch = await finger(game);
  await touch.down(await centre(game.page.locator(".board")));
  await touch.drag(0, -70);
  await touch.up();
}

for (const [what, options, press, head] of [
  ["A click on Start", {}, (game) => game.click("Start"), "3,5"],
  ["Tapping Start again and again", PHONE, async (game) => { for (let tap = 0; tap < 3; tap++) await game.button("Start").tap({ force: true }); }, "3,5"],
  ["A press on Start that is still held", {}, (game) => game.button("Start").hover().then(() => game.page.mouse.down()), "3,5"],
  ["Space, twice", {}, (game) => game.press("Space", "Space"), "3,5"],
  ["Start and then Space", {}, (game) => game.click("Start").then(() => game.press("Space")), "3,5"],
  ["Space and then Enter", {}, (game) => game.press("Space", "Enter"), "3,5"],
  ["An arrow", {}, (game) => game.steer("U"), "2,4"],
  ["A swipe", PHONE, swipeUp, "2,4"],
  ["Start and then a swipe", PHONE, (game) => game.button("Start").tap().then(() => swipeUp(game)), "2,4"],
  ["Start, an arrow and a stray key", {}, (game) => game.click("Start").then(() => game.press("ArrowUp", "KeyQ")), "2,4"],
]) {
  scenario(`${what} on the first screen counts`, { ...RELEASE_ONLY, ...options }, async (visitor) => {
    const game = await openSlowly(visitor);
    await press(game);
    await game.arrive();
    await game.wait(1);
    // Start moves the snake at once, and an arrow with the first tick.
    await game.wait(head === "3,5" ? 0 : TICK);
    await game.expect({ state: "running", head });
  });
}

scenario("a tap on the first screen's board starts nothing", { ...RELEASE_ONLY, ...PHONE }, async (visitor) => {
  const game = await openSlowly(visitor);
  await game.page.locator(".board").tap();
  await game.arrive();
  await game.wait(1 + TICK);
  await game.expect({ state: "ready", head: "2,5" });
});

scenario("a failure is told in the saved theme", RELEASE_ONLY, async (visitor) => {
  await saving(visitor, { "gamebox.settings": "1:theme=dark" });
  await visitor.context.route("**/*.wasm", (route) => route.fulfill({ body: "Not a module", contentType: "application/wasm" }));
  const { page } = await visitor.open("", { loaded: false });
  await page.getByText("could not be loaded").waitFor();
  assert.equal(await page.locator("#failure").evaluate((failure) => getComputedStyle(failure).backgroundColor), "rgb(22, 33, 28)");
});

scenario("Settings and a link work from the first screen", RELEASE_ONLY, async (visitor) => {
  const game = await openSlowly(visitor);
  await game.click("Settings");
  await game.arrive();
  await game.wait(1);
  await game.page.locator("dialog[open] .pick").first().waitFor();

  const other = await openSlowly(visitor);
  await other.page.getByRole("link", { name: "Journey" }).click();
  other.arrive().catch(() => {});
  await other.page.locator("a.level").first().waitFor();
});
