// Builds an attempt at the course, and plays the course's check page against it in Chromium.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { serve } from "./site.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** The attempt is built from a copy, so that nothing is written into its own folder. */
const STAGE = join(ROOT, "target/attempt");
/** The longest that one step's checks may take. Filling the board can take half a minute. */
const PATIENCE_MS = 120_000;

/** The environment for building a learner's crate. The checkout's own flags would change which programs compile. */
export const AS_A_LEARNER = { ...process.env, CARGO_TARGET_DIR: join(ROOT, "target/starter"), RUSTFLAGS: "" };

/** Its message is for the learner. */
export class Refusal extends Error {}

/**
 * Builds the crate in `folder`, and serves its check page. The caller closes the result.
 * @param {string} folder
 * @param {string} checkPage
 */
export async function serveAttempt(folder, checkPage = join(ROOT, "learn/course/project/check.html")) {
  for (const file of ["Cargo.toml", "src/main.rs"]) {
    if (!existsSync(join(folder, file))) throw new Refusal(`There is no ${join(folder, file)}. Name the folder of your crate with FOLDER=.`);
  }
  await rm(STAGE, { recursive: true, force: true });
  await mkdir(STAGE, { recursive: true });
  // Its lock file matches the wasm-bindgen program that is installed.
  await cp(join(ROOT, "learn/course/project"), STAGE, { recursive: true });
  for (const name of ["Cargo.toml", "src"]) await cp(join(folder, name), join(STAGE, name), { recursive: true });
  await cp(checkPage, join(STAGE, "check.html"));
  const env = { ...AS_A_LEARNER, CARGO_TERM_QUIET: "true" };
  await promisify(execFile)("trunk", ["build", "check.html", "--public-url", "./", "--log", "off"], { cwd: STAGE, env }).catch((failure) => {
    throw new Refusal(`It does not compile yet:\n\n${failure.stderr || failure.message}`);
  });
  return serve({}, (name) => readFile(join(STAGE, "dist", name)));
}

/**
 * The check page's verdict on each step up to `last`, until one stops it. A game that does not start is refused.
 * @param {import("playwright-core").Page} page
 * @param {import("../learn/course/project/check/report.js").Step[]} steps
 * @param {number} last
 * @returns {AsyncGenerator<{ number: number, name: string, verdict: string, lack: string }>}
 */
export async function* verdicts(page, steps, last = steps.length) {
  for (let number = 1; number <= last; number++) {
    const item = page.locator(`#report li:nth-child(${number})[data-verdict], #report > [data-verdict]`);
    await item.waitFor({ timeout: PATIENCE_MS }).catch(() => {
      throw new Refusal(`The check of step ${number} did not finish. Look for a loop that never ends.`);
    });
    const name = await item.evaluate((element) => element.firstChild?.textContent ?? "");
    const verdict = (await item.getAttribute("data-verdict")) ?? "";
    const lack = (await item.locator(".lack > *").allTextContents()).join("\n");
    if (verdict === "broken") throw new Refusal(`${name}\n${lack}`);
    yield { number, name, verdict, lack };
    if (lack && !steps[number - 1].isOptional) return;
  }
}
