// A class on one laptop: codes, races and work, by plain HTTP at an address that is not localhost.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { addRacers } from "../../scripts/racers.js";
import { violations } from "./support/axe.js";
import { Bot, botFile } from "./support/bot.js";
import { api, Daily } from "./support/daily.js";
import { misplaced } from "./support/fit.js";
import { makeGroup, members, scan } from "./support/groups.js";
import { PHONE, scenario } from "./support/harness.js";
import { startClassServer, startServer } from "./support/server.js";
import { cutAt } from "./support/sockets.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const CLASS = { host: startClassServer, realClock: true, reducedMotion: "reduce", ...PROJECTOR };

const codeOn = ({ page }) => page.locator("[data-code]").innerText();
const ownGame = ({ page }, state) => page.locator(`[data-race] [data-game=snake][data-state=${state}]`).waitFor();
const score = async ({ page }) => Number(await page.locator("[data-score]").innerText());

async function joinByCode(visit, code, name) {
  const pupil = new Daily((await visit("join")).page);
  await pupil.page.getByRole("textbox", { name: "Class code" }).waitFor();
  await pupil.page.keyboard.type(code);
  await pupil.press("Enter");
  await pupil.button("Join").waitFor();
  await pupil.name.fill(name);
  await pupil.click("Join");
  await pupil.page.locator(".group, [data-race]").first().waitFor();
  return pupil;
}

/** Steers with real keys until the score is reached, and pauses there. The edges must wrap. */
async function eatAndPause(pupil, wanted) {
  await ownGame(pupil, "running");
  while ((await score(pupil)) < wanted) {
    const { head, food } = await pupil.read();
    const [[column], [foodColumn]] = [head.split(","), food.split(",")];
    if (food) await pupil.steer(column === foodColumn ? "D" : "R");
    await pupil.page.waitForTimeout(30);
  }
  await pause(pupil);
  return score(pupil);
}

/** Looks away, as a locked phone does, at a moment when the game is running. */
function pause({ page }) {
  return page.waitForFunction(() => {
    dispatchEvent(new Event("blur"));
    return document.querySelector("[data-race] [data-state=paused]");
  });
}

async function startWrappingRace(teacher) {
  await teacher.page.locator(".start-race summary").click();
  await teacher.page.locator(".start-race details button").first().click();
  await teacher.page.getByLabel("The race’s length").selectOption("5");
  await teacher.click("Start a race");
}

async function endRace(teacher) {
  await teacher.click("End the race");
  await teacher.click("Yes, end it");
}

const totals = ({ page }) => page.locator(".rankings tbody tr").evaluateAll((rows) => rows.map((row) => [row.querySelector("bdi"), row.cells[2], row.cells[3]].map((part) => part.textContent)));

scenario.quick("a whole lesson: getting in, two races, a restart, and the class's work", CLASS, async ({ visit, another, site }) => {
  const [teacher, group] = await makeGroup(visit, "Year 9");
  assert.equal(await teacher.page.evaluate(() => isSecureContext), false);
  assert.equal(await scan(teacher.page), `${site.url}#/daily?group=${group}`);
  const code = await codeOn(teacher);
  const ana = await joinByCode(await another(), ` ${code.toLowerCase()}`, "<b>Ana</b>");
  await teacher.sees("Ready to race: 1");

  await startWrappingRace(teacher);
  await ownGame(ana, "ready");
  await ana.steer("U");
  await ownGame(ana, "running");
  await pause(ana);
  const late = await joinByCode(await another(PHONE), await codeOn(teacher), "Bo");
  await ownGame(late, "running");
  await late.page.locator(".key").first().tap();
  await pause(late);
  await ana.steer("D");
  const first = await eatAndPause(ana, (await score(late)) + 1);

  // The mosaic has each player's own board, and outlives both their tabs and the maker's.
  const before = await ana.read();
  await ana.reload();
  await ownGame(ana, "paused");
  assert.deepEqual(await ana.read(), before);
  await teacher.page.reload();
  const boards = teacher.page.locator("[data-race] table.board");
  await boards.nth(1).waitFor();
  const cells = (board) => board.locator("td").evaluateAll((all) => all.map((cell) => ["head", "node", "food"].find((kind) => cell.classList.contains(kind))));
  assert.deepEqual(await cells(boards.first()), await cells(ana.page.locator("table.board")));
  assert.deepEqual(await teacher.page.locator(".mosaic bdi").allInnerTexts(), ["<b>Ana</b>", "Bo"]);

  await endRace(teacher);
  await teacher.page.locator(".podium .gold", { hasText: "<b>Ana</b>" }).waitFor();
  await teacher.page.locator(".winning-game table.board").waitFor();
  await ana.page.locator(".podium").waitFor();
  await ana.page.reload();
  await ana.page.locator(".podium .gold", { hasText: "You" }).waitFor();
  assert.deepEqual((await totals(teacher))[0], ["<b>Ana</b>", String(first), "100"]);

  await teacher.click("Start a race");
  await ownGame(late, "running");
  await pause(late);
  const second = await eatAndPause(ana, (await score(late)) + 1);
  await endRace(teacher);
  await teacher.sees("Race 2");
  await site.stop();
  await site.start();
  await teacher.page.reload();
  await teacher.sees("Race 2");
  assert.deepEqual((await totals(teacher))[0], ["<b>Ana</b>", String(second), "200"]);
  await teacher.sees("Ready to race: 2");

  await ana.follow("learn/the-game", ".quiz");
  await ana.page.locator("input[data-correct]").first().check();
  await ana.follow("bot", ".workshop");
  const bot = new Bot(ana.page);
  const sent = ana.page.waitForRequest("**/work");
  await bot.run(`${botFile("eat")} // my secret`);
  await ana.click("Send to my group");
  await ana.sees("Sent to Year 9.");
  assert.doesNotMatch((await sent).postData(), /secret|steer/);
  const mean = await bot.means.first().innerText();

  await teacher.page.getByRole("link", { name: "Work" }).click();
  await teacher.page.locator(".work button").waitFor();
  assert.deepEqual(await teacher.page.locator(".work tbody tr").first().locator("th, td").allInnerTexts().then((all) => all.map((text) => text.trim())), ["<b>Ana</b>", "1", "bot-eat", mean]);
  await teacher.page.locator(".manage summary").click();
  const download = teacher.page.waitForEvent("download");
  await teacher.click("Download this week (CSV)");
  assert.ok((await readFile(await (await download).path(), "utf8")).includes(`,200,${mean},1,1,"the-game","bot-eat"\r\n`));
  await teacher.page.locator(".work button").click();
  await teacher.page.locator(".bot-games a").nth(19).click();
  await teacher.page.locator(".viewer").waitFor();
  await teacher.page.goBack();
  await teacher.page.locator(".work").waitFor();
});

scenario("a crash starts the next game, and moves made with no line still count", CLASS, async ({ visit, another }) => {
  const [teacher] = await makeGroup(visit, "Party");
  const [code, inAna] = [await codeOn(teacher), await another()];
  const ana = new Daily((await inAna("")).page);
  let [isCut, line] = [false, undefined];
  await ana.page.context().routeWebSocket(/race$/, (socket) => {
    if (isCut) return socket.close();
    line = socket;
    socket.connectToServer();
  });
  const pupil = await joinByCode(inAna, code, "Ana");
  await teacher.sees("Ready to race: 1");
  await teacher.click("Start a race");
  await ownGame(pupil, "running");
  isCut = true;
  await line.close();
  await pupil.steer("U");
  await ownGame(pupil, "over");
  await ownGame(pupil, "running");
  await pupil.steer("D");
  await pupil.page.locator("tr:nth-child(n+7) .head").waitFor();
  await pupil.sees("Trying to connect again");
  await ownGame(pupil, "running");
  await pause(pupil);
  isCut = false;
  const [column, row] = (await pupil.read()).head.split(",").map(Number);
  await teacher.page.locator(`.mosaic tr:nth-child(${row + 1}) > .head:nth-child(${column + 1})`).waitFor();
});

scenario("the maker's Start and End outlast the socket that they were sent on", CLASS, async ({ visit, context }) => {
  const awaited = await cutAt(context, ['"Start"', '"End"']);
  const [teacher] = await makeGroup(visit, "Year 9");
  await startWrappingRace(teacher);
  await endRace(teacher);
  await teacher.button("Start a race").waitFor();
  assert.equal(awaited.size, 0);
});

scenario("a double click on End leaves its question open, though Cancel has taken its place", CLASS, async ({ visit }) => {
  const [teacher] = await makeGroup(visit, "Year 9");
  await startWrappingRace(teacher);
  await teacher.button("End the race").dblclick();
  await teacher.click("Yes, end it");
  await teacher.button("Start a race").waitFor();
});

scenario("a race waits for a ranked game, moves to the tab in front, and says when it was cut short", CLASS, async ({ visit, another, site }) => {
  const [teacher, group] = await makeGroup(visit, "Friends");
  const inAna = await another();
  const ana = await joinByCode(inAna, await codeOn(teacher), "Ana");
  await ana.enter();
  await ana.steer("R");
  await ana.press("KeyP");
  await ana.expect({ state: "paused" });
  const ranked = await ana.read();
  await startWrappingRace(teacher);
  await ownGame(ana, "running");

  const twin = new Daily((await inAna(`daily?group=${group}`)).page);
  await twin.page.locator("[data-race]").waitFor();
  await ana.sees("open in another tab");
  assert.deepEqual(await ana.read(), ranked);
  await ana.press("Shift");
  await ana.page.locator("[data-race]").waitFor();

  await site.stop();
  await site.start();
  await ana.sees("The race has no result");
  await teacher.button("Start a race").waitFor();
});

scenario("the races are those of the group last opened, and a removed member is in nobody's game", CLASS, async ({ visit, another, site }) => {
  const [teacher, group] = await makeGroup(visit, "Year 9");
  const [code, inAna, chess] = [await codeOn(teacher), await another(), await api(site, "POST", "groups", { name: "Chess" })];
  await joinByCode(await another(), code, "Bo");
  const ana = await joinByCode(inAna, code, "Ana");
  await ana.follow(`daily?group=${chess.group}`, ".invite");
  await ana.join();
  await ana.page.getByRole("link", { name: "Year 9" }).click();
  await ana.go("Learn");
  await ana.follow("daily", ".group");
  await teacher.sees("Ready to race: 2");
  await startWrappingRace(teacher);
  await ana.page.locator("[data-race]").waitFor();

  const secret = await teacher.page.evaluate((key) => JSON.parse(localStorage[key].slice(2)).owner, `gamebox.daily.group.${group}`);
  const { member } = (await members(site, group)).find(({ name }) => name === "Ana");
  await api(site, "DELETE", `groups/${group}/members/${member}`, { secret });
  await ana.sees("You are no longer in this group");
  const socket = ana.page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived", ({ payload }) => payload.includes("Bo")));
  await ana.page.reload();
  await socket;
  await ana.sees("You are no longer in this group");
  assert.equal(await ana.page.locator("[data-race], .race-notice:not(:empty)").count(), 0);
});

scenario("lessons and a bot's code belong to the person, on a shared computer", CLASS, async ({ visit, site }) => {
  const { group } = await api(site, "POST", "groups", { name: "Class" });
  const daily = await Daily.open(visit, `daily?group=${group}`);
  await daily.join("Ana");
  const bot = await Bot.open(visit);
  await bot.run(botFile("eat"));
  await bot.page.getByRole("link", { name: "Not Ana?" }).waitFor();
  await daily.click("Someone else is playing");
  await bot.page.locator(".send-work").waitFor({ state: "detached" });
  assert.deepEqual(await bot.solved(), []);
  assert.notEqual(await bot.code.inputValue(), botFile("eat"));
  await daily.click("Ana");
  await bot.page.locator(".task.solved").waitFor();
  assert.equal(await bot.code.inputValue(), botFile("eat"));
});

scenario("a room has a code and a QR code, and a wrong code is named", { ...CLASS, expectedStatus: [404] }, async ({ visit, another }) => {
  const host = await visit("room");
  await host.page.locator(".room-code summary").click();
  assert.equal(await scan(host.page), host.page.url());
  const guest = await (await another())("join");
  const box = guest.page.getByRole("textbox", { name: "Class code" });
  for (const typed of ["../..", "AAAAAA"]) {
    await box.fill(typed);
    await guest.press("Enter");
    await guest.page.getByRole("alert").getByText("There is no such code").waitFor();
  }
  await box.fill(await codeOn(host));
  await guest.press("Enter");
  await guest.button("Start").waitFor();
  assert.equal(guest.page.url(), host.page.url());
});

const PUBLIC = "https://games.example.org/snake";
scenario("links hold the public address, wherever the page was opened", { host: () => startServer(`--public-url=${PUBLIC}`) }, async ({ visit }) => {
  const [teacher, group] = await makeGroup(visit, "Class");
  assert.equal(await scan(teacher.page), `${PUBLIC}/#/daily?group=${group}`);
  await teacher.sees("games.example.org/snake/#/join");
  const host = await visit("room");
  assert.ok((await host.page.locator(".room-link input").inputValue()).startsWith(`${PUBLIC}/#/room/`));
});

for (const locale of ["en", "zh", "es"]) {
  scenario(`a class's pages fit and pass axe, in ${locale}`, { ...CLASS, locale }, async ({ visit, another, site }) => {
    const found = [];
    async function look(state, { page }, screens) {
      for (const [width, height] of screens) {
        await page.setViewportSize({ width, height });
        // What lies under the countdown takes no presses.
        if (state !== "countdown") found.push(...(await page.evaluate(misplaced)).map((fault) => `${state}, ${width}×${height}: ${fault}`));
        if (process.env.GAMEBOX_SHOTS) await page.screenshot({ path: `${process.env.GAMEBOX_SHOTS}/${locale}-${width}-${state}.png` });
      }
      found.push(...(await violations(page)).map((fault) => `${state}: ${fault}`));
    }
    const [phone, projector] = [[[568, 320], [320, 568]], [[360, 640], [1280, 720]]];
    const press = ({ page }, selector) => page.locator(selector).first().click();
    const see = ({ page }, selector) => page.locator(selector).first().waitFor();

    const [teacher, group] = await makeGroup(visit, "Year 9");
    const inPupil = await another({ ...PHONE, locale });
    const pupil = await inPupil("join");
    await pupil.page.locator("#class-code").fill(await codeOn(teacher));
    await look("join", pupil, phone);
    await pupil.press("Enter");
    await pupil.page.locator("#daily-name").fill("W".repeat(24));
    await press(pupil, ".invite .join");
    await see(pupil, ".group");
    const crowd = await visit("saves");
    const names = Array.from({ length: 33 }, (_, number) => `${["María José", "李小龙", "Sam"][number % 3]} ${number}`);
    await crowd.page.evaluate(addRacers, { group, names, gap: 150 });
    await see(teacher, ".rankings tr >> nth=34");
    await press(teacher, ".start-race summary");
    await look("starting", teacher, projector);
    await teacher.page.locator(".start-race select").last().selectOption("5");
    await press(teacher, ".start-race .primary");
    await see(pupil, ".race-countdown");
    await look("countdown", pupil, phone.slice(1));
    await ownGame(pupil, "running");
    await pause(pupil);
    await look("racing", pupil, phone);
    await teacher.page.waitForFunction(() => document.querySelector(".side .standings td:last-child")?.textContent > 0, null, { timeout: 60_000 });
    assert.equal(await teacher.page.locator("[data-race] table.board").count(), 30);
    await look("mosaic", teacher, projector);
    if (await teacher.page.evaluate(() => document.documentElement.scrollHeight > innerHeight)) found.push("the mosaic scrolls on a projector");
    await press(teacher, ".live-race .heading button");
    await press(teacher, ".live-race .heading button");
    await see(teacher, ".podium li");
    await look("podium", teacher, projector);
    await look("results", pupil, phone);

    await api(site, "PUT", `groups/${group}/work`, { player: "00000000-aaaa-4bbb-8ccc-dddddddddddd", finished: ["the-game", "objects", "task.css", "task.bot-eat"], bot: Array(20).fill("R".repeat(8)) });
    await press(teacher, ".projector nav a >> nth=2");
    await press(teacher, ".work button");
    await see(teacher, ".bot-games a");
    await look("work", teacher, projector);
    await pupil.follow("learn", ".send-work");
    await look("sending", pupil, phone);
    await pupil.follow("room", ".room-code");
    await press(pupil, ".room-code summary");
    await see(pupil, "[data-code]");
    await look("room's code", pupil, phone);
    assert.deepEqual(found, []);
  });
}
