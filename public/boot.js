// Starts the WebAssembly, and says so plainly when it cannot run.

/** Its `failure` names a message of `index.html`, which then shows in place of the page. */
const page = document.documentElement.dataset;

/** @param {"unsupported" | "old" | "download" | "crash"} cause */
function fail(cause) {
  page.failure = cause;
}

/**
 * A Rust panic reaches JavaScript as a trap.
 * @param {unknown} error
 */
function isTrap(error) {
  return error instanceof WebAssembly.RuntimeError;
}

/** Only a published site has fingerprinted assets and a service worker. */
const IS_PUBLISHED = /[0-9a-f]{16}\/boot\.js$/.test(import.meta.url);

/** How long the first game has the line and the processor to itself. */
const HEAD_START_MS = 1000;

const early = window.gameboxEarly;

/** The last swipe on the first screen counts, and the last press that means anything. One more could pause the game that it started. */
function repeatPress() {
  for (const press of early?.presses ?? []) {
    if (typeof press === "string") {
      /** @type {HTMLElement | null} */ (document.querySelector(press))?.click();
      break;
    }
    const isIgnored = document.body.dispatchEvent(new KeyboardEvent("keydown", press));
    if (!isIgnored) break;
  }
  for (const event of early?.stroke ?? []) document.querySelector(".stage")?.dispatchEvent(new PointerEvent(event.type, event));
  dispatchEvent(new Event("gamebox-pressed-early"));
}

/** The offline copy is the largest download of all, so someone who saves data gets it only away from the first page. */
async function keepOffline() {
  try {
    if (IS_PUBLISHED) await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain HTTP and a sandboxed frame have no service worker.
  }
}

/** Settles at the visitor's first key or touch. */
function firstPress() {
  return new Promise((done) => {
    for (const press of ["keydown", "pointerdown"]) addEventListener(press, done, { capture: true, once: true });
  });
}

async function start() {
  const app = await import("./page.js");
  await app.default({ module_or_path: early?.module });
  app.start();
  const isPressed = Boolean(early?.presses.length || early?.stroke) && !document.hidden;
  if (isPressed) setTimeout(repeatPress);
  const savesData = navigator.connection?.saveData;
  if (savesData && /^[#/]*(\?|$)/.test(location.hash)) addEventListener("hashchange", keepOffline);
  else keepOffline();
  if (savesData) return;
  if (!isPressed) await firstPress();
  setTimeout(app.prefetch, HEAD_START_MS);
}

if (typeof WebAssembly !== "object") {
  fail("unsupported");
} else if (!CSS.supports("selector(:has(a)) and (container-type: size)")) {
  fail("old");
} else if (!page.failure) {
  addEventListener("error", (event) => isTrap(event.error) && fail("crash"));
  addEventListener("unhandledrejection", (event) => isTrap(event.reason) && fail("crash"));
  start().catch((error) => {
    console.error(error);
    fail(isTrap(error) ? "crash" : "download");
  });
}
