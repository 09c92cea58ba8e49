import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST } from "../../scripts/site.js";
import { violations } from "./support/axe.js";
import { Game, SMALL } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { run, verify } from "./support/program.js";
import { Tiles } from "./support/tiles.js";
import { CLIPBOARD } from "./support/viewer.js";

const headline = (game) => game.card.locator("h2").textContent();

/** The first challenge of a browser asks for a name, and goes at a second press. */
async function send(game, label = "Challenge a friend") {
  const isNew = await game.button(label).isVisible();
  const hasSent = "gamebox.challenger" in (await game.storage());
  if (isNew) await game.click(label);
  if (!isNew || !hasSent) await game.click("Send");
}

async function sent(game, label) {
  await send(game, label);
  await game.button("Link copied").waitFor();
  return game.page.evaluate(() => navigator.clipboard.readText());
}

async function opened(context, address, Kind = Game) {
  const game = new Kind(await context.newPage());
  await game.page.goto(address);
  await game.card.waitFor();
  return game;
}

scenario.quick("a challenge is sent, signed, raced, judged and sent back", CLIPBOARD, async ({ open, context }) => {
  const sender = await open(SMALL);
  const score = await sender.loseWith(3);
  assert.equal(await headline(await opened(context, await sent(sender))), `Your friend scored ${score}. Beat it?`);
  await sender.page.bringToFront();
  await sender.page.getByLabel("Your name").fill("Ana");
  const friend = await opened(context, await sent(sender));
  assert.equal(await headline(friend), `Ana scored ${score}. Beat it?`);
  assert.equal(await friend.card.getByRole("button").count(), 1);
  await friend.click("Start");
  for (const [points, verdict] of [[1, "Ana wins"], [3, "A dead heat"], [score + 1, "You beat Ana!"]]) {
    if (points > 1) await friend.again();
    await friend.loseWith(points);
    assert.equal(await headline(friend), verdict);
  }
  assert.equal(verify(await sent(friend, "Challenge back")).score, (await friend.read()).score);
});

scenario("any name comes through whole, as text", CLIPBOARD, async ({ open, context }) => {
  const sender = await open(SMALL);
  const score = await sender.loseWith(1);
  assert.equal(await sender.card.getByRole("textbox").count(), 0);
  await sender.click("Challenge a friend");
  assert.ok(await sender.page.getByLabel("Your name").evaluate((field) => field.matches(":focus")));
  for (const name of ["<img src=x onerror=1>", "Ana & Bo? #1 100%", "{1} C++ (me)", "J. R.", "小明", "👩‍🚀!"]) {
    await sender.page.bringToFront();
    await sender.page.getByLabel("Your name").fill(name);
    const friend = await opened(context, await sent(sender));
    assert.equal(await headline(friend), `${name} scored ${score}. Beat it?`);
    await friend.page.close();
  }
});

scenario("the score comes from the moves, and a name that is no name is left out", { realClock: true, reducedMotion: "reduce" }, async ({ visit }) => {
  const { replay, score } = run("4x4", 7, "RDLLLUUURRRR");
  for (const [from, name] of [["Ana+Li", "Ana Li"], ["W".repeat(25), "Your friend"], ["%E2%80%AEana", "Your friend"], ["%20", "Your friend"]]) {
    const game = await visit(`challenge/${replay}?score=99&from=${from}`);
    assert.equal(await headline(game), `${name} scored ${score}. Beat it?`);
    assert.deepEqual(await violations(game.page), []);
  }
  const cut = await visit(`challenge/${replay.slice(0, -3)}?from=Ana`);
  await cut.page.getByRole("alert").getByText("damaged").waitFor();
});

function shareSheet() {
  window.shared = [];
  navigator.share = async (data) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    window.shared.push(data);
  };
}

scenario("the share sheet is used where there is one; only if it fails is the link copied", { ...CLIPBOARD, init: shareSheet }, async ({ open }) => {
  const game = await open(SMALL);
  const score = await game.loseWith(1);
  await send(game);
  const [{ text, url }] = await game.page.evaluate(() => window.shared);
  assert.deepEqual([text, verify(url).score], [`I scored ${score} in GameBox. Beat it?`, score]);
  await game.page.evaluate(() => navigator.clipboard.writeText("untouched").then(() => (window.refusal = "AbortError")));
  await send(game);
  assert.equal(await game.page.evaluate(() => navigator.clipboard.readText()), "untouched");
  await game.page.evaluate(() => (window.refusal = "NotAllowedError"));
  assert.equal(await sent(game), url);
});

scenario("with no sheet and no clipboard, the link is shown", { init: () => delete Navigator.prototype.clipboard }, async ({ open }) => {
  const game = await open(SMALL);
  const score = await game.loseWith(1);
  await send(game);
  assert.equal(verify(await game.page.getByRole("textbox", { name: "The link to send" }).inputValue()).score, score);
});

scenario("a game of Tiles is a challenge too, on the same tiles", CLIPBOARD, async ({ visit, context }) => {
  const sender = await Tiles.open(visit, "zen");
  const { black } = await sender.read();
  await sender.aim();
  await sender.aim(1);
  const friend = await opened(context, await sent(sender), Tiles);
  assert.equal(await headline(friend), "Your friend scored 1. Beat it?");
  await friend.expect({ black });
  for (const offset of [0, 0, 1]) await friend.aim(offset);
  assert.equal(await headline(friend), "You beat your friend!");
});

scenario("a link's preview needs no script, and its picture is on the site", async ({ site }) => {
  const page = await (await fetch(site.url)).text();
  const tag = (name) => page.match(new RegExp(`property="og:${name}" content="([^"]+)"`))[1];
  assert.match(tag("title") + tag("description"), /GameBox.*Snake/);
  const picture = await readFile(join(DIST, tag("image")));
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
});

scenario("a link is signed with the name that its own tab shows", CLIPBOARD, async ({ open }) => {
  const games = [];
  for (const name of ["Ana", "Bo"]) {
    const game = await open(SMALL);
    await game.loseWith(1);
    await game.click("Challenge a friend");
    await game.page.getByLabel("Your name").fill(name);
    games.push(game);
  }
  await games[0].page.bringToFront();
  assert.match(await sent(games[0]), /from=Ana$/);
});
