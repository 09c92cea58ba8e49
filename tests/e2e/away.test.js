// Players who lose their line to a room. These wait in real time, so they have a file to wait in while others run.
import assert from "node:assert/strict";
import { slowLine } from "../../scripts/slow-line.js";
import { arrive, begin, Duel, meet, playRound } from "./support/duel.js";
import { scenario } from "./support/harness.js";
import { startServer } from "./support/server.js";

const ONLINE = { host: startServer, realClock: true, reducedMotion: "reduce" };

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

scenario("a leader who stays away forfeits, the card has no score, and the seat is free again", ONLINE, async ({ visit, t }) => {
  const { maker, friend, link } = await meet(visit, t);
  while ((await friend.read()).score === "0–0") await playRound(maker, friend);
  await friend.page.close();
  await maker.says("Stripes did not come back, and forfeits");
  await maker.expect({ state: "over", headline: "You win the match!" });
  assert.doesNotMatch(await maker.card.innerText(), /\d–\d/);
  const newcomer = await arrive(maker, link, t);
  await newcomer.expect({ score: "0–0", detail: "Whoever had this seat was away for too long." });
  await begin(maker, newcomer);
});

scenario("two players who both lose the line are told so, and keep their seats from a watcher", ONLINE, async ({ visit, site, t }) => {
  const line = await slowLine(site.url, { delay: 1, jitter: 0 });
  t.after(line.close);
  const { room } = await (await fetch(`${site.url}api/rooms/0000`, { method: "POST" })).json();
  const anyone = await visit("duel");
  const players = [await arrive(anyone, `${line.url}#/room/${room}`, t), await arrive(anyone, `${line.url}#/room/${room}`, t)];
  const watcher = await Duel.open(visit, `room/${room}`);
  await begin(...players);
  line.cut();
  await watcher.says("Both players are away");
  await watcher.says(/kept for 9\d s/);
  line.mend();
  await Promise.all([...players, watcher].map((visitor) => visitor.says("Both players lost the connection")));
  await watcher.says("you are watching");
  await begin(...players);
});
