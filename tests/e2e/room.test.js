// Duels online: real browsers and the real server, in real time. Nothing here depends on how quick they are.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { slowLine } from "../../scripts/slow-line.js";
import { violations } from "./support/axe.js";
import { arrive, begin, Duel, meet, playRound } from "./support/duel.js";
import { misplaced } from "./support/fit.js";
import { PHONE, scenario } from "./support/harness.js";
import { verify } from "./support/program.js";
import { startServer } from "./support/server.js";
import { cutAt } from "./support/sockets.js";
import { wakeLocks } from "./support/wake-locks.js";

const ONLINE = { host: startServer, realClock: true, reducedMotion: "reduce" };

function blockStorage() {
  const get = () => {
    throw new DOMException("blocked", "SecurityError");
  };
  Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
}

scenario.quick("a friend follows the link, and both play a round and see one end", ONLINE, async ({ visit, t }) => {
  const { maker, friend } = await meet(visit, t);
  await playRound(maker, friend);
  const { score, heads } = await maker.read();
  await friend.expect({ state: "over", score, heads });
});

scenario("a press of Start outlasts the socket that it was sent on", ONLINE, async ({ visit, context, t }) => {
  const awaited = await cutAt(context, ['"Ready":true']);
  const { maker, friend } = await meet(visit, t);
  await begin(maker, friend);
  assert.equal(awaited.size, 0);
});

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
  await watcher.says("you are watching");
  assert.doesNotMatch(await watcher.card.innerText(), /Start/);

  for (let rounds = 0; rounds < 8 && !(await maker.read()).score.includes("3"); rounds++) {
    await playRound(maker, friend, watcher);
    const { score, heads, lengths } = await maker.read();
    for (const other of [friend, watcher]) await other.expect({ score, heads, lengths });
  }
  await maker.says("<i>Bo</i> wins the match");
  await friend.says("You win the match!");
  await watcher.expect({ score: "0–3", detail: "Spots hit the wall" });
  const hasReplays = async (visitor) => "gamebox.recent-games" in (await visitor.storage());
  assert.deepEqual([await hasReplays(friend), await hasReplays(watcher)], [true, false]);
  assert.equal(verify(await friend.page.getByRole("link", { name: "Watch" }).getAttribute("href")).winner, 2);
  assert.equal(await maker.card.locator(".primary").innerText(), "Rematch");
  await begin(maker, friend);
  await maker.expect({ score: "0–0" });
});

scenario("the seat follows its player to a second tab, and to a new one in mid-round", ONLINE, async ({ visit, t }) => {
  const first = await Duel.open(visit, "room");
  const [link, route] = [first.page.url(), first.page.url().split("#/")[1]];
  const second = await Duel.open(visit, route);
  await first.page.getByRole("alert").getByText(/in another tab/).waitFor();
  const friend = await arrive(second, link, t);
  assert.match(await friend.page.locator(".tag.two").innerText(), /You/);
  await first.click("Use this tab");
  await second.page.getByRole("alert").getByText(/in another tab/).waitFor();
  await begin(first, friend);
  await first.page.close();
  await friend.says("Spots is away");
  const third = await Duel.open(visit, route);
  await Promise.all([third, friend].map((player) => player.says("A draw")));
  await third.button("Start").waitFor();
});

scenario("someone else at the browser, and a device that opened its saves, are other players", ONLINE, async ({ visit }) => {
  const maker = await Duel.open(visit, "room");
  const saves = await visit("saves");
  const [download] = await Promise.all([saves.page.waitForEvent("download"), saves.page.getByRole("button", { name: /Download/ }).click()]);
  const secret = (await maker.storage())["gamebox.room.secret"];
  assert.match(secret, /^1:[0-9a-f]{32}$/);
  assert.ok(!(await readFile(await download.path(), "utf8")).includes(secret));

  await saves.page.evaluate(() => localStorage.setItem("gamebox.person", "1:1"));
  const sibling = await Duel.open(visit, maker.page.url().split("#/")[1]);
  await begin(maker, sibling);
});

scenario("two who follow a link at once with storage blocked are each their own", { ...ONLINE, init: blockStorage }, async ({ visit, site }) => {
  const { room } = await (await fetch(`${site.url}api/rooms/0000`, { method: "POST" })).json();
  await begin(...(await Promise.all([1, 2].map(() => Duel.open(visit, `room/${room}`)))));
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
    const check = async (state, { page } = maker) => {
      for (const [width, height] of [[320, 568], [568, 320], [844, 390]]) {
        await page.setViewportSize({ width, height });
        if (process.env.GAMEBOX_SHOTS) await page.screenshot({ path: `${process.env.GAMEBOX_SHOTS}/${locale}-${width}-room ${state}.png` });
        assert.deepEqual(await page.evaluate(misplaced), [], `${state}, ${width}×${height}`);
      }
      assert.deepEqual(await violations(page), [], state);
    };
    await check("alone");
    const friend = await arrive(maker, maker.page.url(), t);
    await friend.page.getByLabel("Your name").fill("W".repeat(24));
    await friend.press("Enter");
    await friend.click("Start");
    await maker.card.getByText(/WWW/).waitFor();
    await check("met");
    const watcher = await arrive(maker, maker.page.url(), t, { ...PHONE, locale });
    await check("watching", watcher);
    await maker.card.locator(".primary").click();
    await maker.reaches("running");
    await maker.press("ArrowUp");
    await maker.card.locator(".outcome ~ * .primary[aria-disabled=false]").waitFor();
    await check("over");
    await check("watching, over", watcher);
  });
}

scenario("a room keeps the screen awake while it waits, and takes relative steering", { ...ONLINE, init: wakeLocks }, async ({ visit, context, t }) => {
  await context.addInitScript(() => location.host && localStorage.setItem("gamebox.settings", "1:steering=relative"));
  const { maker, friend } = await meet(visit, t);
  assert.equal(await maker.page.evaluate(() => window.locks), 1);
  await begin(maker, friend);
  await maker.press("ArrowLeft");
  await maker.reaches("over");
  await maker.page.locator("tr:first-child td.head.one").waitFor();
});
