// How fast a replay is verified, beside the first release. That is built from the git history.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PROGRAM, quantile } from "./bench.js";
import { sourceOf } from "./history.js";

const RELEASE = "abdf069";
const TURNS = 51;

/**
 * Builds the timing program in `folder`, against the rules of the checkout in `source`.
 * @param {string} folder
 * @param {string} source
 */
function build(folder, source) {
  mkdirSync(folder);
  copyFileSync(join(source, "Cargo.lock"), join(folder, "Cargo.lock"));
  writeFileSync(join(folder, "Cargo.toml"), `
    package = { name = "rate", edition = "2024" }
    bin = [{ name = "rate", path = ${JSON.stringify(resolve("examples/verify_rate.rs"))} }]
    dependencies.gamebox = { path = ${JSON.stringify(source)}, default-features = false }`);
  execFileSync("cargo", ["build", "--quiet", "--release", "--target-dir=target"], { cwd: folder });
  return join(folder, "target/release/rate");
}

/** @returns {Promise<import("./bench.js").Line[]>} */
export async function released() {
  const folder = mkdtempSync(join(tmpdir(), "gamebox-released-"));
  try {
    const programs = [build(join(folder, "now"), resolve()), build(join(folder, "then"), sourceOf(RELEASE))];
    const { replay } = JSON.parse(execFileSync(PROGRAM, ["bot", "--size=30x30"], { encoding: "utf8" }));
    // In turns, so that a busy moment of the machine falls on both.
    const turns = Array.from({ length: TURNS }, () => programs.map((program) => Number(execFileSync(program, { input: replay })) / 1e6));
    const [now, then] = programs.map((_, index) => quantile(turns.map((rates) => rates[index]), 0.5));
    const measured = `${(now / then).toFixed(2)}× (${now.toFixed(1)} and ${then.toFixed(1)} million ticks a second)`;
    return [["Verifying a won 30×30 game, against the first release", measured, "≥ 1.5×", now / then >= 1.5]];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
