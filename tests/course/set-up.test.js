// Follows the pages that begin a project, in an empty folder, with their own commands wherever they are quick.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { AS_A_LEARNER } from "../../scripts/attempt.js";

const read = (file) => readFileSync(file, "utf8");
const SET_UP = read("learn/course/00-set-up.md");
const OWN_GAME = read("learn/course/17-own-game.md");
const listing = (page, language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(page)[1];
const [, OLDEST_RUST] = /^rust-version = "1\.(\d+)/m.exec(read("Cargo.toml"));

const scratch = mkdtempSync(join(tmpdir(), "set-up "));
after(() => rmSync(scratch, { recursive: true }));

const env = { ...AS_A_LEARNER, CARGO_TERM_COLOR: "never" };
const shell = (cwd, lines) => execFileSync("sh", ["-ec", lines], { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
/** A crate that names no version of Rust builds with any. */
const suitsOldestRust = (version) => Number(version?.split(".")[1] ?? 0) <= Number(OLDEST_RUST);

// Compiling it would take ten minutes.
test("the Trunk that the page installs is published, and is for our oldest Rust", () => {
  const [, crate] = /^cargo install --locked (\S+)$/m.exec(SET_UP);
  const [, needs] = /^rust-version: (1\.\d+)/m.exec(shell(scratch, `cargo info ${crate}`));
  assert.ok(suitsOldestRust(needs), `${crate} needs Rust ${needs}`);
});

test("the locked versions are for our oldest Rust", () => {
  const { packages } = JSON.parse(shell("starter", "cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown"));
  assert.deepEqual(packages.filter((crate) => !suitsOldestRust(crate.rust_version)).map(({ name }) => name), []);
});

test("the commands and listings for a game of one's own make a project that builds, alone and with its check", () => {
  const project = shell(scratch, `${listing(OWN_GAME, "sh")}pwd`).trim();
  cpSync("learn/course/mines/index.html", join(project, "index.html"));
  writeFileSync(join(project, "style.css"), listing(OWN_GAME, "css"));
  writeFileSync(join(project, "src/main.rs"), `${listing(OWN_GAME, "rust")}#[component] fn App() -> impl IntoView {}`);
  // What the check's download holds: see tests/builder/course.rs.
  for (const name of ["project/Cargo.lock", "project/check", "mines/check.html"]) cpSync(`learn/course/${name}`, join(project, name.split("/")[1]), { recursive: true });
  for (const page of ["", "check.html"]) {
    shell(project, `trunk build ${page}`);
    assert.match(read(join(project, "dist/index.html")), /minesweeper-\w+_bg\.wasm/);
  }
});
