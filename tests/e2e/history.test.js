import assert from "node:assert/strict";
import { ECHO, SMALL } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { bot, verify } from "./support/program.js";
import { link, Viewer } from "./support/viewer.js";

/** The links in the list under a heading. */
async function listed({ page }, name) {
  const heading = page.getByRole("heading", { name });
  await heading.waitFor();
  return heading.locator("xpath=following-sibling::*[1]").locator("a[href*='/replay/']");
}

async function scores(game, name) {
  const addresses = await (await listed(game, name)).evaluateAll((links) => links.map((link) => link.href));
  return addresses.map((address) => verify(address).score);
}

scenario.quick("recent games are listed newest first, beside the best of each combination", async ({ open }) => {
  const game = await open(SMALL);
  const high = await game.loseWith(6);
  await game.again();
  const low = await game.loseWith(1);
  assert.ok(low < high);
  const other = await open(`${SMALL}&foods=3`);
  const third = await other.loseWith(1);

  await other.reload();
  await other.click("More");
  await link(other, "Replays").click();
  assert.deepEqual(await scores(other, "Recent games"), [third, low, high]);
  assert.deepEqual((await scores(other, "Best games")).sort(), [high, third].sort());
  await (await listed(other, "Recent games")).last().click();
  const viewer = await Viewer.on(other.page);
  await viewer.seek(await viewer.ticks());
  await viewer.expect({ state: "over", score: high });
});

scenario("only the last twenty games are kept", async ({ open, visit }) => {
  const game = await open("size=4x4&speed=turn");
  for (let games = 0; games < 22; games++) {
    await game.wait(ECHO);
    await game.card.locator(".primary").press("Enter");
    await game.steer("RR");
    await game.expect({ state: "over" });
  }
  assert.equal(await (await listed(await visit("replays"), "Recent games")).count(), 20);
});

scenario("the same game is listed once", async ({ open, visit }) => {
  const game = await open(SMALL);
  for (const moves of ["URR", "RR", "RR"]) {
    await game.wait(ECHO);
    await game.card.locator(".primary").press("Enter");
    await game.steer(moves);
    await game.expect({ state: "over" });
  }
  assert.equal(await (await listed(await visit("replays"), "Recent games")).count(), 2);
});

scenario("the oldest games make room, past 30 best ones or 200,000 characters", async ({ open }) => {
  const game = await open(SMALL);
  await game.page.evaluate(() => {
    const lines = (count, code) => Array.from({ length: count }, (_, age) => `old${age} ${code}\n`).join("");
    localStorage["gamebox.best-games"] = `1:${lines(30, "A")}`;
    localStorage["gamebox.recent-games"] = `1:${lines(4, "A".repeat(49_990))}`;
  });
  await game.loseWith(1);
  const stored = await game.storage();
  const kept = (list) => stored[`gamebox.${list}-games`].match(/^\S+/gm);
  assert.deepEqual([kept("best").length, kept("best").at(-1)], [30, "old28"]);
  assert.deepEqual(kept("recent").slice(1), ["old0", "old1", "old2"]);
});

scenario("spoilt lists do not keep a new game from being listed", async ({ open, visit }) => {
  const game = await open(SMALL);
  await game.page.evaluate(() => {
    for (const list of ["recent", "best"]) localStorage[`gamebox.${list}-games`] = '{"<b> 1\n\u0000';
  });
  const score = await game.loseWith(1);
  const list = await visit("replays");
  assert.deepEqual(await scores(list, "Recent games"), [score]);
  assert.deepEqual(await scores(list, "Best games"), [score]);
});

scenario("a pasted link or code opens the viewer, and anything else gets a message", async ({ visit }) => {
  const { replay, ticks } = bot("6x6", 7);
  const game = await visit("replays");
  const { page } = game;
  const paste = async (text) => {
    await page.getByLabel("Replay link or code").fill(text);
    await game.click("Watch");
  };
  for (const text of [` ${replay} `, `(https://example.org/#/replay/${replay}).`]) {
    await paste(text);
    assert.equal(await (await Viewer.on(page)).ticks(), ticks);
    await page.goBack();
  }
  await paste("<b>not a code</b>");
  await page.getByRole("alert").filter({ hasText: /damaged/ }).waitFor();

  const other = await visit("replays");
  const picture = { name: "photo.png", mimeType: "image/png", buffer: Buffer.from([0x89, 0x50, 0xff, 0]) };
  await other.page.getByLabel("Open a file").setInputFiles(picture);
  await other.page.getByRole("alert").filter({ hasText: /\w/ }).waitFor();
});
