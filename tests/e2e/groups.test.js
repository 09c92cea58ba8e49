// The daily's groups, against the real server.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { violations } from "./support/axe.js";
import { api, Daily, enterOther } from "./support/daily.js";
import { makeGroup, memberNames, members, publicNames } from "./support/groups.js";
import { scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";
import { startServer } from "./support/server.js";
import { wakeLocks } from "./support/wake-locks.js";
import { link } from "./support/viewer.js";

const REAL = { host: startServer };

scenario.quick("a teacher makes a group, watches it fill, and manages it", REAL, async ({ visit, site }) => {
  const [teacher, group] = await makeGroup(visit, "<b>Year 9</b>");
  await teacher.page.getByRole("heading", { name: "<b>Year 9</b>" }).waitFor();
  await teacher.sees("Only this computer can reach this address");
  assert.equal(await teacher.page.locator(".qr").count(), 0);

  for (const name of ["=cmd()", "Rude", "Zoë"]) await enterOther(site, name, group);
  await teacher.wait(10_000);
  await teacher.sees("3 of 3 have played");
  assert.deepEqual(await teacher.standings(3), ["1 =cmd() 0", "2 Rude 0", "3 Zoë 0"]);
  await teacher.click("Week");
  assert.deepEqual(await teacher.standings(3), ["1 =cmd() 0", "1 Rude 0", "1 Zoë 0"]);

  await teacher.page.locator(".manage summary").click();
  await teacher.page.getByLabel("Member").selectOption({ label: "Rude" });
  await teacher.click("Remove");
  await teacher.click("Yes, remove");
  await teacher.sees("2 of 2 have played");
  const download = teacher.page.waitForEvent("download");
  await teacher.click("Download this week (CSV)");
  assert.match(await readFile(await (await download).path(), "utf8"), /^\uFEFF"name",.*\r\n"'=cmd\(\)",.*\r\n"Zoë",.*,0\r\n$/);

  await link(teacher, "Week before").click();
  await teacher.sees("0 of 2 have played");
  await teacher.page.locator(".manage summary").click();
  await teacher.click("Delete the group");
  await teacher.click("Yes, delete");
  await teacher.begin.waitFor();
  assert.equal((await fetch(`${site.url}api/groups/${group}/2030-01-01`)).status, 404);
});

scenario.quick("a pupil joins by a press, has an alias in public, and can leave", REAL, async ({ visit, site }) => {
  const [{ group }, { group: second }] = await Promise.all(["Class", "Friends"].map((name) => api(site, "POST", "groups", { name })));
  await enterOther(site, "Ana", group);
  const pupil = await Daily.open(visit, `daily?group=${group}`);
  await pupil.sees("You are invited to Class");
  await pupil.sees("Only groups that you join will see your name.");
  await pupil.click("Join");
  await pupil.sees("A name has 1 to 24");
  await pupil.join("Ana");
  await pupil.playOnce();
  await pupil.sees("2 of 2 have played");
  assert.match(await pupil.page.locator(".group tr[aria-current]").innerText(), /Ana #\w{4} You/);
  assert.deepEqual(await publicNames(site), ["?", "?"]);

  await pupil.follow(`daily?group=${second}`, ".invite");
  assert.deepEqual(await members(site, second), [], "having a name is not joining");
  await pupil.join();
  await pupil.sees("1 of 1 have played");
  await pupil.click("Leave");
  await pupil.click("Yes, leave");
  await pupil.page.locator(".group h3", { hasText: "Class" }).waitFor();
  await pupil.follow(`daily?group=${second}`, ".invite");
  await pupil.click("No, thanks");
  await pupil.page.reload();
  await pupil.sees("2 of 2 have played");
  assert.deepEqual([await pupil.button("Join").count(), await members(site, second)], [0, []]);
});

scenario("an invitation waits through other pages, a reload and the game", REAL, async ({ visit, site }) => {
  const { group } = await api(site, "POST", "groups", { name: "Class" });
  const pupil = await Daily.open(visit, `daily?group=${group}`);
  await pupil.follow("levels", ".document a");
  await pupil.page.reload();
  await pupil.follow("daily", ".invite");
  await pupil.playOnce("Ana");
  assert.deepEqual([await members(site, group), await publicNames(site)], [[], ["?"]]);
  await pupil.join();
  await pupil.sees("1 of 1 have played");
});

scenario("a maker who moves between two groups joins neither", REAL, async ({ visit, site }) => {
  const [[, first], [maker, second]] = [await makeGroup(visit, "9A"), await makeGroup(visit, "9B")];
  await maker.follow("daily", ".group");
  await maker.playOnce("Teacher");
  for (const title of ["9B", "9A"]) {
    await link(maker, title).click();
    await maker.page.locator(".group h3", { hasText: title }).waitFor();
    await maker.sees(`You are invited to ${title}`);
  }
  assert.deepEqual([await members(site, first), await members(site, second)], [[], []]);
});

scenario("the maker keeps out whom they removed, closes joining and replaces the link", { ...REAL, expectedStatus: [403, 404, 423] }, async ({ visit, site, context, t }) => {
  const [maker, group] = await makeGroup(visit, "Class");
  const otherDevice = await context.browser().newContext({ serviceWorkers: "block", locale: "en-US" });
  t.after(() => otherDevice.close());
  const pupil = new Daily(await otherDevice.newPage());
  await pupil.page.goto(`${site.url}#/daily?group=${group}`);
  await pupil.join("Rude");
  await maker.wait(10_000);
  await maker.page.locator(".manage summary").click();
  await maker.page.getByLabel("Member").selectOption({ label: "Rude" });
  await maker.click("Remove");
  await maker.click("Yes, remove");
  await maker.sees("0 of 0 have played");
  await pupil.page.reload();
  await pupil.sees("You are no longer in this group.");
  await pupil.click("Join");
  await pupil.sees("The group’s maker removed you");

  await maker.click("Let the removed join again (1)");
  await maker.click("Close joining");
  await maker.sees("has closed joining");
  await pupil.click("Join");
  await pupil.sees("has closed joining");
  await maker.click("Open joining");
  await maker.page.getByText("has closed joining").waitFor({ state: "hidden" });
  await pupil.join();

  const secondTab = await Daily.open(visit, `group/${group}`);
  await maker.click("Replace the link");
  await maker.click("Yes, replace");
  await maker.page.waitForURL((url) => !url.hash.includes(group));
  const replaced = maker.page.url().split("/").at(-1);
  await pupil.page.reload();
  await pupil.page.waitForURL((url) => url.hash.includes(replaced));
  await pupil.button("Leave").waitFor();
  await secondTab.wait(10_000);
  await secondTab.page.waitForURL((url) => url.hash.includes(replaced));
  await pupil.page.evaluate((old) => (location.hash = `#/daily?group=${old}`), group);
  await pupil.page.waitForURL((url) => url.hash.includes(replaced));
  await pupil.page.locator(".invite").waitFor({ state: "detached" });
  assert.deepEqual(await memberNames(site, replaced), ["Rude"]);
});

scenario("removing a member who has just left says so", { ...REAL, expectedStatus: [404] }, async ({ visit, site }) => {
  const [maker, group] = await makeGroup(visit, "Class");
  const player = randomUUID();
  const { member } = await api(site, "POST", `groups/${group}/members`, { player, name: "Gone" });
  await maker.wait(10_000);
  await maker.page.locator(".manage summary").click();
  await maker.page.getByLabel("Member").selectOption({ label: "Gone" });
  await api(site, "DELETE", `groups/${group}/members/${member}`, { secret: player });
  await maker.click("Remove");
  await maker.click("Yes, remove");
  await maker.sees("Already left");
});

scenario("the maker's link brings the group back to a browser that has lost it", { ...REAL, expectedStatus: [404] }, async ({ visit }) => {
  const [maker, group] = await makeGroup(visit, "Class");
  const address = await link(maker, "Maker’s link").getAttribute("href");
  const secret = address.split("owner=")[1];
  assert.ok(!(await maker.page.locator("body").innerText()).includes(secret), "the page may be on a projector");
  await maker.follow(`group/${group}?owner=wrong`, ".complaint");
  assert.ok((await maker.storage())[`gamebox.daily.group.${group}`].includes(secret));

  await maker.page.evaluate(() => localStorage.clear());
  await maker.follow(address.slice(2), ".manage");
  assert.ok(maker.page.url().endsWith(`#/group/${group}`));
});

scenario("a group that the server does not know is kept until its maker says otherwise", { ...REAL, expectedStatus: [404] }, async ({ visit, context }) => {
  const [maker, group] = await makeGroup(visit, "Class");
  const key = `gamebox.daily.group.${group}`;
  await context.route("**/api/groups/**", (route) => route.fulfill({ status: 404, json: { error: "there is no such group" } }));
  await maker.follow("daily", ".group .complaint");
  await maker.click("Forget this group");
  await maker.sees("you will need your maker’s link");
  assert.match((await maker.storage())[key], /"owner":"/);
  await maker.click("Yes, forget it");
  await maker.page.locator(".group").waitFor({ state: "detached" });
  assert.equal((await maker.storage())[key], undefined);
});

for (const [locale, separator] of [["es-ES", ";"], ["es-MX", ","], ["zh-CN", ","], ["de-DE", ";"]]) {
  scenario(`the week's sheet has the separator that Excel expects in ${locale}`, { ...REAL, locale }, async ({ visit }) => {
    const [teacher] = await makeGroup(visit, "Class");
    await teacher.page.locator(".manage summary").click();
    const download = teacher.page.waitForEvent("download");
    await teacher.page.getByRole("button", { name: /CSV/ }).click();
    assert.ok((await readFile(await (await download).path(), "utf8")).startsWith(`\uFEFF"name"${separator}"member"`));
  });
}

scenario("a link to no group says so, and leaves the daily playable", { ...REAL, expectedStatus: [404] }, async ({ visit }) => {
  for (const route of ["daily?group=abc123", "daily?group=../daily", "group/abc123"]) {
    const daily = new Daily((await visit(route)).page);
    await daily.sees("There is no such group here.");
    if (route.startsWith("daily")) await daily.begin.waitFor();
  }
});

for (const [locale, viewport] of [["en", { width: 1920, height: 1080 }], ["es", { width: 320, height: 568 }], ["zh", { width: 800, height: 600 }]]) {
  scenario(`a class of 30 fits ${viewport.width} pixels in ${locale}, and passes axe`, { ...REAL, locale, viewport, realClock: true }, async ({ visit, site }) => {
    const [teacher, group] = await makeGroup(visit, "W".repeat(viewport.width < 400 ? 60 : 12));
    const names = ["W".repeat(viewport.width < 400 ? 24 : 6), "ثعبان", "Sam", "Sam", ...Array.from({ length: 26 }, (_, number) => `Pupil ${number}`)];
    for (const name of names) await enterOther(site, name, group);
    await teacher.page.reload();
    await teacher.standings(30);
    if (viewport.width > 1000) assert.ok(await teacher.page.locator(".results").evaluate((all) => all.getBoundingClientRect().bottom <= innerHeight));
    await teacher.page.locator(".manage summary").click();
    for (const next of [() => teacher.follow(`daily?group=${group}`, ".group table"), () => {}]) {
      assert.deepEqual([await overflow(teacher.page), await violations(teacher.page)], [0, []]);
      if (process.env.GAMEBOX_SHOTS) await teacher.page.screenshot({ path: `${process.env.GAMEBOX_SHOTS}/group-${locale}-${teacher.page.url().includes("?")}.png`, fullPage: true });
      await next();
    }
  });
}

const FIRST_NAMES = ["Maximiliano", "Alexandra", "Muhammad", "Christopher", "Guadalupe", "Oluwaseun", "Wei", "Ana"];
const SURNAMES = ["Fernández", "Wiśniewska", "Li", "Okonkwo"];
for (const locale of ["en", "es"]) {
  scenario(`31 members can all be read on a small projector in ${locale}`, { ...REAL, locale, viewport: { width: 1280, height: 720 } }, async ({ visit, site }) => {
    const [teacher, group] = await makeGroup(visit, "Year 9, Tuesday");
    for (const name of FIRST_NAMES.flatMap((first) => SURNAMES.map((last) => `${first} ${last}`)).slice(0, 31)) await enterOther(site, name, group);
    await teacher.page.reload();
    await teacher.standings(31);
    if (process.env.GAMEBOX_SHOTS) await teacher.page.screenshot({ path: `${process.env.GAMEBOX_SHOTS}/projector-${locale}.png` });
    const spoilt = await teacher.page.locator(".rankings bdi").evaluateAll((names) => {
      const isWhole = (name, box = name.getBoundingClientRect()) =>
        name.getClientRects().length === 1 && box.bottom <= innerHeight && box.right <= name.closest("td").getBoundingClientRect().right;
      return names.filter((name) => !isWhole(name)).map((name) => name.textContent);
    });
    assert.deepEqual(spoilt, []);
  });
}

scenario("a group's page keeps the screen awake until it is left", { ...REAL, init: wakeLocks }, async ({ visit }) => {
  const [teacher] = await makeGroup(visit, "Year 9");
  const locks = () => teacher.page.evaluate(() => window.locks);
  await teacher.page.locator(".projector").waitFor();
  assert.equal(await locks(), 1);
  await teacher.follow("");
  assert.equal(await locks(), 0);
});
