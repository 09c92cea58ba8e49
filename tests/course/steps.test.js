// Builds each step of the course as a learner would, with Trunk, and holds the course's check against it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { STEPS } from "../../learn/course/project/check/steps.js";
import { serveAttempt, verdicts } from "../../scripts/attempt.js";
import { launch } from "../../scripts/chromium.js";
import { violations } from "../e2e/support/axe.js";

const source = (step) => readFileSync(`learn/course/steps/${step}.rs`, "utf8");
const folder = mkdtempSync(join(tmpdir(), "my snake "));
let browser;
before(async () => {
  cpSync("starter/Cargo.toml", join(folder, "Cargo.toml"));
  mkdirSync(join(folder, "src"));
  browser = await launch();
});
after(async () => {
  rmSync(folder, { recursive: true });
  await browser?.close();
});

/** Opens the check page on this code. Returns the page, how many steps are done, and what the next one lacks. */
async function check(t, code, locale = "en") {
  writeFileSync(join(folder, "src/main.rs"), code);
  const site = await serveAttempt(folder);
  const page = await (await browser.newContext({ locale })).newPage();
  t.after(() => page.context().close().finally(site.close));
  await page.goto(site.url);
  const lacks = [];
  for await (const { lack } of verdicts(page, STEPS.length)) lacks.push(lack);
  return { page, done: lacks.filter((lack) => !lack).length, lack: lacks.at(-1) };
}

for (let step = 1; step <= STEPS.length; step++) {
  test(`step ${step} passes its own check, and not the next`, async (t) => {
    const { done, lack } = await check(t, source(step));
    assert.equal(done, step, lack);
  });
}

// A step, a piece of it, what a learner might write instead, and what they are told.
const SLIPS = {
  "a row too few": [1, "_row in 0..", "_row in 1..", /10 rows/],
  "a value in place of a closure": [2, "{message}", "{message()}", /must be a closure/],
  "an index past the end": [3, "SIZE * SIZE]", "SIZE]", /panicked/],
  "a component that wipes another's marks": [4, "marks.node =", "*marks = Marks::default(); marks.node =", /food has gone/],
  "a clock that is dropped": [5, ".forget()", "", /forget/],
  "a clock for each press of Start": [5, "self.state.set(", "Interval::new(TICK_MS, move || self.tick()).forget(); self.state.set(", /one cell to the right|changes the speed/],
  "play in a hidden tab": [5, " || document().hidden()", "", /hidden/],
  "the opposite key": [6, " && turn != (-last.0, -last.1)", "", /neck/],
  "letters in place of keys": [6, "event.code()", "event.key()", /every keyboard/],
  "a queue of one": [7, "turns.len() < 3", "turns.is_empty()", /one tick each/],
  "food on any cell": [8, "!snake.contains(cell)", "*cell != snake[0]", /landed on the snake/],
  "a tail that kills": [9, " || snake.back() == Some(cell)", "", /tail is leaving/],
  "drawing until a cell is free": [9, "    let random =", "    while free.is_empty() { getrandom::u32().unwrap(); }\n    let random =", /never stops/],
};

for (const [slip, [step, right, wrong, message]] of Object.entries(SLIPS)) {
  test(`the check names ${slip}`, async (t) => {
    assert.ok(source(step).includes(right));
    const { done, lack } = await check(t, source(step).replace(right, wrong));
    assert.match(lack, message);
    assert.ok(done < step);
  });
}

test("the check page speaks the learner's language, and passes axe", async (t) => {
  const { page, lack } = await check(t, source(2), "es-MX");
  assert.match(lack, /^Ninguna celda/);
  assert.deepEqual(await violations(page), []);
});

test("make check says what is done and what is missing, and why it cannot tell", () => {
  const run = (step, where = folder) => {
    const env = { ...process.env, LC_ALL: "C" };
    const { status, stdout, stderr } = spawnSync("make", ["check", `STEP=${step}`, `FOLDER=${where}`], { encoding: "utf8", env });
    return `${status ? "failed" : "passed"} ${stdout}${stderr}`;
  };
  writeFileSync(join(folder, "src/main.rs"), source(2));
  assert.match(run(2), /^passed .*✓ 1\. A table\n✓ 2\. A signal\n/s);
  assert.match(run(4), /^failed .*✗ 3\. The food\n {2}No cell has the class food/s);
  assert.match(run("ten"), /^failed .*STEP is a number from 1 to 9/s);
  assert.match(run(1, join(folder, "src")), /^failed .*There is no .*Cargo\.toml/s);
  writeFileSync(join(folder, "src/main.rs"), "fn main() { nothing() }");
  assert.match(run(1), /^failed .*does not compile yet.*cannot find function `nothing`/s);
});
