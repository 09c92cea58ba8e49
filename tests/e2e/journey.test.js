import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { violations } from "./support/axe.js";
import { BEAT, ECHO } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { enter, STAGES, win } from "./support/journey.js";

const STILL = { reducedMotion: "reduce" };
const link = (game, name) => game.page.getByRole("link", { name, exact: true });
const stars = (game, where) => game.page.locator(`${where} .stars`).getAttribute("aria-label");
const toMap = (game) => game.follow("journey", ".world");
const total = async (game) => Number(await game.page.locator("[data-stars]").getAttribute("data-stars"));
const here = (game) => game.page.locator(".world [aria-current=step] b").innerText();

/** Wins the first stage after bumping into its left edge `bumps` times, which costs ticks and nothing else. */
async function dawdle(game, bumps) {
  const { hint } = await enter(game, 1);
  for (const [tick, move] of [...hint].entries()) {
    await game.steer(move);
    if (move === "L" && (await game.read()).head.startsWith("0,")) return game.steer("L".repeat(bumps) + hint.slice(tick + 1));
  }
  return assert.fail("the hint never touches the left edge");
}

// tests/rules/journey.rs wins them all.
scenario("every stage opens with its goal, and its hint's keys win three stars in each uncapped one and the last of each world", STILL, async ({ open }) => {
  const game = await open();
  for (let number = 1; number <= STAGES.length; number++) {
    const { goal, hint } = await enter(game, number);
    assert.match(await game.card.innerText(), new RegExp(`Score ${goal} to win`));
    if (number <= 30 && number % 6 > 0) continue;
    await game.steer(hint);
    await game.expect({ state: "won", score: goal });
    assert.equal(await stars(game, ".card"), "Stars: 3 of 3");
  }
  await toMap(game);
  assert.equal(await total(game), 3 * (5 + 18));
});

scenario.quick("a newcomer finds the journey, and its first stage runs at the meadow's pace", PHONE, async ({ open }) => {
  const game = await open();
  await game.go("Journey");
  await game.page.locator(".world").first().waitFor();
  assert.deepEqual([await game.page.locator(".world a").count(), await here(game)], [48, "1. First Bites"]);
  await link(game, "1. First Bites").tap();
  assert.match(await game.card.innerText(), new RegExp(`Score ${STAGES[0].goal} to win[^]*does no harm`));
  await game.button("Start").tap();
  await game.wait(BEAT + 3 * 240 - 10);
  await game.expect({ head: "5,5", score: 0 });
  await game.wait(10);
  await game.expect({ head: "6,5", score: 1 });
  assert.equal(await game.page.getByRole("progressbar").evaluate((bar) => bar.position), 1 / STAGES[0].goal);
  assert.equal(await game.page.locator(".trail small").innerText(), `steps left: ${STAGES[0].par[0] - 4}`);
});

scenario("after a win Enter leads to the next stage, and the map keeps the place and the stars", STILL, async ({ open }) => {
  const game = await open();
  await win(game, 1);
  await game.press("Enter");
  await game.expect({ state: "won" });
  await game.wait(ECHO);
  await game.press("Enter");
  await game.page.getByText("2. Flower Beds").waitFor();
  assert.match(game.page.url(), /journey\/2\?speed=turn$/);
  await toMap(game);
  await game.page.reload();
  assert.deepEqual([await total(game), await here(game)], [3, "2. Flower Beds"]);
  assert.equal(await stars(game, ".world li:first-child >> nth=0 >>"), "Stars: 3 of 3");
});

scenario("a slower win earns fewer stars, and never lowers those already earned", STILL, async ({ open }) => {
  const game = await open();
  const { hint, par } = STAGES[0];
  for (const [ticks, earned, kept] of [[par[1] + 1, 1, 1], [par[1], 2, 2], [par[0], 3, 3], [par[0] + 1, 2, 3]]) {
    await dawdle(game, ticks - hint.length);
    assert.deepEqual([await stars(game, ".card"), await stars(game, ".trail")], Array(2).fill(`Stars: ${earned} of 3`));
    assert.match(await game.card.innerText(), new RegExp(`Steps: ${ticks}\\.${earned < 3 ? ` For three stars: ${par[0]}` : "\n"}`));
    await toMap(game);
    assert.equal(await total(game), kept);
  }
});

scenario("the third failure brings a hint, and a stage can be skipped", STILL, async ({ open }) => {
  const game = await open();
  const stage = await enter(game, 8);
  for (const hints of [0, 0, 1]) {
    await game.steer("UUUUU");
    await game.expect({ state: "over" });
    assert.equal(await link(game, "Watch a hint").count(), hints);
    if (!hints) await game.reload();
  }
  await link(game, "Watch a hint").click();
  await game.page.getByText(`Hint: ${stage.title}`).waitFor();
  await game.wait(stage.hint.length * 210 + 500);
  await game.expect({ state: "won", score: stage.goal });
  await link(game, "My turn").click();
  await game.page.getByText(stage.title, { exact: true }).waitFor();
  await game.steer("UUUUU");
  await link(game, "Skip").click();
  await game.page.getByText("9. Toadstools").waitFor();
  await toMap(game);
  assert.deepEqual([await total(game), await here(game)], [0, "9. Toadstools"]);
  const { y, height } = await game.page.locator("[aria-current=step]").boundingBox();
  assert.ok(y >= 0 && y + height <= game.page.viewportSize().height, "the player's place is in sight");
});

scenario("an unfinished stage survives a reload, whatever modes are saved for free play", STILL, async ({ open }) => {
  const game = await open();
  await game.choose({ flip: "on" });
  const { hint } = await enter(game, 13);
  await game.steer(hint.slice(0, 40));
  await game.press("KeyP");
  const before = await game.read();
  await game.reload();
  assert.deepEqual(await game.read(), before);
  await game.steer(hint.slice(40));
  await game.expect({ state: "won" });
});

scenario("each stage keeps its own unfinished game, at any speed, and its own count towards a hint", STILL, async ({ open }) => {
  const game = await open();
  const left = {};
  for (const number of [6, 8]) {
    await game.steer((await enter(game, number)).hint.slice(0, 3 * number));
    await game.press("KeyP");
    left[number] = await game.read();
  }
  await game.reload();
  for (const number of [6, 8]) {
    await game.follow(`journey/${number}`, `.title span:text-is("${STAGES[number - 1].title}")`);
    assert.deepEqual(await game.read(), left[number]);
  }
  for (const hints of [0, 0, 1]) {
    for (const number of [9, 12]) {
      await game.steer((await enter(game, number)).hint[0]);
      await game.press("KeyP");
      await game.click("Give up");
      assert.equal(await link(game, "Watch a hint").count(), hints);
    }
  }
});

scenario("another speed keeps the game, and another language keeps its end", STILL, async ({ open }) => {
  const game = await open();
  const { hint } = await enter(game, 7);
  await game.steer(hint.slice(0, 40));
  const before = await game.read();
  for (const speed of ["300", "turn"]) {
    await game.choose({ speed });
    assert.deepEqual(await game.read(), { ...before, state: "paused" });
  }
  await game.steer(hint.slice(40));
  await game.openSettings();
  await game.page.locator(".pick [name=lang][value=es]").check();
  await game.press("Escape");
  await link(game, "Siguiente etapa").waitFor();
});

scenario("stars unlock a fruit", STILL, async ({ open }) => {
  const game = await open();
  const banana = game.page.locator(".pick [value=banana]");
  await win(game, 1);
  await game.openSettings();
  assert.ok(await banana.isDisabled());
  await game.click("Done");
  await win(game, 2);
  assert.match(await game.card.innerText(), /New in Settings: Banana/);
  await game.choose({ fruit: "banana" });
  await toMap(game);
  assert.equal(await game.page.getByRole("button", { name: /Banana/ }).getAttribute("aria-pressed"), "true");
  assert.ok(await game.page.getByRole("button", { name: /Teal/ }).isDisabled());
});

scenario("the export carries the stars, and an import keeps the better result of each stage", STILL, async ({ open }) => {
  const game = await open();
  await win(game, 1);
  await game.follow("saves", "[type=file]");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.page.locator("main button").first().click()]);
  const buffer = await readFile(await download.path());
  await game.page.evaluate(() => localStorage.clear());
  await dawdle(game, 200);
  await win(game, 2);
  await game.follow("saves", "[type=file]");
  await game.page.locator("[type=file]").setInputFiles({ name: "saves.json", mimeType: "application/json", buffer });
  await game.page.locator("main [role=status]:not(:empty)").waitFor();
  await toMap(game);
  assert.equal(await total(game), 6);
});

scenario("a stage that does not exist says so, and a damaged result is set aside", async ({ open }) => {
  const game = await open();
  for (const number of ["0", "49", "two"]) {
    await game.follow(`journey/${number}`, ".message [role=alert]");
  }
  await game.page.evaluate(() => localStorage.setItem("gamebox.stage.01-first-bites", "1:3 stars"));
  await toMap(game);
  assert.equal(await total(game), 0);
  assert.match(await game.alerts(), /set aside/);
});

for (const [locale, colorScheme] of [["en", "light"], ["zh", "dark"], ["es", "light"]]) {
  scenario(`axe finds nothing on the map or in any world, and all is in ${locale}`, { realClock: true, locale, colorScheme, ...STILL }, async ({ open }) => {
    const game = await open();
    await toMap(game);
    assert.deepEqual(await violations(game.page), []);
    const titles = await game.page.locator(".world a b").allInnerTexts();
    assert.equal(titles.filter((title, place) => title === STAGES[place].title).length, locale === "en" ? 48 : 0);
    for (const number of [1, 12, 18, 24, 30]) {
      await game.follow(`journey/${number}?speed=turn`, `.title span:text-is("${titles[number - 1]}")`);
      assert.deepEqual(await violations(game.page), []);
    }
    await game.steer(STAGES[29].hint);
    await game.page.locator(".card .next:focus").waitFor();
    assert.deepEqual(await violations(game.page), []);
  });
}

scenario.quick("a puzzle takes moves back, even after a crash, and begins again", STILL, async ({ open }) => {
  const game = await open();
  const { hint, route } = STAGES[36];
  await game.follow(`${route}?speed=70`, ".puzzle");
  const start = await game.read();
  await game.steer(hint.slice(0, 2));
  const second = await game.read();
  await game.wait(2000);
  await game.steer(hint[2]);
  await game.click("Undo");
  await game.expect(second);
  for (let moves = 0; (await game.read()).state !== "over"; moves++) {
    assert.ok(moves < 20);
    await game.steer(hint[1]);
  }
  await game.press("KeyZ");
  await game.expect({ state: "running" });
  await game.click("Restart");
  await game.reload();
  await game.expect(start);
  await game.steer(hint);
  await game.expect({ state: "won" });
  assert.equal(await game.card.locator(".stars-3").count(), 1);
});

scenario("where length is capped the page says so, and where it is not it says nothing", STILL, async ({ open }) => {
  const game = await open();
  await game.follow("journey/5", ".trail");
  assert.equal(await game.page.locator(".title small").innerText(), "Length 3, at most 14");
  await game.follow("journey/31", `.title span:text-is("${STAGES[30].title}")`);
  assert.equal(await game.page.locator(".title small").count(), 0);
});
