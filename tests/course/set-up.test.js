// Follows the course's first page in an empty folder, with its own commands wherever they are quick.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const read = (file) => readFileSync(file, "utf8");
const PAGE = read("learn/course/00-set-up.md");
const [INSTALL, MAKE] = [...PAGE.matchAll(/```sh\n(.*?)```/gs)].map(([, lines]) => lines);
const [, OLDEST_RUST] = /^rust-version = "1\.(\d+)/m.exec(read("Cargo.toml"));

// Inside the checkout it gets the same compiler flags as the steps, so the libraries compile only once.
mkdirSync("target", { recursive: true });
const scratch = mkdtempSync(resolve("target/set-up-"));
after(() => rmSync(scratch, { recursive: true }));

const env = { ...process.env, CARGO_TARGET_DIR: resolve("target/starter"), CARGO_TERM_COLOR: "never" };
const shell = (cwd, lines) => execFileSync("sh", ["-ec", lines], { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
/** A crate that names no version of Rust builds with any. */
const suitsOldestRust = (version) => Number(version?.split(".")[1] ?? 0) <= Number(OLDEST_RUST);

// Compiling it would take ten minutes.
test("the Trunk that the page installs is published, and is for our oldest Rust", () => {
  const [, crate] = /^cargo install --locked (\S+)$/m.exec(INSTALL);
  const [, needs] = /^rust-version: (1\.\d+)/m.exec(shell(scratch, `cargo info ${crate}`));
  assert.ok(suitsOldestRust(needs), `${crate} needs Rust ${needs}`);
});

test("the page's commands and files make a project that builds with the locked versions", () => {
  const project = shell(scratch, `${MAKE}pwd`).trim();
  for (const [, name, path] of PAGE.matchAll(/\[file: (.*?)\]\(\.\.\/\.\.\/(.*?)\)/g)) cpSync(path, join(project, name));
  // What the check's download holds: see tests/builder/course.rs.
  for (const name of ["Cargo.lock", "check.html", "check"]) cpSync(join("learn/course/project", name), join(project, name), { recursive: true });
  const promised = /```text\n(.*?)\n```/s.exec(PAGE)[1].split(/\s+/).map((path) => path.split("/")[0]);
  assert.deepEqual(readdirSync(project).filter((name) => !name.startsWith(".")).sort(), promised.sort());

  const { packages } = JSON.parse(shell(project, "cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown"));
  assert.deepEqual(packages.filter((crate) => !suitsOldestRust(crate.rust_version)).map(({ name }) => name), []);

  cpSync("learn/course/steps/1.rs", join(project, "src/main.rs"));
  const [, page] = /^trunk serve (\S+) --open$/m.exec(read("learn/course/01-table.md"));
  shell(project, `trunk build ${page} --locked`);
  assert.match(read(join(project, "dist/index.html")), /snake-\w+_bg\.wasm/);
});
