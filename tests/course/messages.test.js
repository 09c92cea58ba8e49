// The course quotes what the compiler and the console say. `NAME.txt` is part of what `NAME.rs` really gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { AS_A_LEARNER } from "../../scripts/attempt.js";
import { build, folder, save } from "./learner.js";

const read = (file) => readFileSync(file, "utf8");
const programs = (name) => readdirSync(`learn/course/${name}`).filter((file) => file.endsWith(".rs")).map((file) => `learn/course/${name}/${file}`);

function compile(code, command = "check") {
  save({ "main.rs": code });
  const env = { ...AS_A_LEARNER, CARGO_TERM_COLOR: "never" };
  return spawnSync("cargo", [command, "--quiet", "--locked", "--target", "wasm32-unknown-unknown"], { cwd: folder, env, encoding: "utf8" });
}

/** Runs a program with the set-up's panic hook, presses each of its buttons, and returns its console. */
async function consoleOf(t, code) {
  const [hook] = /std::panic::set_hook.*/.exec(read("learn/course/steps/0/main.rs"));
  const { page, url } = await build(t, { "main.rs": code.replace("fn main() {", `fn main() { ${hook}`) });
  const lines = [];
  page.on("console", (message) => lines.push(message.text()));
  await page.route("**/report.js", (route) => route.fulfill({ contentType: "text/javascript", body: "export function report() {}" }));
  await page.clock.install();
  await page.goto(url, { waitUntil: "networkidle" });
  for (const button of await page.getByRole("button").all()) await button.click();
  await page.clock.runFor(1000).catch(() => {});
  return lines.join("\n");
}

test("each example compiles with no warning from Clippy", () => {
  for (const file of programs("examples")) assert.equal(compile(read(file), "clippy").stderr, "", file);
});

for (const file of programs("mistakes")) {
  const quoted = file.replace(/rs$/, "txt");
  if (!existsSync(quoted)) continue;
  test(`${quoted} is the real message`, async (t) => {
    const { status, stderr } = compile(read(file));
    const said = status ? stderr : await consoleOf(t, read(file));
    assert.ok(said.includes(read(quoted).trim()), said);
  });
}
