import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { SMALL } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";

const LOOKS = [
  ["light", {}],
  ["dark", {}],
  ["night", {}],
  ["plain", {}],
  ["lcd", {}],
  ["contrast", {}],
  ["auto", { ...PHONE, colorScheme: "dark" }],
];

for (const [theme, device] of LOOKS) {
  // axe needs timers, and would measure contrast in the middle of a fade.
  const options = { ...device, realClock: true, reducedMotion: "reduce" };
  scenario(`axe finds nothing in any state of the ${theme} theme`, options, async ({ open }) => {
    const game = await open(`${SMALL}&theme=${theme}`);
    const steps = {
      ready: () => game.expect({ state: "ready" }),
      running: () => game.click("Start"),
      paused: () => game.click("Pause"),
      over: () => game.loseWith(1),
      won: () => game.click("Play again").then(() => game.win()),
      more: () => game.click("More"),
      settings: () => game.click("Done").then(() => game.openSettings()),
      alert: async () => {
        await game.click("Done");
        await game.page.evaluate((theme) => (location.hash = `#/?theme=${theme}&size=1x1`), theme);
        await game.page.getByRole("alert").filter({ hasText: /size/i }).waitFor();
      },
    };
    const found = [];
    for (const [state, reach] of Object.entries(steps)) {
      await reach();
      found.push(...(await violations(game.page)).map((violation) => `${state}: ${violation}`));
    }
    assert.deepEqual(found, []);
  });
}

const noWasm = { realClock: true, init: () => delete window.WebAssembly, expectedErrors: /WebAssembly/ };
scenario("axe finds nothing in the failure message", noWasm, async ({ open }) => {
  const { page } = await open("", { loaded: false });
  await page.locator("#failure").waitFor();
  assert.deepEqual(await violations(page), []);
});

scenario("a screen reader gets a labelled table with the snake and food in it", async ({ open }) => {
  const { page } = await open(SMALL);
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const names = (role) => nodes.filter((node) => !node.ignored && node.role.value === role).map((node) => node.name.value);
  assert.match(names("table").join(), /\w/);
  assert.equal(names("row").length, 4);
  assert.equal(names("cell").length, 16);
  assert.match(names("cell").join(), /head/i);
  assert.match(names("cell").join(), /food/i);
  // Inside an application it could not be read, but the keys must go to one.
  assert.equal(await page.locator("[role=application] :is(table, .hint)").count(), 0);
  await page.keyboard.press("Space");
  assert.equal(await page.locator(":focus").getAttribute("role"), "application");
});

scenario("each turn-based step, the pause and the end are announced", async ({ open }) => {
  const game = await open(SMALL);
  const status = () => game.root.locator("[role=status]").textContent();
  await game.click("Start");
  await game.steer("U");
  const first = await status();
  assert.match(first, /food/i);
  await game.steer("L");
  assert.notEqual(await status(), first);
  await game.press("KeyP");
  assert.match(await status(), /paused/i);
  await game.loseWith(1);
  assert.match(await status(), /You hit the wall/);
});

scenario("the settings work by keyboard alone and give the focus back", async ({ open }) => {
  const game = await open();
  const focused = (locator) => locator.evaluate((element) => element === document.activeElement);
  const tabTo = async (locator) => {
    for (let tabs = 0; tabs < 30 && !(await focused(locator)); tabs++) await game.press("Tab");
    assert.ok(await focused(locator));
  };
  await tabTo(game.button("Settings"));
  await game.press("Enter");
  await tabTo(game.page.getByRole("group", { name: "Size" }).getByRole("radio", { name: "10×10" }));
  await game.press("ArrowDown");
  await tabTo(game.button("Done"));
  await game.press("Enter");
  await game.page.getByRole("dialog").waitFor({ state: "hidden" });
  assert.notEqual((await game.read()).size, "10x10");
  await game.steer("U");
  await game.expect({ state: "running" });
});
