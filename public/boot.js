// Starts the WebAssembly, and says so plainly when it cannot run.

/** @param {"unsupported" | "download" | "crash"} cause */
function fail(cause) {
  for (const app of document.querySelectorAll(".app")) {
    app.toggleAttribute("hidden", app.id !== "failure");
  }
  for (const message of document.querySelectorAll("#failure [data-cause]")) {
    message.toggleAttribute("hidden", message.getAttribute("data-cause") !== cause);
  }
}

/**
 * A Rust panic reaches JavaScript as a trap.
 * @param {unknown} error
 */
function isTrap(error) {
  return error instanceof WebAssembly.RuntimeError;
}

/** @param {string} name */
async function start(name) {
  try {
    const bundle = await import(`./${name}.js`);
    await bundle.default();
  } catch (error) {
    fail(isTrap(error) ? "crash" : "download");
  }
}

/** @type {string | undefined} */
let wanted;
let started = Promise.resolve();

/** The first page has a small bundle of its own. Levels and other pages need the full one, which stays. */
function follow() {
  const names = new URLSearchParams(location.hash.replace(/^[^?]*/, "")).keys();
  const namesLevel = [...names].some((name) => /^\s*(level|map)\s*$/.test(name));
  const isFirstPage = /^[#/]*(\?|$)/.test(location.hash) && !namesLevel;
  const name = isFirstPage ? (wanted ?? "play") : "full";
  if (name !== wanted) started = started.then(() => start(name));
  wanted = name;
}

if (typeof WebAssembly === "object") {
  addEventListener("error", (event) => isTrap(event.error) && fail("crash"));
  addEventListener("unhandledrejection", (event) => isTrap(event.reason) && fail("crash"));
  addEventListener("hashchange", follow);
  follow();
  // Only a published site, whose assets are fingerprinted, has a service worker.
  if (/[0-9a-f]{16}\/boot\.js$/.test(import.meta.url)) {
    started.then(() => navigator.serviceWorker?.register("sw.js")).catch(() => {});
  }
} else {
  fail("unsupported");
}
