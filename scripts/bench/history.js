// Earlier releases, out of the git history, to measure against.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { serve } from "../site.js";

/**
 * @param {string} commit
 * @returns {string} The folder that holds its source. It is kept, with whatever is built in it.
 */
export function sourceOf(commit) {
  const folder = resolve("target/releases", commit);
  if (!existsSync(folder)) {
    const input = execFileSync("git", ["archive", commit], { maxBuffer: Infinity });
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-x", "-C", folder], { input });
  }
  return folder;
}

/**
 * Serves a release's site, which is built the first time.
 * @param {string} commit
 */
export function serveRelease(commit) {
  const folder = sourceOf(commit);
  if (!existsSync(join(folder, "dist/sw.js"))) execFileSync("make", ["dist/sw.js"], { cwd: folder, stdio: ["ignore", 2, 2] });
  return serve({}, (name) => readFile(join(folder, "dist", name)));
}
