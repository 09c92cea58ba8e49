import assert from "node:assert/strict";
import { BEAT, TICK } from "./support/game.js";
import { scenario } from "./support/harness.js";

scenario("the address sets size and speed", async ({ open }) => {
  const game = await open("size=20x12&speed=150&seed=4294967295");
  await game.click("Start");
  await game.wait(BEAT + 6 * 150);
  await game.expect({ size: "20x12", head: "9,6" });
  assert.equal(await game.alerts(), "");
});

scenario("a seed fixes the food, in the address or in the settings", async ({ open }) => {
  const food = async (game) => (await game.read()).food;
  const seven = await food(await open("size=20x20&seed=7"));
  const game = await open("size=20x20&seed=8");
  assert.notEqual(await food(game), seven);
  await game.choose({ seed: "7" });
  assert.equal(await food(game), seven);
});

scenario("changing the address changes the game without a reload", async ({ open }) => {
  const game = await open();
  await game.page.evaluate(() => (location.hash = "#/?size=6x5"));
  await game.page.waitForFunction(() => document.querySelectorAll(".board td").length === 30);
  await game.expect({ state: "ready", size: "6x5" });
});

for (const query of ["size=3x3", "size=65x10", "speed=29", "speed=fast", "seed=4294967296", "seed=%E0%A4%A", "theme=pink"]) {
  scenario(`${query} gets a message and the default`, async ({ open }) => {
    const game = await open(query);
    assert.match(await game.alerts(), new RegExp(query.split("=")[0], "i"));
    await game.click("Start");
    await game.wait(BEAT + 4 * TICK);
    await game.expect({ size: "10x10", head: "7,5" });
  });
}

scenario("a bad option stays text and spares the good ones", async ({ open }) => {
  const game = await open(`size=6x6&speed=${encodeURIComponent("<i id=markup>")}`);
  assert.match(await game.alerts(), /speed/i);
  assert.equal(await game.page.locator("#markup").count(), 0);
  await game.expect({ size: "6x6" });
});

scenario("a bad seed in the settings gets a message", async ({ open }) => {
  const game = await open();
  await game.openSettings();
  await game.page.getByLabel("Seed").fill("banana");
  await game.click("Done");
  await game.page.getByRole("alert").filter({ hasText: /seed/i }).waitFor();
});

scenario.quick("settings apply at once and are there on the next visit", async ({ open }) => {
  const first = await open();
  await first.choose({ size: "20x20", speed: "turn", theme: "night" });
  await first.expect({ size: "20x20" });
  await first.page.close();
  const game = await open();
  assert.equal(await game.page.locator(".app:visible").getAttribute("data-theme"), "night");
  await game.click("Start");
  await game.steer("U");
  await game.expect({ size: "20x20", head: "2,9" });
});

scenario("a setting that replaces an address option survives a reload", async ({ open }) => {
  const game = await open("size=6x6");
  await game.choose({ size: "20x20" });
  await game.reload();
  await game.expect({ size: "20x20" });
});

scenario("a new theme keeps the game in progress", async ({ open }) => {
  const game = await open("speed=turn");
  await game.click("Start");
  await game.steer("UU");
  await game.choose({ theme: "plain" });
  await game.expect({ head: "2,3" });
});
