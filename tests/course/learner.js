// A learner's folder and browser, for the test file that imports this.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { PARTS } from "../../learn/course/project/check/mines.js";
import { STEPS } from "../../learn/course/project/check/steps.js";
import { Refusal, serveAttempt, verdicts } from "../../scripts/attempt.js";
import { launch } from "../../scripts/chromium.js";

export const folder = mkdtempSync(join(tmpdir(), "my snake "));
let browser;
before(async () => {
  cpSync("starter/Cargo.toml", join(folder, "Cargo.toml"));
  cpSync("starter/Cargo.lock", join(folder, "Cargo.lock"));
  browser = await launch();
});
after(async () => {
  rmSync(folder, { recursive: true });
  await browser?.close();
});

/** The source files of a step, of "challenges" or of "mines", by name. */
export function program(name) {
  const from = join("learn/course", typeof name === "number" ? `steps/${name}` : name);
  return Object.fromEntries(readdirSync(from).filter((file) => file.endsWith(".rs")).map((file) => [file, readFileSync(join(from, file), "utf8")]));
}

export function save(files) {
  rmSync(join(folder, "src"), { recursive: true, force: true });
  mkdirSync(join(folder, "src"));
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, "src", name), code);
}

/** Builds these files with Trunk, and returns a blank page and the address of their check. */
export async function build(t, files, { locale = "en", isMines = false } = {}) {
  save(files);
  const site = await serveAttempt(folder, isMines ? "learn/course/mines/check.html" : undefined);
  const page = await (await browser.newContext({ locale })).newPage();
  t.after(() => page.context().close().finally(site.close));
  return { page, url: site.url };
}

/** Returns the check's page, the steps that failed, and what the first of them lacks. Step 0 is a game that does not start. */
export async function check(t, files, options = {}) {
  const { page, url } = await build(t, files, options);
  await page.goto(url);
  const failed = [];
  try {
    for await (const verdict of verdicts(page, options.isMines ? PARTS : STEPS)) if (verdict.lack) failed.push(verdict);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    failed.push({ number: 0, lack: error.message });
  }
  return { page, failed: failed.map(({ number }) => number), lack: failed[0]?.lack };
}
