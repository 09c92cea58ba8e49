// Nothing that a player made is lost: unfinished games, drawings, results and saves.
import assert from "node:assert/strict";
import { Daily, MockServer, MOVES } from "./support/daily.js";
import { Editor } from "./support/editor.js";
import { SMALL } from "./support/game.js";
import { scenario } from "./support/harness.js";
import { Tiles } from "./support/tiles.js";
import { link, position, Viewer } from "./support/viewer.js";

const drawing = (name) => `name: ${name}\n.....x\n..p..x\n.....x`;

async function leaveUnfinished(game, query) {
  await game.follow(`?${query}`);
  await game.steer("U");
  await game.press("KeyP");
  await game.expect({ state: "paused" });
  return position(game);
}

scenario("each combination keeps its own unfinished game, across tabs too", async ({ open, visit }) => {
  const [game, other] = [await open(), await open()];
  const queries = ["size=6x6", "size=8x8", "size=6x6&foods=3", "size=6x6&seed=7", "level=05-pillars"].map((query) => `${query}&speed=turn`);
  const left = [];
  for (const [index, query] of queries.entries()) left.push(await leaveUnfinished(index % 2 ? other : game, query));
  for (const mode of ["arcade", "zen"]) {
    const tiles = await Tiles.open(visit, mode);
    await tiles.reach(mode.length - 2);
    await tiles.press("KeyP");
  }
  for (const [index, query] of queries.entries()) await (await open(query)).expect({ state: "paused", ...left[index] });
  for (const mode of ["arcade", "zen"]) await (await Tiles.open(visit, mode)).expect({ state: "paused", score: mode.length - 2 });
});

scenario("the latest twenty unfinished games are kept", async ({ open }) => {
  const game = await open();
  for (let width = 5; width < 26; width++) await leaveUnfinished(game, `size=${width}x5&speed=turn`);
  for (const [width, state] of [[5, "ready"], [6, "paused"], [25, "paused"]]) {
    await game.follow(`?size=${width}x5&speed=turn`);
    await game.expect({ size: `${width}x5`, state });
  }
});

const blocked = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") });
scenario("with storage blocked, bests and settings outlast a visit to another page", { init: blocked }, async ({ open }) => {
  const game = await open(SMALL);
  await game.choose({ theme: "night" });
  const best = await game.loseWith(2);
  await link(game, "Watch").click();
  await Viewer.on(game.page);
  await game.follow(`?${SMALL}`);
  await game.expect({ best });
  assert.equal(await game.page.locator(".app:visible").getAttribute("data-theme"), "night");
});

const names = (editor) => editor.page.locator(".my-levels .name").allInnerTexts();

scenario("two editor tabs keep both drawings, and each reloads its own", async ({ visit }) => {
  const first = await Editor.open(visit);
  await first.field.fill(drawing("Shared"));
  const second = await Editor.open(visit);
  await first.field.fill(drawing("One"));
  await second.page.locator(".my-levels").getByText("One").waitFor();
  await second.field.fill(drawing("Two"));
  for (const [editor, name] of [[first, "One"], [second, "Two"]]) {
    await editor.page.reload();
    assert.equal(await editor.text(), drawing(name));
    assert.deepEqual((await names(editor)).sort(), ["One · 6×3", "Two · 6×3"]);
  }
});

scenario("a file joins my levels, and one goes only when its maker says so twice", async ({ visit }) => {
  const editor = await Editor.open(visit);
  await editor.field.fill(drawing("Mine"));
  await editor.game.wait(1);
  await editor.openFile(Buffer.from(drawing("Theirs")));
  await editor.waitForText("Theirs");
  await editor.page.reload();
  await editor.game.click("Mine · 6×3");
  assert.equal(await editor.text(), drawing("Mine"));
  await editor.game.button("Delete").first().dblclick();
  assert.equal((await names(editor)).length, 2);
  await editor.game.click("Yes, delete");
  assert.deepEqual(await names(editor), ["Mine · 6×3"]);
  await editor.game.wait(1);
  await editor.game.click("New level");
  await editor.paint("Wall", [2, 2]);
  assert.deepEqual(await names(editor), ["My level · 12×10", "Mine · 6×3"]);
});

scenario("undo survives leaving the editor, and columns survive a narrower size", async ({ visit }) => {
  const editor = await Editor.open(visit);
  await editor.field.fill(drawing("Mine"));
  for (const width of [5, 4, 6]) await editor.resize("Width", width);
  assert.equal(await editor.text(), drawing("Mine"));
  await editor.paint("Wall", [0, 0]);
  await editor.game.go("Journey");
  await editor.game.go("Editor");
  await editor.game.click("Undo");
  assert.equal(await editor.text(), drawing("Mine"));
});

for (const [where, leave] of Object.entries({
  "another page": (daily) => daily.go("Journey"),
  "the first page, on a later visit": (daily) => daily.page.goto(daily.page.url().replace("#/daily", "?later")),
})) {
  scenario(`a daily result that waits says so, and is sent from ${where}`, async ({ visit, context }) => {
    const server = await MockServer.on(context, { troubles: ["network"] });
    const daily = await Daily.open(visit);
    await daily.enter("offline");
    await daily.play(MOVES);
    await daily.card.getByText("Not sent yet").waitFor();
    await leave(daily);
    await daily.wait(2000);
    while (!(await daily.storage())["gamebox.daily.days"]);
    assert.equal(server.logs.length, 2);
  });
}

scenario("stopping the daily asks first", async ({ visit, context }) => {
  const server = await MockServer.on(context);
  const daily = await Daily.open(visit);
  await daily.enter("careful");
  await daily.play("R");
  await daily.click("Pause");
  await daily.click("Stop and send");
  await daily.sees("This ends today’s only try.");
  await daily.click("Cancel");
  await daily.click("Resume");
  await daily.expect({ state: "running" });
  assert.deepEqual(server.logs, []);
});
