// Duels online: real browsers and the real server, in real time. Nothing here depends on how quick they are.
import assert from "node:assert/strict";
import { slowLine } from "../../scripts/slow-line.js";
import { violations } from "./support/axe.js";
import { arrive, begin, Duel, meet } from "./support/duel.js";
import { misplaced } from "./support/fit.js";
import { PHONE, scenario } from "./support/harness.js";
import { verify } from "./support/program.js";
import { startServer } from "./support/server.js";

const ONLINE = { host: startServer, realClock: true, reducedMotion: "reduce" };

/** The maker turns into the wall. On a machine that is too busy to turn in time it is a draw. */
async function playRound(maker, ...others) {
  await begin(maker, others[0]);
  await maker.press("ArrowUp");
  await Promise.all([maker, ...others].map((visitor) => visitor.reaches("over")));
}

scenario("two browsers play a whole match over a slow line, a third watches, and all agree", ONLINE, async ({ visit, site, t }) => {
  const line = await slowLine(site.url, { delay: 75, jitter: 30 });
  t.after(line.close);
  const maker = await Duel.open(visit, "room");
  const link = await maker.page.getByLabel("The link to send").inputValue();
  assert.equal(link, maker.page.url());
  const friend = await arrive(maker, link.replace(site.url, line.url), t);
  await friend.page.getByLabel("Your name").fill("<i>Bo</i>");
  await friend.press("Enter");
  await maker.page.locator(".player.two").getByText("<i>Bo</i>").waitFor();
  const watcher = await arrive(maker, link, t);
  assert.equal(await watcher.button("Start").count(), 0);

  for (let rounds = 0; rounds < 8 && !(await maker.read()).score.includes("3"); rounds++) {
    await playRound(maker, friend, watcher);
    const { score, heads, lengths } = await maker.read();
    for (const other of [friend, watcher]) await other.expect({ score, heads, lengths });
  }
  await maker.says("<i>Bo</i> wins the match");
  await friend.says("You win the match!");
  await watcher.expect({ score: "0–3", detail: "Spots hit the wall" });
  assert.equal(verify(await friend.page.getByRole("link", { name: "Watch" }).getAttribute("href")).winner, 2);
  assert.equal(await maker.card.locator(".primary").innerText(), "Rematch");
  await begin(maker, friend);
  await maker.expect({ score: "0–0" });
});

scenario("a reload keeps the seat, and so does a line that is cut, with a countdown on both screens", ONLINE, async ({ visit, site, t }) => {
  const line = await slowLine(site.url, { delay: 1, jitter: 0 });
  t.after(line.close);
  const maker = await Duel.open(visit, "room");
  const friend = await arrive(maker, maker.page.url().replace(site.url, line.url), t);
  await begin(maker, friend);
  await friend.reload();
  await friend.reaches("running");
  assert.match(await friend.page.locator(".tag.two").innerText(), /You/);
  line.cut();
  await Promise.all([maker.says("Stripes is away"), friend.says("Connection lost")]);
  await Promise.all([maker, friend].map((player) => player.says(/kept for 1[0-8] s/)));
  line.mend();
  await Promise.all([maker, friend].map((player) => player.reaches("over")));
  await friend.expect({ headline: "A draw", heads: (await maker.read()).heads });
});

scenario("a player who stays away loses the match, and the seat is free again", ONLINE, async ({ visit, t }) => {
  const { maker, friend, link } = await meet(visit, t);
  await begin(maker, friend);
  await maker.page.close();
  await friend.says("Spots did not come back");
  await friend.expect({ state: "over", headline: "You win the match!" });
  await begin(friend, await arrive(friend, link, t));
});

scenario("a server that stops says so, and an unknown room is a plain message", ONLINE, async ({ visit, site }) => {
  const lost = await visit("room/00ff00ff");
  await lost.page.getByRole("alert").getByText(/This room is not open/).waitFor();
  await lost.page.getByRole("link", { name: "Make a new room" }).click();
  await lost.root.waitFor();
  await lost.page.goBack();
  assert.match(lost.page.url(), /00ff00ff$/);
  const maker = await Duel.open(visit, "room");
  site.stop();
  await maker.page.getByRole("alert").getByText(/The server has stopped/).waitFor();
});

scenario("a server with no room to spare says so", { ...ONLINE, host: () => startServer("--rooms=0"), expectedStatus: [503] }, async ({ visit }) => {
  await (await visit("room")).page.getByRole("alert").getByText(/no room to spare/).waitFor();
});

for (const locale of ["en", "zh", "es"]) {
  scenario(`a room's cards fit a phone and pass axe, in ${locale}`, { ...ONLINE, ...PHONE, locale }, async ({ visit, t }) => {
    const maker = await Duel.open(visit, "room");
    const check = async (state) => {
      for (const [width, height] of [[320, 568], [568, 320], [844, 390]]) {
        await maker.page.setViewportSize({ width, height });
        if (process.env.GAMEBOX_SHOTS) await maker.page.screenshot({ path: `${process.env.GAMEBOX_SHOTS}/${locale}-${width}-room ${state}.png` });
        assert.deepEqual(await maker.page.evaluate(misplaced), [], `${state}, ${width}×${height}`);
      }
      assert.deepEqual(await violations(maker.page), [], state);
    };
    await check("alone");
    const friend = await arrive(maker, maker.page.url(), t);
    await friend.page.getByLabel("Your name").fill("W".repeat(24));
    await friend.press("Enter");
    await friend.click("Start");
    await maker.card.getByText(/WWW/).waitFor();
    await check("met");
    await maker.card.locator(".primary").click();
    await maker.reaches("running");
    await maker.press("ArrowUp");
    await maker.card.locator(".outcome ~ * .primary[aria-disabled=false]").waitFor();
    await check("over");
  });
}
