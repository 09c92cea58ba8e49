// Applies each worked solution to a copy of the project, and runs what its lesson says to run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { launch } from "../../scripts/chromium.js";
import { serve } from "../../scripts/site.js";

const COPY = resolve("target/solutions/project");
const PARTS = "Cargo.lock Cargo.toml Trunk.toml index.html .cargo .rustfmt.toml build.rs benches docs examples learn public src style tests";
const WASM = "--profile edit --target wasm32-unknown-unknown --no-default-features --features page";
const env = {
  ...process.env,
  // The copy's programs go into a folder of their own, but it shares our compiled dependencies.
  CARGO_TARGET_DIR: resolve("target/solutions/target"),
  CARGO_BUILD_BUILD_DIR: process.env.CARGO_BUILD_BUILD_DIR ?? resolve("target"),
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
  // Git would otherwise find our repository above the copy, and read paths from its top.
  GIT_CEILING_DIRECTORIES: resolve("target/solutions"),
};

function attempt(command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd: COPY, env, shell: true, encoding: "utf8" });
  return { passed: status === 0, said: stdout + stderr };
}

function run(command) {
  const { passed, said } = attempt(command);
  assert.ok(passed, `${command}\n${said}`);
  assert.doesNotMatch(said, /^warning/m);
  return said;
}

/** With `only`, just the files that match it are changed. */
function apply(name, only = "*") {
  rmSync(COPY, { recursive: true, force: true });
  const filter = (path) => !path.includes("node_modules");
  for (const part of PARTS.split(" ")) cpSync(part, join(COPY, part), { recursive: true, filter });
  run(`git apply --include='${only}' learn/lessons/solutions/${name}.patch`);
  // With the same version, Cargo would take what it compiles from the copy for ours.
  for (const file of ["Cargo.toml", "Cargo.lock"].map((file) => join(COPY, file))) {
    writeFileSync(file, readFileSync(file, "utf8").replace(/name = "gamebox"\nversion = "[^"]+/, "$&-solved"));
  }
  run("cargo fmt --check");
}

const RULES = "cargo test --locked --no-default-features --test rules";

test("a new component", () => {
  apply("new-component");
  const said = run(`node "${resolve("scripts/webdriver.js")}" chromium cargo test --locked ${WASM} --test browser`);
  assert.match(said, /the_next_cell_is_ringed \.\.\. ok/);
});

test("golden food fails its test until it is solved, and then changes the stored replays", () => {
  apply("golden-food", "tests/*");
  assert.match(attempt(`${RULES} every_fifth`).said, /every_fifth_food_is_golden \.\.\. FAILED/);
  apply("golden-food");
  assert.match(run(`${RULES} every_fifth`), /1 passed/);
  assert.match(attempt(`${RULES} golden_replays`).said, /golden_replays_end_as_they_always_have \.\.\. FAILED/);
  run(`cargo build --locked ${WASM} --lib`);
});

test("a new mode passes every test of the rules", () => {
  apply("new-mode");
  assert.match(run(RULES), /every_fifth_food_is_golden_if_that_is_chosen \.\.\. ok/);
  run(`cargo build --locked ${WASM} --lib`);
});

test("your own game is all in its lesson, and has a page, replays and a place in the header", async (t) => {
  const lesson = readFileSync("learn/lessons/17-own-game.md", "utf8");
  for (const [, file] of readFileSync("learn/lessons/solutions/own-game.patch", "utf8").matchAll(/^\+\+\+ b\/(.*)/gm)) {
    assert.ok(lesson.includes(`[patch: ${file}]`), file);
  }
  apply("own-game");
  assert.match(run("cargo test --locked --no-default-features --test lights"), /1 passed/);
  run("trunk build --locked");

  const site = await serve({}, (name) => readFile(join(COPY, "target/site", name)));
  const browser = await launch();
  t.after(() => browser.close().finally(site.close));
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${site.url}#/`);
  await page.getByRole("link", { name: "Lights" }).click();
  await page.getByRole("button", { name: "Start" }).click();
  const lamps = page.locator(".lamps button");
  const lit = () => lamps.evaluateAll((all) => all.map((lamp) => lamp.ariaPressed === "true"));
  for (const lamp of winningPresses(await lit())) await lamps.nth(lamp).click();
  await page.getByRole("link", { name: "Watch" }).click();
  await page.locator(".viewer .primary").click();
  await page.locator(".viewer[data-state=won]").waitFor();
  assert.deepEqual(await lit(), Array(9).fill(false));
});

/** Tries every set of lamps. */
function winningPresses(lit) {
  const all = [...lit.keys()];
  const touches = (one, other) => Math.abs((one % 3) - (other % 3)) + Math.abs(Math.floor(one / 3) - Math.floor(other / 3)) <= 1;
  const sets = Array.from({ length: 2 ** all.length }, (_, bits) => all.filter((lamp) => bits & (1 << lamp)));
  return sets.find((set) => all.every((lamp) => set.filter((pressed) => touches(pressed, lamp)).length % 2 === Number(lit[lamp])));
}
