// Every page and state, in each language and on each screen. A new page or state joins STATES.
import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { Daily, MockServer, MOVES } from "./support/daily.js";
import { misplaced } from "./support/fit.js";
import { ECHO, SMALL } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { STAGES } from "./support/journey.js";
import { SLUGS } from "./support/lessons.js";
import { bot } from "./support/program.js";
import { Tiles } from "./support/tiles.js";

const WON = bot("6x6", 7);
const ENTRIES = [{ rank: 1, name: "W".repeat(24), score: 99, replay: WON.replay }];
const SCREENS = { phone: [[320, 568], [568, 320], [844, 390]], desktop: [[1280, 800]] };

const at = (route, landmark) => (game) => game.follow(route, landmark);
const see = ({ page }, selector) => page.locator(selector).first().waitFor();
/** Clicks without regard to language, and waits for what that brings. */
const press = (selector, landmark) => async (game) => {
  await game.page.locator(selector).first().click();
  await see(game, landmark);
};
const inTurn = (...steps) => async (game) => {
  for (const step of steps) await step(game);
};
const keys = (...names) => (game) => game.press(...names);
const tiles = (act) => (game) => act(new Tiles(game.page));

/** Each is reached from the one before it. */
const STATES = {
  ready: at(`?${SMALL}`),
  running: keys("ArrowUp"),
  paused: keys("KeyP"),
  "over with a best": (game) => game.loseWith(1).then(() => game.wait(ECHO)),
  "challenge unsigned": press(".challenge button", "[autocomplete=nickname]"),
  "challenge sent": press(".challenge button", ".challenge [readonly]"),
  settings: press("button.settings", "dialog[open] .pick"),
  controls: press(".controls summary", ".own-keys"),
  "bad seed": inTurn(press(".advanced summary", "#setting-seed"), (game) => game.page.locator("#setting-seed").fill("many"), keys("Tab")),
  more: inTurn(keys("Escape"), (game) => game.page.locator("button.more").dispatchEvent("click"), (game) => see(game, "dialog[open] a")),
  "bad option": inTurn(keys("Escape"), at("?size=huge", ".notice")),
  held: inTurn(keys("Space"), (game) => game.wait(2000), (game) => see(game, ".coach")),
  "given up": inTurn(keys("KeyP"), press(".card .primary + button", "[data-result]"), (game) => game.wait(ECHO)),
  levels: at("levels", ".gallery"),
  level: at("?level=05-pillars"),
  "new modes": at("?portals=on&flip=on&runaway=on&bricks=on&poison=on&dark=on", ".remark"),
  journey: at("journey", ".world"),
  stage: at("journey/12?speed=turn", ".trail"),
  "stage lost": inTurn(...Array(3).fill(inTurn(keys("Enter"), (game) => game.steer("UUUUU"), (game) => game.wait(ECHO))), (game) => see(game, ".skip + .onward")),
  "stage paused": keys("Enter", "KeyP"),
  "stage won": inTurn((game) => game.steer(STAGES[11].hint), (game) => game.wait(ECHO), (game) => see(game, ".next")),
  puzzle: at("journey/37", ".puzzle"),
  "puzzle begun": (game) => game.steer(STAGES[36].hint[0]),
  records: at("records", ".chart"),
  hint: at("journey/30/hint", ".viewer"),
  "journey's settings": press("button.settings", "dialog[open] .pick"),
  "settings closed": keys("Escape"),
  "x-ray": at(`xray?${SMALL}`, ".xray"),
  "x-ray at a crash": (game) => game.steer("RR"),
  source: press(".part button + button", "dialog[open] pre"),
  editor: inTurn(keys("Escape"), at("editor", ".editor")),
  "editor's goal": press(".rules summary", ".rules input"),
  trial: press(".editor .primary", "[data-game]"),
  "editor with a mistake": inTurn(press(".bar button", ".editor"), (game) => game.page.locator("textarea").fill("A title\nxxxx\nx?.x\nxxxx")),
  "deleting a level": press(".my-levels .name + button", ".aside"),
  replays: at("replays", ".games a"),
  viewer: at(`replay/${WON.replay}`, ".viewer"),
  "viewer at the end": (game) => game.page.locator("[type=range]").fill(String(WON.ticks)),
  "winner's replay": at(`replay/${WON.replay}?from=${"W".repeat(24)}&day=2029-12-31`, ".credit"),
  "taken over": inTurn((game) => game.page.locator("[type=range]").fill("9"), press(".take-over", ".card")),
  race: at(`race/${WON.replay}`, "[data-ghost-score]"),
  "race lost": inTurn(keys("ArrowUp"), (game) => game.wait(2000)),
  challenge: at(`challenge/${WON.replay}?from=${"W".repeat(24)}`, ".card h2:has-text('WWW')"),
  "challenge lost": inTurn(keys("ArrowUp"), (game) => game.wait(2000)),
  "damaged link": at("replay/AAAA", ".message [role=alert]"),
  computer: at("watch?size=4x4&speed=30&seed=7", "#pilot"),
  "computer has won": (game) => game.wait(5000),
  tiles: at("tiles?mode=arcade&seed=7", ".tiles"),
  "tiles settings": press("button.settings", "dialog[open] .pick"),
  "tiles waiting": inTurn(keys("Escape"), press(".card .primary", ".coach")),
  "tiles paused": inTurn(tiles((game) => game.aim()), keys("KeyP")),
  "tiles over": inTurn(keys("KeyP"), tiles((game) => game.aim(1)), (game) => game.wait(ECHO)),
  "tiles viewer": press(".card .watch", ".viewer"),
  duel: at("duel?seed=7", "[data-game=duel]"),
  "duel's settings": press("button.settings", "dialog[open] .pick"),
  "duel counting": inTurn(keys("Escape"), press(".card .primary", ".count")),
  "duel paused": inTurn((game) => game.wait(2500), keys("KeyP")),
  "round won": inTurn(keys("Space", "ArrowDown"), (game) => game.wait(5000)),
  "match won": inTurn(...Array(2).fill(inTurn(keys("Space", "ArrowDown"), (game) => game.wait(5000))), (game) => see(game, ".rivals")),
  "duel's viewer": press(".card .watch", ".viewer"),
  "against the computer": at("duel?rival=hard", ".rivals"),
  daily: at("daily", ".standings"),
  "warming up": press(".unranked", "[data-game]"),
  "new group": inTurn(press(".bar button", ".billing"), press(".new-group summary", "#group-name")),
  "daily game": inTurn((game) => game.page.locator("#daily-name").fill("Ana"), press("form .primary", "[data-game]")),
  "stopping the daily": inTurn((game) => game.play("R"), keys("KeyP"), press(".card .primary + button", ".aside")),
  "daily result waiting": inTurn((game) => game.play(MOVES), (game) => see(game, ".aside[role=status]")),
  "daily rank": inTurn(press(".card .primary", ".complaint"), (game) => game.wait(2000), (game) => see(game, ".placing")),
  "past day": at("daily/2029-12-31", ".preview"),
  practice: press(".preview .primary", "[data-game]"),
  "no server": inTurn((game) => game.page.route("**/api/daily", (route) => route.abort()), at("daily", ".retry")),
  saves: at("saves", "[type=file]"),
  lessons: at("learn", ".lessons"),
  ...Object.fromEntries(SLUGS.map((slug) => [`lesson ${slug}`, at(`learn/${slug}`, `.quiz [name="${slug}-1"]`)])),
  handout: at("learn/print", `.quiz >> nth=${SLUGS.length - 1}`),
  course: at("build", ".running"),
  "own game": at("build/own-game", ".running"),
  help: at("build/help", ".prose figure"),
  step: inTurn(at("build/7", ".solution"), press(".solution summary", ".solution .change"), press(".solution details summary", "[data-copy]")),
  bot: inTurn(at("bot", ".workshop"), press(".bench .primary", ".seeds button >> nth=19"), press(".bench .row button:last-of-type", ".aside")),
  "no script": async ({ page }) => page.goto(page.url().replace(/#.*/, `css-snake.html#${await page.evaluate(() => navigator.language)}`)),
};

/** As over plain HTTP, where a challenge's link is shown and takes most room. */
const noClipboard = () => delete Navigator.prototype.clipboard;

for (const locale of ["en", "zh", "es"]) {
  for (const [device, screens] of Object.entries(SCREENS)) {
    const options = { ...(device === "phone" && PHONE), locale, init: noClipboard, reducedMotion: "reduce" };
    scenario(`no control is covered or off the screen on a ${device}, in ${locale}`, options, async ({ open, context }) => {
      await MockServer.on(context, { entries: ENTRIES, past: { "2029-12-31": ENTRIES }, troubles: ["network"] });
      const game = new Daily((await open()).page);
      const found = [];
      for (const [state, reach] of Object.entries(STATES)) {
        await reach(game);
        for (const [width, height] of screens) {
          await game.page.setViewportSize({ width, height });
          found.push(...(await game.page.evaluate(misplaced)).map((fault) => `${state}, ${width}×${height}: ${fault}`));
          if (process.env.GAMEBOX_SHOTS) await game.page.screenshot({ path: `${process.env.GAMEBOX_SHOTS}/${locale}-${width}-${state}.png` });
        }
      }
      assert.deepEqual(found, []);
    });
  }
}

scenario("axe finds nothing on the page of saves, or in my levels", { realClock: true }, async ({ open }) => {
  const game = await open();
  for (const reach of [STATES.saves, inTurn(at("editor", ".editor"), (game) => game.page.locator("textarea").fill("Title\nxxx"), STATES["deleting a level"])]) {
    await reach(game);
    assert.deepEqual(await violations(game.page), []);
  }
});
