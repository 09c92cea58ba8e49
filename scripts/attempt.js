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

/** Its message is for the learner. */
export class Refusal extends Error {}

/**
 * Builds the crate in `folder`, and serves its check page. The caller closes the result.
 * @param {string} folder
 */
export async function serveAttempt(folder) {
  for (const file of ["Cargo.toml", "src/main.rs"]) {
    if (!existsSync(join(folder, file))) throw new Refusal(`There is no ${join(folder, file)}. Name the folder of your crate with FOLDER=.`);
  }
  await rm(STAGE, { recursive: true, force: true });
  await mkdir(STAGE, { recursive: true });
  // Its lock file matches the wasm-bindgen program that is installed.
  await cp(join(ROOT, "learn/course/project"), STAGE, { recursive: true });
  for (const name of ["Cargo.toml", "src"]) await cp(join(folder, name), join(STAGE, name), { recursive: true });
  const env = { ...process.env, CARGO_TARGET_DIR: join(ROOT, "target/starter"), CARGO_TERM_QUIET: "true" };
  await promisify(execFile)("trunk", ["build", "check.html", "--public-url", "./", "--log", "off"], { cwd: STAGE, env }).catch((failure) => {
    throw new Refusal(`It does not compile yet:\n\n${failure.stderr || failure.message}`);
  });
  return serve({}, (name) => readFile(join(STAGE, "dist", name)));
}

/**
 * The check page's verdict on each step, up to `last` or to the first that is not done.
 * @param {import("playwright-core").Page} page
 * @param {number} last
 * @returns {AsyncGenerator<{ name: string, lack: string | undefined }>}
 */
export async function* verdicts(page, last) {
  for (let step = 1; step <= last; step++) {
    const item = page.locator(`#report li:nth-child(${step})[data-verdict]`);
    await item.waitFor({ timeout: PATIENCE_MS }).catch(() => {
      throw new Refusal(`The check of step ${step} did not finish. Look for a loop that never ends.`);
    });
    const name = await item.evaluate((element) => element.firstChild?.textContent ?? "");
    const [lack] = await item.locator("p").allTextContents();
    yield { name, lack };
    if (lack) return;
  }
}
