// Starts the WebAssembly, and says so plainly when it cannot run.

/** Its `failure` names a message of `index.html`, which then shows in place of the page. */
const page = document.documentElement.dataset;

/** @param {"unsupported" | "old" | "download" | "crash"} cause */
function fail(cause) {
  page.failure = cause;
}

/** Whether anyone who plays in this browser has a daily result that the server has yet to get. */
function hasUnsent() {
  try {
    return Object.entries(localStorage).some(([key, value]) => key.endsWith(".daily.attempt") && value.includes('"unsent":'));
  } catch {
    return false;
  }
}

/**
 * A Rust panic reaches JavaScript as a trap.
 * @param {unknown} error
 */
function isTrap(error) {
  return error instanceof WebAssembly.RuntimeError;
}

/** Only a published site has fingerprinted assets, a small first bundle and a service worker. */
const IS_PUBLISHED = /[0-9a-f]{16}\/boot\.js$/.test(import.meta.url);

/** How long the first game has the line and the processor to itself. */
const HEAD_START_MS = 1000;

const early = window.gameboxEarly;

/** @type {{ name: string, page: { free(): void } } | undefined} */
let running;
let started = Promise.resolve();

/** The first page has a small bundle of its own. Levels, other pages and an unsent daily result need the full one, which stays. */
function wantedBundle() {
  const names = new URLSearchParams(location.hash.replace(/^[^?]*/, "")).keys();
  const namesLevel = [...names].some((name) => /^\s*(level|map)\s*$/.test(name));
  const isFirstPage = /^[#/]*(\?|$)/.test(location.hash) && !namesLevel;
  return IS_PUBLISHED && isFirstPage && !hasUnsent() ? (running?.name ?? "play") : "full";
}

/** @typedef {{ default(from: { module_or_path: Response | ArrayBuffer }): Promise<unknown>, Page: new () => { free(): void } }} Bundle */

/** @type {Record<string, Promise<Bundle>>} */
const bundles = {};
/** Chrome remembers that an import failed, so each new try has an address of its own. */
let retry = "";

/** @param {string} name */
async function fetchBundle(name) {
  const address = new URL(`${name}_bg.wasm`, import.meta.url).href;
  const module = !retry && early?.module?.address === address ? early.module.response : fetch(address);
  // Chromium reads a streamed module on the page's own thread, which would make a running game stutter.
  const source = running ? module.then((response) => response.arrayBuffer()) : module;
  /** @type {[Bundle, Response | ArrayBuffer, unknown]} */
  const [bundle, module_or_path] = await Promise.all([import(`./${name}.js${retry}`), source, name === "full" && loadStyles()]);
  await bundle.default({ module_or_path });
  return bundle;
}

/**
 * Fetches a bundle once, and again only if that failed.
 * @param {string} name
 */
function loadBundle(name) {
  return (bundles[name] ??= fetchBundle(name).catch((error) => {
    delete bundles[name];
    retry = `?${Date.now()}`;
    throw error;
  }));
}

/** @type {HTMLLinkElement | undefined} */
let styles;

/** The styles of the pages beyond the first. Their `media` keeps them from a running game, which they would lay out again. */
function loadStyles() {
  return new Promise((onload, onerror) => {
    const href = new URL("pages.css", import.meta.url).href;
    // An earlier try may have left one.
    styles?.remove();
    styles = Object.assign(document.createElement("link"), { rel: "stylesheet", media: "not all", href, onload, onerror });
    document.head.append(styles);
  });
}

/**
 * The running bundle stops only once the next has arrived, so a failed download loses no game.
 * @param {string} name
 * @param {() => void} missed What to do if it does not arrive.
 * @param {() => boolean} [isWanted] Whether it is still wanted when it does.
 */
async function start(name, missed, isWanted = () => true) {
  try {
    if (name !== running?.name) {
      const bundle = await loadBundle(name);
      if (!isWanted()) return;
      running?.page.free();
      if (name === "full") styles?.removeAttribute("media");
      running = { name, page: new bundle.Page() };
      if (name === "full" || !navigator.connection?.saveData) keepOffline();
    }
    if (page.failure === "download") delete page.failure;
  } catch (error) {
    if (isTrap(error)) fail("crash");
    else missed();
  }
}

function follow() {
  started = started.then(() => start(wantedBundle(), () => fail("download")));
}

/** The first page asks for this when its settings are opened, or a mode needs it. */
function startFull() {
  const missed = () => dispatchEvent(new Event("gamebox-bundle-failed"));
  // The player may have gone back to the game, which must not be cut short.
  started = started.then(() => start("full", missed, () => Boolean(document.querySelector("dialog[open], main > .to-come"))));
}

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

/** The offline copy is the largest download of all, so someone who saves data gets it only with the full bundle. */
async function keepOffline() {
  try {
    if (IS_PUBLISHED) await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain HTTP and a sandboxed frame have no service worker.
  }
}

const PRESSES = ["keydown", "pointerdown"];

/** Readies the other pages while the visitor plays. If that fails, going to one tries again. */
function prefetch() {
  for (const press of PRESSES) removeEventListener(press, prefetch, true);
  setTimeout(() => loadBundle("full").catch(() => {}), HEAD_START_MS);
}

function afterStart() {
  const isPressed = Boolean(early?.presses.length || early?.stroke) && !document.hidden;
  if (isPressed) setTimeout(repeatPress);
  if (running?.name !== "play" || navigator.connection?.saveData) return;
  if (isPressed) prefetch();
  else for (const press of PRESSES) addEventListener(press, prefetch, true);
}

if (typeof WebAssembly !== "object") {
  fail("unsupported");
} else if (!CSS.supports("selector(:has(a)) and (container-type: size)")) {
  fail("old");
} else if (!page.failure) {
  addEventListener("error", (event) => isTrap(event.error) && fail("crash"));
  addEventListener("unhandledrejection", (event) => isTrap(event.reason) && fail("crash"));
  addEventListener("hashchange", follow);
  addEventListener("gamebox-bundle-wanted", startFull);
  follow();
  started.then(afterStart);
}
