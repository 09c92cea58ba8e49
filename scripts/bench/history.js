// Earlier releases, out of the git history, to measure against.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { serve } from "../site.js";

export const LATEST_RELEASE = "d57319a";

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
 * Serves a built site as a static host would, with brotli wherever the site has a copy for it.
 * @param {string} folder
 */
export function serveCompressed(folder) {
  const hasCopy = (/** @type {string} */ name) => existsSync(join(folder, `${name}.br`));
  const read = (/** @type {string} */ name) => readFile(join(folder, hasCopy(name) ? `${name}.br` : name));
  const rule = (/** @type {string} */ path) => (hasCopy(path.slice(1) || "index.html") ? { headers: { "content-encoding": "br" } } : undefined);
  return serve({}, read, { base: "/", rule });
}

/**
 * Serves a release's site, which is built the first time.
 * @param {string} commit
 */
export function serveRelease(commit) {
  const folder = sourceOf(commit);
  if (!existsSync(join(folder, "dist/sw.js"))) execFileSync("make", ["dist/sw.js"], { cwd: folder, stdio: ["ignore", 2, 2] });
  return serveCompressed(join(folder, "dist"));
}
