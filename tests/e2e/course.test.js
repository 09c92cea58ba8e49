// The course's pages. `make test-course` builds and checks the steps themselves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { violations } from "./support/axe.js";
import { holdBack } from "./support/downloads.js";
import { PHONE, scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";
import { startServer } from "./support/server.js";

const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const [STARTER, LAST_LISTED] = [9, 12];
const PAGES = [...Array(17).keys(), "own-game", "help"];
const TICK = 200;

async function running(page, name) {
  const element = page.locator(`iframe[src$='#${name}']`);
  await element.scrollIntoViewIfNeeded();
  await element.contentFrame().locator("main > *").first().waitFor();
  return element.contentFrame();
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

async function copied(folded) {
  await folded.locator("summary").click();
  await folded.getByRole("button", { name: "Copy" }).click();
  await folded.getByRole("button", { name: "Copied" }).waitFor();
  return folded.page().evaluate(() => navigator.clipboard.readText());
}

const summary = (page, name) => page.locator("summary", { hasText: name });

/** One file of the archive that a link downloads. */
async function downloads(page, name, inside) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return execFileSync("unzip", ["-p", await download.path(), inside], { encoding: "utf8" });
}

scenario("the solutions lead from the set-up to the starter and beyond, by their diffs or their whole files", COPYING, async ({ visit }) => {
  const { page } = await visit("build");
  await running(page, STARTER);
  const code = { "src/main.rs": await downloads(page, /^Download the project/, "src/main.rs") };
  for (let step = 1; step <= LAST_LISTED; step++) {
    await page.getByRole("link", { name: /^Next: / }).click();
    const frame = await running(page, step);
    assert.ok(page.url().endsWith(`#/build/${step}`));
    const shown = await Promise.all(["td", "[role=status]", ".food", ".head", ".pad", ".score", ".best", "select"].map((part) => frame.locator(part).count()));
    assert.deepEqual(shown, [100, ...[2, 3, 4, 7, 8, 11, 12].map((from) => Number(step >= from))]);
    assert.equal(await downloads(page, /before this step/, "src/main.rs"), code["src/main.rs"]);
    const after = await downloads(page, /after this step/, "src/main.rs");
    assert.doesNotMatch(await page.locator("article").innerText(), /fn (GameBox|tick|steer)/, "the solution is folded");
    await summary(page, /^Solution/).click();
    for (const change of await page.locator(".solution .change").all()) {
      const name = await change.locator("figcaption").innerText();
      code[name] = await change.locator("code").evaluate(followDiff, code[name] ?? "");
      assert.equal(code[name], file(name.replace("src", `learn/course/steps/${step}`)));
      assert.equal(await copied(change.locator("+ details")), code[name]);
    }
    assert.equal(after, code["src/main.rs"]);
  }
});

scenario("hints open one at a time, by keyboard", async ({ visit }) => {
  const { page } = await visit("build/2");
  await summary(page, "Hint 1").focus();
  for (const shown of [["Hint 1"], ["Hint 1", "Hint 2"], ["Hint 1", "Hint 2", "Hint 3"]]) {
    assert.deepEqual(await page.locator("summary:visible").allInnerTexts(), [...shown, "Solution"]);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
  }
});

scenario("what a line does is shown only after a guess, and is what the right answer says", async ({ visit }) => {
  const answered = async (step) => {
    const game = await visit(`build/${step}`);
    const outcome = game.page.locator(".quiz + figure");
    await game.page.locator(".quiz").waitFor();
    assert.equal(await outcome.isVisible(), false);
    await game.page.locator(".quiz input:not([data-correct])").first().check();
    return { game, outcome };
  };
  for (const [step, name, text] of [[2, "once", /^0 sheep/], [4, "own_signal", /^0 of 3/], [5, "dropped", /^0 seconds/], [8, "copied", /^Tickets: 2\s+To pay: 8/]]) {
    const { game } = await answered(step);
    const frame = await running(game.page, name);
    for (const button of await frame.getByRole("button").all()) await button.click();
    await game.wait(3000);
    assert.match(await frame.locator("main").innerText(), text);
  }
  assert.match(await (await answered(3)).outcome.innerText(), /incompatible types/);
  const { game } = await answered(7);
  const frame = await running(game.page, 6);
  await frame.getByRole("button", { name: "Start" }).click();
  await game.press("ArrowUp", "ArrowLeft");
  await game.wait(TICK);
  assert.deepEqual(await cells(frame, ".head"), [51]);
});

scenario("Restart begins a running step again", async ({ visit }) => {
  const game = await visit("build/5");
  const frame = await running(game.page, 5);
  await frame.getByRole("button", { name: "Start" }).click();
  await game.wait(2 * TICK);
  assert.deepEqual(await cells(frame, ".head"), [54]);
  await game.page.getByRole("button", { name: "Restart" }).first().click();
  await frame.getByText("Press Start").waitFor();
  assert.deepEqual(await cells(frame, ".head"), [52]);
});

scenario("a challenge has no listing", async ({ visit }) => {
  for (const step of [14, 15, 16]) {
    const { page } = await visit(`build/${step}`);
    await running(page, "challenges");
    assert.equal(await page.locator("article pre").count(), 0);
  }
});

scenario.quick("a game of one's own has its questions, a Minesweeper to play, and leads to the help", async ({ visit }) => {
  const { page } = await visit("build/own-game");
  const frame = await running(page, "mines");
  await frame.locator("td button").first().click({ button: "right" });
  assert.equal(await frame.locator(".left").innerText(), "Mines left: 9");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.ok((await cells(frame, ".open")).includes(1));
  for (const answer of await page.locator("input[data-correct]").all()) await answer.check();
  assert.equal(await page.locator(".why:visible").count(), 6);
  assert.match(await downloads(page, /check \(zip\)/, "check.html"), /mines\.js/);
  await page.getByRole("link", { name: "Next: When it goes wrong" }).click();
  await page.getByText("closure may outlive the current function").waitFor();
  assert.ok(page.url().endsWith("#/build/help"));
});

scenario.quick("the ninth step is played with real keys, under the server's policy", { host: startServer }, async ({ visit }) => {
  const game = await visit(`build/${STARTER}`);
  const frame = await running(game.page, STARTER);
  await frame.getByRole("button", { name: "Start" }).click();
  await game.wait(5 * TICK);
  assert.equal(await frame.locator(".score").innerText(), "Score: 1");
  const scrolled = await game.page.evaluate(() => scrollY);
  await game.press("ArrowDown");
  await game.wait(5 * TICK);
  assert.deepEqual(await cells(frame, ".head"), [97]);
  assert.equal(await frame.getByRole("status").innerText(), "Game over");
  assert.match(await frame.locator(".card").innerText(), /^You scored \d/);
  assert.equal(await game.page.evaluate(() => scrollY), scrolled);
  await game.press("Space");
  assert.equal(await frame.locator(".card").count(), 0);
  assert.deepEqual(await cells(frame, ".node"), [50, 51, 52]);
});

scenario("on a phone the fullest game fits its frame, and its buttons steer", { ...PHONE, viewport: { width: 320, height: 568 } }, async ({ visit }) => {
  const game = await visit("build/14");
  const frame = await running(game.page, "challenges");
  const spill = (html) => [html.scrollWidth - html.clientWidth, html.scrollHeight - html.clientHeight];
  assert.deepEqual(await frame.locator("html").evaluate(spill), [0, 0]);
  for (const name of ["Start", "Up"]) await frame.getByRole("button", { name }).tap();
  await game.wait(TICK);
  assert.deepEqual(await cells(frame, ".head"), [42]);
});

scenario("with no clipboard, Copy selects the file", { init: () => delete Navigator.prototype.clipboard }, async ({ visit }) => {
  const game = await visit("build/2");
  for (const name of ["Solution", "The whole file"]) await summary(game.page, name).click();
  await game.click("Copy");
  assert.equal((await game.page.evaluate(() => String(getSelection()))).trim(), file("learn/course/steps/2/main.rs").trim());
});

scenario("a step that does not exist says so", async ({ visit }) => {
  for (const step of [17, "two", -1]) await (await visit(`build/${step}`)).page.getByText(/no such page|no page/i).waitFor();
});

for (const [locale, colorScheme] of [["en", "light"], ["zh", "dark"], ["es", "light"]]) {
  const options = { ...PHONE, viewport: { width: 360, height: 640 }, realClock: true, locale, colorScheme };
  scenario(`in ${locale}, no page of the course scrolls sideways, and axe finds nothing`, options, async ({ visit }) => {
    const game = await visit("build");
    for (const [index, step] of PAGES.entries()) {
      await game.follow(step ? `build/${step}` : "build", `.steps :nth-child(${index + 1})[aria-current]`);
      await game.page.locator(".prose h2").waitFor();
      await game.page.locator("details, .quiz input").evaluateAll((all) => all.forEach((each) => (each.open = each.checked = true)));
      assert.equal(await overflow(game.page), 0);
      assert.equal(await game.page.locator(".credit").count(), Number(locale !== "en"));
      assert.deepEqual(await violations(game.page, { iframes: false }), [], `step ${step}`);
    }
  });
}

scenario("axe finds nothing in the games that the course builds", { realClock: true }, async ({ context, site }) => {
  for (const name of [STARTER, "challenges", "mines"]) {
    const page = await context.newPage();
    await page.goto(`${site.url}step.html#${name}`);
    await page.getByRole("button").first().click();
    assert.deepEqual(await violations(page), [], String(name));
  }
});

scenario("a step's frame shows that it is loading, until its program runs", async ({ context, site }) => {
  const release = await holdBack(context, "**/*.wasm");
  const page = await context.newPage();
  await page.goto(`${site.url}step.html#1`, { waitUntil: "commit" });
  await page.getByRole("progressbar").waitFor();
  release();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  assert.ok(await page.locator("table").isVisible());
});
