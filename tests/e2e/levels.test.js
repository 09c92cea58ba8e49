import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { violations } from "./support/axe.js";
import { BEAT, TICK } from "./support/game.js";
import { PHONE, RELEASE_ONLY, saveData, scenario } from "./support/harness.js";

const FOLDER = new URL("../../public/levels/", import.meta.url);
const LEVELS = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".txt"))
  .sort()
  .map((file) => {
    const text = readFileSync(new URL(file, FOLDER), "utf8");
    const rows = text.match(/^[x.pcsf]+$/gm);
    return {
      id: file.replace(".txt", ""),
      name: text.match(/^name: (.*)$/m)[1],
      size: `${rows[0].length}x${rows.length}`,
      walls: rows.join("").replace(/[^x]/g, "").length,
    };
  });

scenario("the gallery shows every level file, and each link opens its level", async ({ visit }) => {
  const game = await visit("levels");
  const links = game.page.locator("a.level");
  await links.first().waitFor();
  assert.ok(LEVELS.length >= 12);
  assert.equal(await links.locator("svg").count(), LEVELS.length);
  for (const [index, { name, size, walls }] of LEVELS.entries()) {
    assert.ok((await links.nth(index).innerText()).includes(name), name);
    await links.nth(index).click();
    await game.root.waitFor();
    await game.expect({ state: "ready", size, walls });
    assert.equal(await game.alerts(), "");
    await game.page.goBack();
  }
});

scenario.quick("a level overrides the size, and its best shows in the gallery", async ({ open }) => {
  const { id, name } = LEVELS.find(({ size, walls }) => size === "20x20" && walls === 0);
  const game = await open(`level=${id}&size=6x6&seed=7`);
  await game.expect({ size: "20x20", head: "10,10" });
  const [column, row] = (await game.read()).food.split(" ")[0].split(",").map(Number);
  await game.click("Start");
  await game.wait(BEAT);
  const run = async (move, ticks) => {
    await game.steer(move);
    await game.wait(ticks * TICK);
  };
  await run(row < 10 ? "U" : "D", Math.abs(row - 10));
  await run(column < 10 ? "L" : "R", 25);
  const { state, score } = await game.read();
  assert.ok(state === "over" && score > 0, `${state} with ${score}`);
  await game.go("Journey");
  const scored = game.page.locator("a.level").filter({ hasText: /Best\s*[1-9]/ });
  assert.match(await scored.innerText(), new RegExp(`${name}[^]*Best\\s*${score}`));
});

scenario("an unknown level or a damaged map gets a message and the default", async ({ open }) => {
  for (const query of ["level=nowhere", "map=AAAA"]) {
    const game = await open(query);
    assert.match(await game.alerts(), new RegExp(query.split("=")[0], "i"));
    await game.expect({ size: "10x10", walls: 0 });
  }
});

scenario("the other pages load on demand, and the game waits for the player's return", { ...RELEASE_ONLY, types: {}, init: saveData }, async ({ open, site }) => {
  const game = await open("size=20x20");
  await game.click("Start");
  await game.wait(BEAT + 2 * TICK);
  await game.expect({ head: "5,10" });
  const second = () => [...site.served.keys()].filter((name) => name.includes("split_"));
  assert.deepEqual(second(), []);
  await game.go("Journey");
  assert.notDeepEqual(second(), []);
  await game.wait(30 * TICK);
  await game.go("Editor");
  await game.page.goBack();
  await game.page.goBack();
  await game.root.waitFor();
  assert.equal(await game.page.locator(".app:visible").count(), 1);
  await game.expect({ state: "paused", head: "5,10" });
  await game.press("KeyP");
  await game.wait(BEAT + 2 * TICK);
  await game.expect({ state: "running", head: "8,10" });
});

for (const colorScheme of ["light", "dark"]) {
  const small = { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme, realClock: true, reducedMotion: "reduce" };
  scenario(`the gallery, menu and editor fit a small phone and pass axe in ${colorScheme}`, small, async ({ open }) => {
    const game = await open();
    const steps = {
      gallery: () => game.go("Journey"),
      editor: () => game.go("Editor"),
      error: () => game.page.getByLabel("Level text").fill("xxxx\nx?.x\nxxxx"),
      menu: () => game.click("More"),
    };
    const found = [];
    for (const [state, reach] of Object.entries(steps)) {
      await reach();
      found.push(...(await violations(game.page)).map((violation) => `${state}: ${violation}`));
      const width = await game.page.evaluate(() => document.documentElement.scrollWidth);
      if (width > 320) found.push(`${state}: ${width} pixels wide`);
    }
    assert.deepEqual(found, []);
  });
}

scenario("the Replays box opens a level's link or file, and names what it cannot open", async ({ visit }) => {
  const game = await visit("replays");
  const { page } = game;
  const openFile = (text) => page.getByLabel("Open a file").setInputFiles({ name: "level.txt", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") });
  const paste = async (text) => {
    await page.getByLabel("Replay link or code").fill(text);
    await game.click("Watch");
  };
  for (const [give, size, edges] of [
    [() => paste("Try (https://example.org/#/?level=05-pillars&edges=wrap)."), "16x17", ".scene.wrap"],
    [() => openFile("Goal: 3\n......\n..p...\n......"), "6x3", ".scene:not(.wrap)"],
  ]) {
    await give();
    await page.locator(edges).waitFor();
    await game.expect({ size });
    await page.goBack();
  }
  for (const [give, message] of [
    [() => openFile("......\n..p.?.\n......"), /a level, not a replay.*line 2, column 5: unknown mark/],
    [() => paste("https://example.org/#/daily"), /neither a replay nor a level/],
    [() => paste("https://example.org/#/replay/AQEBB7QB"), /damaged or cut off/],
  ]) {
    await give();
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
});
