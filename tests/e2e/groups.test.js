// The daily's groups, against the real server.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import sharp from "sharp";
import { violations } from "./support/axe.js";
import { api, Daily, enterOther } from "./support/daily.js";
import { scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";
import { startServer } from "./support/server.js";
import { link } from "./support/viewer.js";

const REAL = { host: startServer };

async function makeGroup(visit, name) {
  const daily = await Daily.open(visit);
  await daily.page.locator(".new-group summary").click();
  await daily.page.locator("#group-name").fill(name);
  await daily.press("Enter");
  await daily.page.locator(".qr").waitFor();
  return [daily, daily.page.url().split("/").at(-1)];
}

async function members(site, group) {
  const { day } = await api(site, "GET", "daily");
  return (await api(site, "GET", `groups/${group}/${day}/week`)).members;
}

scenario("a teacher makes a group, watches it fill, and manages it", REAL, async ({ visit, site }) => {
  const [teacher, group] = await makeGroup(visit, "<b>Year 9</b>");
  await teacher.page.getByRole("heading", { name: "<b>Year 9</b>" }).waitFor();
  const { data, info } = await sharp(await teacher.page.locator(".qr").screenshot()).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  assert.equal(jsQR(new Uint8ClampedArray(data), info.width, info.height).data, `${site.url}#/daily?group=${group}`);

  for (const name of ["=cmd()", "Rude", "Zoë"]) await enterOther(site, name, group);
  await teacher.wait(10_000);
  await teacher.sees("3 of 3 have played");
  assert.deepEqual(await teacher.standings(6), ["1 =cmd() 0", "2 Rude 0", "3 Zoë 0", "1 =cmd() 0", "1 Rude 0", "1 Zoë 0"]);

  await teacher.page.locator(".manage summary").click();
  await teacher.page.getByLabel("Member").selectOption({ label: "Rude" });
  await teacher.click("Remove");
  await teacher.click("Yes, remove");
  await teacher.sees("2 of 2 have played");
  const download = teacher.page.waitForEvent("download");
  await teacher.click("Download this week (CSV)");
  assert.match(await readFile(await (await download).path(), "utf8"), /^\uFEFFname,.*\r\n"'=cmd\(\)",.*\r\n"Zoë",.*,0\r\n$/);

  await link(teacher, "Week before").click();
  await teacher.sees("0 of 2 have played");
  await teacher.page.locator(".manage summary").click();
  await teacher.click("Delete the group");
  await teacher.click("Yes, delete");
  await teacher.begin.waitFor();
  assert.equal((await fetch(`${site.url}api/groups/${group}/2030-01-01`)).status, 404);
});

scenario("a pupil follows the link, gives a name once, plays, and can leave", REAL, async ({ visit, site }) => {
  const [{ group }, { group: second }] = await Promise.all(["Class", "Friends"].map((name) => api(site, "POST", "groups", { name })));
  await enterOther(site, "Ana", group);
  const pupil = await Daily.open(visit, `daily?group=${group}`);
  await pupil.sees("You are invited.");
  await pupil.enter("Ana");
  await pupil.play("R");
  await pupil.stop();
  await pupil.sees("2 of 2 have played");
  assert.match(await pupil.page.locator(".group tr[aria-current]").innerText(), /Ana #\w{4} You/);

  await pupil.follow(`daily?group=${second}`, ".group h3:has-text('Friends')");
  await pupil.sees("1 of 1 have played");
  await pupil.click("Leave");
  await pupil.click("Yes, leave");
  await pupil.page.locator(".group h3", { hasText: "Class" }).waitFor();
  await pupil.page.reload();
  await pupil.sees("2 of 2 have played");
  await pupil.follow(`daily?group=${second}`, ".group h3:has-text('Friends')");
  await pupil.click("Dismiss");
  await pupil.page.locator(".group h3", { hasText: "Class" }).waitFor();
  assert.deepEqual(await members(site, second), []);
});

scenario("someone who was removed is not put back by a reload", REAL, async ({ visit, site }) => {
  const { group, owner } = await api(site, "POST", "groups", { name: "Class" });
  const pupil = await Daily.open(visit, `daily?group=${group}`);
  await pupil.click("Join");
  await pupil.sees("A name has 1 to 24");
  await pupil.name.fill("Rude");
  await pupil.click("Join");
  await pupil.button("Leave").waitFor();
  await api(site, "DELETE", `groups/${group}/members/${(await members(site, group))[0].member}`, { secret: owner });
  await pupil.page.reload();
  await pupil.sees("0 of 0 have played");
  await pupil.click("Change");
  await pupil.name.fill("Polite");
  await pupil.click("Join");
  await pupil.button("Leave").waitFor();
  assert.deepEqual((await members(site, group)).map(({ name }) => name), ["Polite"]);
});

scenario("the maker's secret moves with the saves, to a browser that has joined as another player", REAL, async ({ visit, site }) => {
  const [maker, group] = await makeGroup(visit, "Class");
  await link(maker, "Join and play").click();
  await maker.name.fill("At home");
  await maker.click("Join");
  await maker.button("Leave").waitFor();
  const saves = JSON.stringify(await maker.storage());

  await maker.page.evaluate(() => localStorage.clear());
  await maker.page.reload();
  await maker.name.fill("At school");
  await maker.click("Join");
  await maker.button("Leave").waitFor();
  await maker.follow("saves", "[type=file]");
  await maker.page.locator("[type=file]").setInputFiles({ name: "saves.json", mimeType: "application/json", buffer: Buffer.from(saves) });
  await maker.page.waitForFunction((key) => localStorage.getItem(key).includes('"owner":"'), `gamebox.daily.group.${group}`);
  await maker.follow(`group/${group}`, ".manage");
  assert.match(await maker.page.locator("tr[aria-current]").innerText(), /At school/);
  assert.equal((await members(site, group)).length, 2);
});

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
    await teacher.standings(60);
    if (viewport.width > 1000) assert.ok(await teacher.page.locator(".results").evaluate((all) => all.getBoundingClientRect().bottom <= innerHeight));
    await teacher.page.locator(".manage summary").click();
    for (const next of [() => teacher.follow(`daily?group=${group}`, ".group table"), () => {}]) {
      assert.deepEqual([await overflow(teacher.page), await violations(teacher.page)], [0, []]);
      if (process.env.GAMEBOX_SHOTS) await teacher.page.screenshot({ path: `${process.env.GAMEBOX_SHOTS}/group-${locale}-${teacher.page.url().includes("?")}.png`, fullPage: true });
      await next();
    }
  });
}
