// Usage: webdriver.js chromium|firefox COMMAND...
// Runs the command so that wasm-bindgen-test-runner starts that browser.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { chromiumPath, QUIET_FLAGS } from "./chromium.js";
import { QUIET_PREFS } from "./firefox.js";

const BROWSERS = {
  chromium: () => ({
    driver: "CHROMEDRIVER",
    capabilities: {
      "goog:chromeOptions": {
        binary: chromiumPath(),
        // Chromium refuses to start its sandbox as root.
        args: process.getuid?.() === 0 ? [...QUIET_FLAGS, "--no-sandbox"] : QUIET_FLAGS,
      },
    },
  }),
  firefox: () => ({
    driver: "GECKODRIVER",
    capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX, prefs: QUIET_PREFS } },
  }),
};

const [browser, program, ...args] = process.argv.slice(2);
if ((browser !== "chromium" && browser !== "firefox") || !program) {
  throw new Error("usage: scripts/webdriver.js chromium|firefox COMMAND...");
}
const { driver, capabilities } = BROWSERS[browser]();
if (!process.env[driver]) throw new Error(`${driver} is not set. Run this through make.`);
writeFileSync("webdriver.json", JSON.stringify(capabilities, null, 2));

// The runner takes the first driver that has a variable, even an empty one.
const others = /^(CHROME|GECKO|SAFARI|MSEDGE)DRIVER(_REMOTE)?$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name === driver || !others.test(name)));
const { status, error } = spawnSync(program, args, { env, stdio: "inherit" });
if (error) throw error;
process.exitCode = status ?? 1;
