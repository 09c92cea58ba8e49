// Finding things: the header's places, and the pictures in the settings.
import assert from "node:assert/strict";
import { SMALL } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { Tiles } from "./support/tiles.js";

const MAIN = ["Play", "Journey", "Daily", "Duel", "Learn"];

for (const [width, height, isRail, places] of [[320, 568, false, MAIN], [568, 320, true, MAIN], [1280, 800, true, [...MAIN, "Tiles", "Records", "Replays", "Editor"]]]) {
  scenario(`${places.length} places are in sight at ${width}×${height}, and every icon has its label`, { ...PHONE, viewport: { width, height } }, async ({ open }) => {
    const game = await open();
    const links = game.page.getByRole("navigation").getByRole("link");
    assert.deepEqual(await links.allInnerTexts(), places);
    assert.equal(await game.button("More").count(), Number(places === MAIN));
    for (const label of await game.page.locator("header .place:visible span").all()) {
      assert.ok(await label.evaluate((span) => getComputedStyle(span).clipPath === "none" && span.offsetWidth <= span.parentNode.offsetWidth));
    }
    const [last, board] = [await links.last().boundingBox(), await game.page.locator(".board").boundingBox()];
    assert.ok(isRail ? last.x + last.width <= board.x : last.y + last.height <= board.y);
    await game.go("Journey");
    assert.equal(await game.page.locator("nav [aria-current=page]").innerText(), "Journey");
  });
}

scenario("a level and a replay keep the tab that they were reached by", { viewport: { width: 1280, height: 800 } }, async ({ open }) => {
  const game = await open(SMALL);
  const marked = () => game.page.locator("nav [aria-current=page]").innerText();
  await game.loseWith(1);
  await game.card.getByRole("link", { name: "Watch" }).click();
  await game.page.locator(".viewer").waitFor();
  assert.equal(await marked(), "Play");
  await game.go("Journey");
  await game.page.locator("a.level").first().click();
  await game.root.waitFor();
  assert.equal(await marked(), "Journey");
  await game.go("Learn");
  await game.page.goBack();
  await game.root.waitFor();
  assert.equal(await marked(), "Play", "Learn leads to no level");
});

scenario("the course, the bots and the X-ray are marked as parts of Learn", async ({ visit }) => {
  for (const route of ["build/3", "bot", "watch", "xray"]) {
    assert.equal(await (await visit(route)).page.locator("header [aria-current=page]").innerText(), "Learn");
  }
});

scenario("the header marks one place on every page, and the title follows the page", async ({ open }) => {
  // The page has its first title before the app has started, so the title alone is nothing to wait for.
  const { page } = await open();
  for (const [route, place, title] of [["", "Play", "Snake"], ["editor", "More", "Editor"], ["xray", "Learn", "Snake"], ["levels", "Journey", "Journey"], ["saves", "Settings", "Back up or move saves"], ["", "Play", "Snake"]]) {
    await page.evaluate((route) => (location.hash = `#/${route}`), route);
    await page.waitForFunction((title) => document.title === `GameBox: ${title}`, title);
    const marked = (places) => places.filter((place) => place.checkVisibility() && getComputedStyle(place).boxShadow !== "none").map((place) => place.innerText);
    assert.deepEqual(await page.locator("header .place").evaluateAll(marked), [place]);
  }
});

const picked = (game) => game.page.locator(".pick:visible :checked").evaluateAll((all) => all.map(({ name, value }) => `${name}=${value}`).join("&"));
const groups = (game) => game.page.locator("legend:visible:not(.controls *)").allInnerTexts();
const CLASSIC = "size=10x10&speed=180&foods=1&colour=green&fruit=apple&theme=auto&lang=en&sound=on&vibration=on&steering=absolute&pad=auto&swipe=normal";

scenario("the pictures show what is in force, wherever it came from", async ({ open }) => {
  const game = await open("size=12x9&speed=150&edges=wrap&fruit=grapes");
  await game.openSettings();
  assert.match(await picked(game), /^size=12x9&speed=150&edges=wrap&foods=1&colour=green&fruit=grapes&/);
  await game.click("Done");
  await game.follow("?level=01-meadow", ".title");
  await game.openSettings();
  assert.match(await picked(game), /^size=01-meadow&speed=180&peaceful=on&foods=3&/);
  await game.page.getByLabel("Peaceful").uncheck();
  await game.page.getByLabel("6×6").check();
  assert.equal(await game.page.getByLabel("This level").isVisible(), false);
});

scenario("Back to classic forgets what was picked or linked, but not the language or the sound", async ({ open }) => {
  const game = await open();
  await game.choose({ size: "20x20", foods: "5", peaceful: "on", colour: "pink", theme: "night", sound: false, seed: "7" });
  await game.follow("?level=05-pillars&speed=70&edges=wrap", ".title");
  await game.openSettings();
  await game.click("Back to classic");
  const expected = CLASSIC.replace("&sound=on", "");
  assert.equal(await picked(game), expected);
  await game.reload();
  await game.openSettings();
  assert.deepEqual([await picked(game), await game.page.getByLabel("Seed").inputValue()], [expected, ""]);
});

scenario("each game has its own settings, and a page with no game has none of them", async ({ visit }) => {
  const game = await Tiles.open(visit);
  await game.openSettings();
  assert.deepEqual(await groups(game), ["Mode", "Theme", "Language", "Feel"]);
  await game.page.getByRole("radio", { name: "Zen" }).check();
  await game.click("Done");
  await game.expect({ banner: "30 s" });
  await game.follow("learn", ".lessons");
  await game.openSettings();
  assert.deepEqual(await groups(game), ["Theme", "Language", "Feel"]);
});

scenario("a colour or a fruit leaves the game as it is, and is kept", async ({ open }) => {
  const game = await open(SMALL);
  const food = () => game.page.locator("td.food").evaluate((cell) => getComputedStyle(cell).backgroundImage);
  const { body } = await game.tour(({ score }) => score === 1);
  const apple = await food();
  await game.choose({ colour: "blue", fruit: "cherries" });
  await game.reload();
  await game.expect({ body, state: "paused" });
  assert.notEqual(await food(), apple);
  assert.equal(await game.page.locator(".app:visible").getAttribute("data-colour"), "blue");
});

scenario("the settings leave the end card as it was, and give the keyboard its place back", async ({ open }) => {
  const game = await open(SMALL);
  const first = await game.loseWith(1);
  await game.again();
  await game.loseWith(first + 1);
  const card = await game.card.innerText();
  await game.button("Settings").focus();
  await game.press("Enter");
  await game.page.getByLabel("6×6").waitFor();
  await game.press("Escape");
  await game.button("Settings").and(game.page.locator(":focus")).waitFor();
  assert.equal(await game.card.innerText(), card);
});
