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

if (typeof WebAssembly === "object") {
  addEventListener("error", (event) => isTrap(event.error) && fail("crash"));
  addEventListener("unhandledrejection", (event) => isTrap(event.reason) && fail("crash"));
  start("play");
} else {
  fail("unsupported");
}
