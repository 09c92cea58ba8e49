// The course's pages. `make test-course` builds and checks the steps themselves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { violations } from "./support/axe.js";
import { PHONE, scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";
import { startServer } from "./support/server.js";

const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const LAST = readdirSync(new URL("../../learn/course/steps", import.meta.url)).length;
const TICK = 200;

async function running(page, step) {
  const frame = page.frameLocator(`iframe[src$='#${step}']`);
  await frame.locator("table.board").waitFor();
  return frame;
}

const cells = (frame, name) => frame.locator("td").evaluateAll((all, name) => all.flatMap((td, cell) => (td.matches(name) ? [cell] : [])), name);

/** Runs in the page: what a learner has after making the changes of the diff to `before`. */
function followDiff(code, before) {
  const lines = before.match(/.*\n/g) ?? [];
  let place = 0;
  for (const row of code.children) {
    if (row.dataset.line) place = row.dataset.line - 1;
    else if (row.tagName === "INS") lines.splice(place++, 0, row.textContent);
    else if (lines[place] !== row.textContent) return `line ${place + 1} is not ${row.textContent}`;
    else if (row.tagName === "DEL") lines.splice(place, 1);
    else place++;
  }
  return lines.join("");
}

const COPYING = { permissions: ["clipboard-read", "clipboard-write"] };

async function copied(page, name) {
  const folded = page.locator("details", { has: page.locator("summary", { hasText: name }) });
  await folded.locator("summary").click();
  await folded.getByRole("button", { name: "Copy" }).click();
  await folded.getByRole("button", { name: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** One file of the archive that a link downloads. */
async function downloads(page, name, inside) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return execFileSync("unzip", ["-p", await download.path(), inside], { encoding: "utf8" });
}

scenario("the pages alone lead from an empty folder to the starter, by their diffs or their whole files", COPYING, async ({ visit }) => {
  const { page } = await visit("build");
  await running(page, LAST);
  for (const name of ["Cargo.toml", "index.html", "style.css"]) assert.equal(await copied(page, name), file(`starter/${name}`));
  assert.equal(await downloads(page, "the check", "check.html"), file("learn/course/project/check.html"));
  let code = "";
  for (let step = 1; step <= LAST; step++) {
    await page.getByRole("link", { name: /^Next: / }).click();
    const frame = await running(page, step);
    assert.ok(page.url().endsWith(`#/build/${step}`));
    await page.getByText("Goal:").waitFor();
    code = await page.locator(".change code").evaluate(followDiff, code);
    assert.equal(code, file(`learn/course/steps/${step}.rs`));
    assert.equal(await copied(page, "The whole file"), code);
    assert.equal(await downloads(page, /^Download/, "src/main.rs"), code);
    const shown = await Promise.all(["td", "[role=status]", ".food", ".head", ".pad", ".score"].map((part) => frame.locator(part).count()));
    assert.deepEqual(shown, [100, ...[2, 3, 4, 7, 8].map((from) => Number(step >= from))]);
  }
  assert.equal(code, file("starter/src/main.rs"));
  await page.getByRole("link", { name: "The exercises" }).click();
  await page.getByRole("heading", { name: /new component/ }).waitFor();
});

scenario.quick("the last step is played with real keys, under the server's policy", { host: startServer }, async ({ visit }) => {
  const game = await visit(`build/${LAST}`);
  const frame = await running(game.page, LAST);
  await frame.getByRole("button", { name: "Start" }).click();
  await game.wait(5 * TICK);
  assert.equal(await frame.locator(".score").innerText(), "Score: 1");
  const scrolled = await game.page.evaluate(() => scrollY);
  await game.press("ArrowDown");
  await game.wait(5 * TICK);
  assert.deepEqual(await cells(frame, ".head"), [97]);
  assert.equal(await frame.getByRole("status").innerText(), "Game over");
  assert.equal(await game.page.evaluate(() => scrollY), scrolled);
  await game.press("Space");
  assert.deepEqual(await cells(frame, ".node"), [50, 51, 52]);
});

scenario("on a phone the last step fits its frame, and its buttons steer", { ...PHONE, viewport: { width: 320, height: 568 } }, async ({ visit }) => {
  const game = await visit(`build/${LAST}`);
  const frame = await running(game.page, LAST);
  const spill = (html) => [html.scrollWidth - html.clientWidth, html.scrollHeight - html.clientHeight];
  assert.deepEqual(await frame.locator("html").evaluate(spill), [0, 0]);
  for (const name of ["Start", "Up"]) await frame.getByRole("button", { name }).tap();
  await game.wait(TICK);
  assert.deepEqual(await cells(frame, ".head"), [42]);
});

scenario("with no clipboard, Copy selects the file", { init: () => delete Navigator.prototype.clipboard }, async ({ visit }) => {
  const game = await visit("build/2");
  await game.page.getByText("The whole file").click();
  await game.click("Copy");
  assert.equal((await game.page.evaluate(() => String(getSelection()))).trim(), file("learn/course/steps/2.rs").trim());
});

scenario("a step that does not exist says so", async ({ visit }) => {
  for (const step of [LAST + 1, "two", -1]) await (await visit(`build/${step}`)).page.getByText(/no such page|no page/i).waitFor();
});

for (const [locale, colorScheme] of [["en", "light"], ["zh", "dark"], ["es", "light"]]) {
  const options = { ...PHONE, viewport: { width: 360, height: 640 }, realClock: true, locale, colorScheme };
  scenario(`in ${locale}, no page of the course scrolls sideways, and axe finds nothing`, options, async ({ visit, site }) => {
    const game = await visit("build");
    for (let step = 0; step <= LAST; step++) {
      await game.follow(step ? `build/${step}` : "build", `.steps :nth-child(${step + 1})[aria-current]`);
      await running(game.page, step || LAST);
      await game.page.locator("summary").first().tap();
      assert.equal(await overflow(game.page), 0);
      assert.equal(await game.page.locator(".credit").count(), Number(locale !== "en"));
      assert.deepEqual(await violations(game.page, { iframes: false }), [], `step ${step}`);
    }
    await game.page.goto(`${site.url}step.html#${LAST}`);
    await game.button("Start").waitFor();
    assert.deepEqual(await violations(game.page), []);
  });
}
