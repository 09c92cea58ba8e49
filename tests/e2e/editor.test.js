import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { violations } from "./support/axe.js";
import { Editor } from "./support/editor.js";
import { PHONE, scenario } from "./support/harness.js";
import { CLIPBOARD } from "./support/viewer.js";

const ROWS = ["......", "..p...", "......", "......"];
const ROOM = ["xxxxxxx", "x..p..x", "x....fx", "xxxxxxx"];

async function begin(visit, text = ROWS.join("\n")) {
  const editor = await Editor.open(visit);
  await editor.field.fill(text);
  return editor;
}

scenario("the grid follows the text, and a stroke is one step to undo", async ({ visit }) => {
  const editor = await begin(visit);
  const { game } = editor;
  await editor.expect(ROWS);
  await editor.paint("Wall", [0, 3], [4, 3]);
  assert.equal(await game.button("Wall").getAttribute("aria-pressed"), "true");
  const walled = ROWS.with(3, "xxxxx.");
  await editor.expect(walled);
  await game.click("Undo");
  await editor.expect(ROWS);
  await game.click("Redo");
  await editor.expect(walled);
  await editor.grid.focus();
  for (const redo of ["Control+Shift+Z", "Control+y"]) {
    await game.press("Control+z");
    await editor.expect(ROWS);
    await game.press(redo);
    await editor.expect(walled);
  }
  await editor.paint("Start point", [3, 0]);
  await editor.expect(["...p..", "......", "......", "xxxxx."]);
});

scenario.quick("a finger paints", PHONE, async ({ visit, context }) => {
  const editor = await begin(visit);
  await editor.game.button("Wall").tap();
  await editor.grid.scrollIntoViewIfNeeded();
  const session = await context.newCDPSession(editor.page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await editor.centre(5, 0));
  for (const row of [1, 2, 3]) await touch("touchMove", await editor.centre(5, row));
  await touch("touchEnd");
  await editor.expect([".....x", "..p..x", ".....x", ".....x"]);
});

scenario("the keyboard paints", async ({ visit }) => {
  const editor = await begin(visit);
  const { game } = editor;
  await game.click("Food");
  await editor.grid.focus();
  await game.steer("UUUULLLLLL");
  await game.press("x");
  await game.steer("DDR");
  await game.press("Space");
  await editor.expect(["x.....", "..p...", ".f....", "......"]);
});

scenario("resizing keeps the drawing, and a size out of range stops at the limit", async ({ visit }) => {
  const editor = await begin(visit);
  await editor.resize("Width", 8);
  await editor.resize("Height", 5);
  await editor.expect([...ROWS, "......"].map((row) => `${row}..`));
  await editor.resize("Width", 9999);
  assert.equal((await editor.drawing())[0].length, 64);
  await editor.resize("Height", 1);
  assert.equal((await editor.drawing()).length, 3);
});

scenario("an error names its line, column and cause, and the text stays", async ({ visit }) => {
  const editor = await Editor.open(visit);
  const cases = {
    "......\n..p...\n...?..\n......": /line 3, column 4.*unknown mark/i,
    "......\n..p...\n....\n......": /line 3, column \d.*4 cells/i,
    "......\n..p...\n..p...\n......": /line 3, column 3.*second start/i,
    "......\n......\n......\n......": /no start/i,
    "......\nssc...\n......\n....s.": /line 4, column 5.*broken/i,
    "......\n..p...\n....xx\n....xf": /line 4, column 6.*cannot be reached/i,
  };
  for (const [text, message] of Object.entries(cases)) {
    await editor.field.fill(text);
    assert.match(await editor.game.alerts(), message);
    assert.equal(await editor.text(), text);
  }
  await editor.field.fill(ROWS.join("\n"));
  assert.equal(await editor.game.alerts(), "");
});

scenario("painting keeps what surrounds the rows", async ({ visit }) => {
  const source = (rows) => `My first map\n[\n${rows.map((row, index) => `  "${row}", // row ${index}\n`).join("")}]\n`;
  const editor = await begin(visit, source(ROWS));
  await editor.paint("Wall", [5, 2]);
  assert.equal(await editor.text(), source(ROWS.with(2, ".....x")));
});

scenario("a draft survives a reload, even a faulty one", async ({ visit }) => {
  const text = "<i id=markup>\n......\n..p.?.\n......";
  const editor = await begin(visit, text);
  await editor.page.reload();
  assert.equal(await editor.text(), text);
  assert.match(await editor.game.alerts(), /unknown mark/);
  assert.equal(await editor.page.locator("#markup").count(), 0);
});

scenario.quick("Play runs the level in place and comes back to the draft", async ({ visit }) => {
  const editor = await begin(visit, ROOM.join("\n"));
  const { game } = editor;
  await game.click("Play");
  await game.expect({ size: "7x4", head: "3,1", food: "5,2", walls: 18 });
  await game.steer("D");
  await game.wait(1);
  assert.equal(await game.page.evaluate(() => getSelection().rangeCount), 0, "a caret slows every frame");
  await game.wait(5000);
  await game.expect({ state: "over", head: "3,2" });
  await game.click("Back to the editor");
  await editor.expect(ROOM);
});

scenario("a UTF-16 file opens as a level of its own, and downloads as one", async ({ visit }) => {
  const editor = await begin(visit);
  await editor.openFile(Buffer.from(`\uFEFF${ROOM.join("\r\n").toUpperCase()}\r\n`, "utf16le"));
  await editor.waitForText("XXXXXXX");
  assert.deepEqual(await editor.drawing(), ROOM);
  const [download] = await Promise.all([editor.page.waitForEvent("download"), editor.game.click("Download")]);
  assert.match(download.suggestedFilename(), /\.txt$/);
  assert.deepEqual((await readFile(await download.path(), "utf8")).toLowerCase().trim().split(/\r?\n/), ROOM);
  await editor.game.click("No name · 6×4");
  await editor.expect(ROWS);
});

scenario("a file dropped anywhere on the page opens, and one over the limit is refused", async ({ visit }) => {
  const editor = await begin(visit);
  const dataTransfer = await editor.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "room.txt"));
    return transfer;
  }, ROOM.join("\n"));
  await editor.page.locator("body").dispatchEvent("drop", { dataTransfer });
  await editor.waitForText(ROOM[1]);
  await editor.openFile(Buffer.alloc(64 * 1024 + 1, "x"));
  await editor.page.getByRole("alert").filter({ hasText: "64 KiB" }).waitFor();
  await editor.expect(ROOM);
});

scenario("the keyboard keeps its place into a trial and out of it", async ({ visit }) => {
  const { game } = await begin(visit, ROOM.join("\n"));
  const focused = (name) => game.button(name).and(game.page.locator(":focus")).waitFor();
  await game.button("Play").press("Enter");
  await focused("Start");
  await game.button("Back to the editor").press("Enter");
  await focused("Play");
});

scenario("a copied link carries the level and its modes, which an option overrides", CLIPBOARD, async ({ visit, open }) => {
  const editor = await begin(visit, `edges: wrap\n${ROWS.join("\n")}`);
  await editor.game.click("Copy link");
  const link = await editor.page.evaluate(() => navigator.clipboard.readText());
  const [map] = link.match(/map=[\w-]+/);
  for (const [option, state] of [["", "running"], ["&edges=wall", "over"]]) {
    const game = await open(`${map}&speed=turn${option}`);
    await game.expect({ size: "6x4", head: "2,1" });
    await game.steer("UU");
    await game.expect({ state });
  }
  await editor.field.fill(ROOM.join("\n"));
  const other = await Editor.open(visit, map);
  assert.deepEqual(await other.drawing(), ROWS);
  await other.game.click("No name · 7×4");
  await other.expect(ROOM);
});

scenario("edits to a shipped level survive a reload", async ({ visit }) => {
  const game = await visit("levels");
  const [level] = (await game.page.locator("a.level").first().getAttribute("href")).match(/level=[\w-]+/);
  const editor = await Editor.open(visit, level);
  const edited = (await editor.text()).replace(/^name: .*/m, "name: Mine");
  assert.match(edited, /Mine/);
  await editor.field.fill(edited);
  await editor.page.reload();
  assert.equal(await editor.text(), edited);
});

scenario("what is typed in a field counts at once, and outlasts a stroke and a reload", async ({ visit }) => {
  const editor = await begin(visit);
  const { game, page } = editor;
  const field = (label) => page.getByLabel(label, { exact: true });
  await page.getByText("Goal, stars and modes").click();
  for (const [label, typed, part] of [["Goal", "12", "goal: 12\n"], ["Par", "20 30", "par: 20 30\n"], ["Seed", "7", "seed: 7\n"], ["Width", "12", "\n..p.........\n"], ["Height", "5", `${"\n............".repeat(3)}`]]) {
    await field(label).selectText();
    await page.keyboard.type(typed);
    assert.ok((await editor.text()).includes(part), label);
    await editor.cell(0, 0).click();
    assert.ok((await editor.text()).includes(part), label);
    assert.equal(await field(label).inputValue(), typed);
  }
  await field("Goal").selectText();
  await page.keyboard.type("34");
  await game.press("Control+z");
  assert.equal(await field("Goal").inputValue(), "12");
  await field("Goal").fill("9");
  await page.reload();
  assert.match(await editor.text(), /^goal: 9$/m);
});

scenario("each level has its own Undo, and a reload shows what was shown", async ({ visit }) => {
  const editor = await begin(visit);
  const { game, page } = editor;
  const survivesReload = async () => {
    const shown = await editor.text();
    await page.reload();
    assert.equal(await editor.text(), shown);
  };
  await editor.paint("Wall", [0, 0]);
  await game.click("New level");
  const fresh = await editor.text();
  await editor.paint("Food", [2, 2]);
  for (let times = 0; times < 5; times++) await game.press("Control+z");
  assert.equal(await editor.text(), fresh);
  await game.click("No name · 6×4");
  await editor.expect(ROWS.with(0, "x....."));
  await game.click("Undo");
  await editor.expect(ROWS);

  await game.click("New level");
  await survivesReload();
  await page.locator(".my-levels li:has([aria-pressed=true])").getByRole("button", { name: "Delete" }).click();
  await game.wait(1000);
  await game.click("Yes, delete");
  await game.press("Control+z");
  await editor.expect(ROWS);
  await survivesReload();
  await game.follow("editor?level=05-pillars", ".my-levels :text('Pillars')");
  await survivesReload();
});

const storeOldLevel = () => location.host && (localStorage["gamebox.level.1-1"] ??= "1:name: Room # 2\nGoal: eat it all\n......\n..p...\n......");

scenario("a level of the first text format opens as it was, and a new line in it is read as today", { init: storeOldLevel }, async ({ visit }) => {
  const editor = await Editor.open(visit);
  await editor.game.button("Room # 2 · 6×3").waitFor();
  const edited = `Goal = 4\n${await editor.text()}`;
  await editor.field.fill(edited);
  await editor.page.reload();
  assert.deepEqual([await editor.text(), await editor.game.alerts()], [edited, ""]);
});

scenario("a goal out of reach is named, and the game does not promise it", async ({ visit }) => {
  const { game } = await begin(visit, ["goal: 5", "food: 3,1 4,1", ...ROWS].join("\n"));
  assert.match(await game.alerts(), /line 1, column 7: the goal of 5 cannot be reached.* 2 at most/);
  await game.click("Play");
  await game.button("Start").waitFor();
  assert.doesNotMatch(await game.root.innerText(), /5/);
});

const narrow = { ...PHONE, viewport: { width: 360, height: 640 }, realClock: true };
scenario("on a phone an error is on the screen, by the grid and by the text", narrow, async ({ visit }) => {
  const editor = await Editor.open(visit);
  const { game, page } = editor;
  await editor.cell(4, 5).tap();
  for (const scroll of [() => scrollTo(0, 0), () => document.querySelector("textarea").scrollIntoView()]) {
    await page.evaluate(scroll);
    const { y, height } = await page.getByRole("alert").boundingBox();
    assert.ok(y >= 0 && y + height <= 640, `${y} + ${height}`);
  }
  assert.match(await game.alerts(), /no start/);
  assert.deepEqual(await violations(page), []);
});
