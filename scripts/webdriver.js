// Prints the webdriver.json that tells wasm-bindgen-test-runner how to start Chromium.
import { chromiumPath, QUIET_FLAGS } from "./chromium.js";

// Chromium refuses to start its sandbox as root.
const args = process.getuid?.() === 0 ? [...QUIET_FLAGS, "--no-sandbox"] : QUIET_FLAGS;
console.log(JSON.stringify({ "goog:chromeOptions": { binary: chromiumPath(), args } }, null, 2));
