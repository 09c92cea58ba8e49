// The people who share a browser, and their names.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { violations } from "./support/axe.js";
import { api, Daily, MockServer, MOVES } from "./support/daily.js";
import { makeGroup, memberNames, members, publicNames } from "./support/groups.js";
import { scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";
import { startServer } from "./support/server.js";
import { link } from "./support/viewer.js";

const REAL = { host: startServer };
const found = async (site, name) => (await api(site, "POST", "groups", { name })).group;

scenario("a second pupil at one browser has a name, groups and a try of their own, and the first can come back", REAL, async ({ visit, site }) => {
  const [group, club] = [await found(site, "Class"), await found(site, "Club")];
  const daily = await Daily.open(visit, `daily?group=${club}`);
  await daily.join("Ana");
  await daily.follow(`daily?group=${group}`, ".invite");
  await daily.join();
  await daily.playOnce();
  const otherTab = await Daily.open(visit);

  await daily.click("Someone else is playing");
  await daily.sees("Days in a row: 0");
  await otherTab.name.waitFor();
  await daily.join("Ben");
  await daily.playOnce();
  await daily.sees("2 of 2 have played");
  assert.deepEqual([await memberNames(site, group), await memberNames(site, club)], [["Ana", "Ben"], ["Ana"]]);
  assert.equal(await daily.page.getByRole("link", { name: "Club" }).count(), 0);

  await daily.page.reload();
  await daily.sees("Playing as Ben");
  await daily.click("Someone else is playing");
  await daily.click("Ana");
  await daily.sees("Playing as Ana");
  await daily.page.locator(".group tr[aria-current]", { hasText: "Ana" }).waitFor();
  assert.equal(await daily.begin.count(), 0);
});

scenario("a paused game and an unsent result stay their owner's when someone else plays", async ({ visit, context }) => {
  const server = await MockServer.on(context, { troubles: ["network"] });
  const daily = await Daily.open(visit);
  await daily.enter("Ana");
  await daily.play("RR");
  await daily.click("Pause");
  const paused = await daily.read();
  await daily.click("Someone else is playing");
  await daily.enter("Ben");
  await daily.expect({ state: "ready", score: 0 });
  await daily.finish();
  await daily.sees("Your result is kept");

  await daily.click("Someone else is playing");
  await daily.click("Ana");
  await daily.root.waitFor();
  assert.deepEqual(await daily.read(), paused);
  await daily.wait(2000);
  while (!(await daily.storage())["gamebox.person.1.daily.days"]);
  assert.deepEqual(server.logs, [`of-2030-01-01 ${MOVES}`, `of-2030-01-01 ${MOVES}`]);
  assert.match((await daily.storage())["gamebox.daily.attempt"], /"playing"/);
});

scenario("one name serves every group, and can be changed, made public and erased after playing", REAL, async ({ visit, site }) => {
  const groups = [await found(site, "Class"), await found(site, "Club")];
  const daily = await Daily.open(visit, `daily?group=${groups[0]}`);
  await daily.join("Old");
  await daily.follow(`daily?group=${groups[1]}`, ".invite");
  await daily.join();
  await daily.playOnce();
  const names = async () => [await publicNames(site), ...(await Promise.all(groups.map((group) => memberNames(site, group))))].flat();

  await daily.click("Change");
  await daily.name.fill("New");
  await daily.press("Enter");
  await daily.page.locator(".group tr[aria-current]", { hasText: "New" }).waitFor();
  assert.deepEqual(await names(), ["?", "New", "New"]);

  await daily.click("Change");
  await daily.page.getByLabel("Show my name in the public standings").check();
  await daily.sees("Anyone who opens this site will see your name");
  await daily.click("Save");
  await daily.sees("Playing as New");
  assert.deepEqual(await names(), ["New", "New", "New"]);

  await daily.click("Change");
  await daily.click("Erase my name");
  await daily.click("Yes, erase");
  await daily.sees("who has no name");
  await daily.page.locator("tr", { hasText: "New" }).last().waitFor({ state: "detached" });
  assert.ok(!(await names()).includes("New") && !JSON.stringify(await daily.storage()).includes("New"));
  assert.equal((await members(site, groups[0]))[0].rank, 1);
});

scenario("a change of name that does not reach the server is not taken for done", REAL, async ({ visit, context }) => {
  const daily = await Daily.open(visit);
  await daily.playOnce("Old");
  await context.route("**/api/name", (route) => route.abort());
  await daily.click("Change");
  await daily.name.fill("New");
  await daily.click("Save");
  await daily.sees("The server cannot be reached");
  assert.equal((await daily.storage())["gamebox.daily.name"], "1:Old");
});

for (const [locale, width] of [["en", 360], ["es", 320], ["zh", 1280]]) {
  scenario(`an invitation, a name and the way to another person fit ${width} pixels in ${locale}, and pass axe`, { ...REAL, locale, viewport: { width, height: 640 }, realClock: true }, async ({ visit, site }) => {
    const daily = await Daily.open(visit, `daily?group=${await found(site, "Year 9, Tuesday")}`);
    const press = (selector) => () => daily.page.locator(selector).click();
    const steps = [
      [".invite", () => daily.page.locator("#daily-name").fill("W".repeat(24)).then(press(".join"))],
      [".group .help", press(".playing-as button")],
      [".tick", press(".someone-else")],
      [".people", () => {}],
    ];
    for (const [index, [landmark, next]] of steps.entries()) {
      await daily.page.locator(landmark).waitFor();
      assert.deepEqual([await overflow(daily.page), await violations(daily.page)], [0, []]);
      if (process.env.GAMEBOX_SHOTS) await daily.page.screenshot({ path: `${process.env.GAMEBOX_SHOTS}/people-${locale}-${index}.png`, fullPage: true });
      await next();
    }
  });
}

scenario("a file of saves holds one person, and gives their secrets to nobody else", REAL, async ({ visit }) => {
  const [daily, group] = await makeGroup(visit, "Class");
  await daily.follow("daily", ".group");
  await daily.playOnce("Teacher");
  const download = async () => {
    await daily.follow("saves", "[type=file]");
    const [file] = await Promise.all([daily.page.waitForEvent("download"), daily.click("Download")]);
    return readFile(await file.path());
  };
  const teachers = await download();
  await daily.follow(`daily?group=${group}`, ".invite");
  await daily.click("Someone else is playing");
  await daily.sees("Have you played here before?");
  await daily.join("Ana");
  const anas = await download();
  assert.doesNotMatch(String(anas), /Teacher|"owner\\":\\"/);

  await daily.page.evaluate(() => localStorage.clear());
  await daily.page.reload();
  for (const [buffer, words] of [[anas, /daily records and groups[^.]*\.$/], [teachers, /another player’s/], [teachers, /^Nothing was added[^“]*$/]]) {
    await daily.page.locator("[type=file]").setInputFiles({ name: "saves.json", mimeType: "application/json", buffer });
    await daily.sees(words);
  }
  await daily.follow(`group/${group}`, ".manage");
  await daily.follow("daily", ".placing");
  await daily.click("Someone else is playing");
  await daily.click("Ana");
  await daily.follow(`group/${group}`, "tr[aria-current]");
  assert.equal(await daily.page.locator(".manage").count(), 0);
});

scenario("a pupil does not become the maker by playing at the maker's browser", REAL, async ({ visit }) => {
  const [daily, group] = await makeGroup(visit, "Class");
  const makersLink = (await link(daily, "Maker’s link").getAttribute("href")).slice(2);
  await daily.follow(`daily?group=${group}`, ".invite");
  await daily.sees("Playing as Player 1, who has no name");
  await daily.click("Someone else is playing");
  await daily.button("Player 1").waitFor();
  await daily.join("Ben");
  const bensRecord = async () => (await daily.storage())[`gamebox.person.1.daily.group.${group}`];

  await daily.follow(makersLink, ".people");
  await daily.click("Someone else is playing");
  await daily.page.locator(".manage summary").click();
  assert.match(await bensRecord(), /"owner":null/);
  await daily.click("Stop managing it in this browser");
  await daily.click("Yes, stop");
  await daily.sees("You are in no group.");
  assert.equal((await daily.storage())[`gamebox.person.2.daily.group.${group}`], undefined);
});

scenario("what the page says of a public name is so, before and after joining", REAL, async ({ visit, site }) => {
  const daily = await Daily.open(visit);
  await daily.playOnce("Ana");
  await daily.follow(`daily?group=${await found(site, "Class")}`, ".invite");
  await daily.sees("Anyone who opens this site will see your name");
  assert.deepEqual(await publicNames(site), ["Ana"]);
  await daily.join();
  await daily.sees("The public standings show an alias.");
  assert.deepEqual(await publicNames(site), ["?"]);
});

scenario("someone whose saves show that they left a group gets an alias at their next visit", REAL, async ({ visit, site }) => {
  const daily = await Daily.open(visit);
  await daily.playOnce("Lea");
  const left = '1:{"name":"Class","owner":null,"member":null,"player":"","has_left":true}';
  await daily.page.evaluate((left) => localStorage.setItem("gamebox.daily.group.abc", left), left);
  await Promise.all([daily.page.waitForResponse("**/api/name"), daily.page.reload()]);
  assert.deepEqual(await publicNames(site), ["?"]);
});

scenario("Enter beside an invitation leads to Join, and a double click on a button that goes presses no other", REAL, async ({ visit, site }) => {
  const group = await found(site, "Class");
  const daily = await Daily.open(visit, `daily?group=${group}`);
  await daily.button("Join").waitFor();
  await daily.name.fill("Ana");
  await daily.press("Enter");
  await daily.page.locator(".join:focus").waitFor();
  assert.deepEqual(await members(site, group), []);
  await daily.press("Enter");
  await daily.click("Someone else is playing");
  await daily.button("No, thanks").hover();
  await daily.page.mouse.down({ clickCount: 2 });
  await daily.page.mouse.up({ clickCount: 2 });
  await daily.join("Ben");
});
