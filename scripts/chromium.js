// Finds and starts the Chromium that the tests and the screenshot use.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** Keeps the browser from calling its maker's hosts. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/**
 * @param {"CHROMIUM" | "CHROMIUM_SHELL"} [variable]
 * @returns {string} The browser's full path, as scripts/env.sh finds it.
 */
export function chromiumPath(variable = "CHROMIUM") {
  const withTools = fileURLToPath(new URL("with-tools.sh", import.meta.url));
  const path = execFileSync(withTools, ["printenv", variable], { encoding: "utf8" }).trim();
  if (!path) throw new Error("Chromium was not found. Install it, or set CHROMIUM to its path.");
  return path;
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  return chromium.launch({ executablePath: chromiumPath(), args: QUIET_FLAGS });
}

/** A name for loopback that the shell does not trust as it does `localhost`. */
export const CLASSROOM = "classroom.test";

/**
 * The same engine without the browser's own windows, which cost more than most tests do.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launchShell() {
  return chromium.launch({ executablePath: chromiumPath("CHROMIUM_SHELL"), args: [...QUIET_FLAGS, `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`] });
}
