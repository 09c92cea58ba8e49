// Defines <game-box>, which puts Snake or another game in any page. See docs/embedding.md.

// The build fills in these three. Each file is spelled out, so that a bundler can follow it.
/** @type {Record<string, () => Promise<Bundle>>} A bundle for each game, and one for Snake with everything. */
const BUNDLES = {};
/** @type {Record<string, URL>} Each game's styles. The first game is the default. */
const SHEETS = {};
/** The attributes that Snake's small bundle cannot show. */
const BEYOND_SMALL = ["level", "map"];

// A published site adds a fingerprint to this. While you edit, it has the one bundle `full`.
const FOLDER = "assets/";
const FINGERPRINTED = /assets\/[0-9a-f]{16}\//;
// Holds the game's place while it loads.
const HOST_STYLE = ":host{display:block;min-width:0;max-width:100%;min-height:min(100vw + 70px,560px)}:host([hidden]){display:none}";
/** @type {Record<string, string>} */
const FAILED = {
  en: "The game could not be loaded. It needs a connection, and Safari 16, Chrome 111 or Firefox 121 with WebAssembly.",
  zh: "游戏加载失败。它需要网络连接，以及支持 WebAssembly 的 Safari 16、Chrome 111 或 Firefox 121。",
  es: "No se pudo cargar el juego. Necesita conexión, y Safari 16, Chrome 111 o Firefox 121 con WebAssembly.",
};

/**
 * @typedef {object} Widget
 * @property {() => string[]} optionNames
 * @property {(options: string, level: string) => void} configure
 * @property {(into: HTMLElement, announce: Announce) => void} mount
 * @property {() => void} pause
 * @property {() => void} free
 * @typedef {(name: string, detail: string) => void} Announce
 * @typedef {{ default(): Promise<unknown>, Widget: new (game: string) => Widget }} Bundle
 */

/** @type {Map<unknown, Promise<unknown>>} */
const loading = new Map();

/**
 * Loads each thing once, however many elements want it, and again only if that failed.
 * @template T
 * @param {unknown} thing
 * @param {() => Promise<T>} load
 */
function once(thing, load) {
  if (!loading.has(thing)) {
    loading.set(thing, load());
    loading.get(thing)?.catch(() => loading.delete(thing));
  }
  return /** @type {Promise<T>} */ (loading.get(thing));
}

/** @param {Promise<Bundle>} arriving */
async function startBundle(arriving) {
  const bundle = await arriving;
  await once(bundle, bundle.default);
  return bundle.Widget;
}

/** @param {URL} address */
async function loadStyles(address) {
  // Without this header, a bundler's development server would answer with a script.
  const response = await fetch(address, { headers: { accept: "text/css" } });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // A rem is the host page's font size, which may be anything.
  return (await response.text()).replace(/([\d.]+)rem/g, (_, rems) => `${rems * 16}px`);
}

/**
 * @param {string} folder
 * @param {string} bundle
 * @param {string} game
 */
function loadFrom(folder, bundle, game) {
  const address = (/** @type {string} */ name) => new URL(folder + name, import.meta.url);
  const arriving = import(/* @vite-ignore */ /* webpackIgnore: true */ address(`${bundle}.js`).href);
  return Promise.all([startBundle(arriving), loadStyles(address(`widget-${game}.css`))]);
}

/**
 * A game's code and its styles.
 * @param {string} kind
 * @param {string} game
 */
async function load(kind, game) {
  if (!FINGERPRINTED.test(FOLDER)) return loadFrom(FOLDER, "full", game);
  try {
    return await Promise.all([startBundle(BUNDLES[kind]()), loadStyles(SHEETS[game])]);
  } catch (error) {
    // This script may be from a cache, and its folder gone in an update. The host's copy names the new one.
    const newest = await fetch(import.meta.url, { cache: "reload" });
    const [folder = FOLDER] = FINGERPRINTED.exec(await newest.text()) ?? [];
    if (folder === FOLDER) throw error;
    return loadFrom(folder, `widget-${kind}`, game);
  }
}

/**
 * @param {string} tag
 * @param {string} textContent
 */
function element(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

/**
 * An element's text, with the line breaks that a blog's Markdown turns into tags.
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (node instanceof Text) return node.data;
  return [...node.childNodes].map(textOf).join("") + (/^(BR|P|DIV)$/.test(node.nodeName) ? "\n" : "");
}

// A server or a test may import this where there is no DOM. It then defines no element.
class GameBoxElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ["game"];

  #root = this.attachShadow({ mode: "open" });
  /** @type {Widget | undefined} */
  #widget;
  /** The game and the bundle that are loading or loaded, while the element is in the document. */
  #kind = "";
  #inView = new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting || this.#widget?.pause());
  #changes = new MutationObserver(() => this.attributeChangedCallback());

  async connectedCallback() {
    const [game, kind] = [this.#wantedGame(), (this.#kind = this.#wantedKind())];
    this.#root.replaceChildren(element("style", HOST_STYLE));
    try {
      if (!CSS.supports("selector(:has(a)) and (container-type: size)")) throw new Error("This browser is too old for GameBox.");
      const [Widget, styles] = await once(kind, () => load(kind, game));
      // The element may have left, come back or changed its game while this one loaded.
      if (!this.isConnected || this.#widget || kind !== this.#kind) return;
      if (kind !== this.#wantedKind()) return this.attributeChangedCallback();
      const into = document.createElement("div");
      this.#root.replaceChildren(element("style", HOST_STYLE + styles), into);
      this.#widget = new Widget(game);
      this.#configure();
      this.#widget.mount(into, (name, detail) => this.#announce(name, detail));
      this.#inView.observe(this);
      const attributeFilter = this.#widget.optionNames();
      this.#changes.observe(this, { attributeFilter, childList: true, characterData: true, subtree: true });
    } catch (error) {
      const message = element("p", FAILED[(this.lang || navigator.language).slice(0, 2).toLowerCase()] ?? FAILED.en);
      message.setAttribute("role", "alert");
      this.#root.replaceChildren(message);
      console.error(error);
    }
  }

  disconnectedCallback() {
    this.#inView.disconnect();
    this.#changes.disconnect();
    this.#widget?.free();
    this.#widget = undefined;
    this.#kind = "";
    this.#root.replaceChildren();
  }

  attributeChangedCallback() {
    if (this.#kind && this.#kind !== this.#wantedKind()) {
      this.disconnectedCallback();
      this.connectedCallback();
    }
    this.#configure();
  }

  #wantedGame() {
    const wanted = this.getAttribute("game")?.trim().toLowerCase();
    const games = Object.keys(SHEETS);
    return games.find((game) => game === wanted) ?? games[0];
  }

  #wantedKind() {
    const game = this.#wantedGame();
    // The whole bundle plays an open board too, so an element that has it never goes back.
    const needsMore = this.#kind === "snake-whole" || textOf(this).trim() || BEYOND_SMALL.some((name) => this.getAttribute(name));
    return game === "snake" && needsMore ? "snake-whole" : game;
  }

  /** The game says which options there are, so a new mode needs no change here. */
  #configure() {
    const option = (/** @type {string} */ name) => `${name}=${encodeURIComponent(this.getAttribute(name) ?? "")}`;
    this.#widget?.configure(this.#widget.optionNames().map(option).join("&"), textOf(this));
  }

  /** @type {Announce} */
  #announce(name, detail) {
    // Afterwards, so that a listener is free to change or remove the element.
    const event = new CustomEvent(name, { detail: JSON.parse(detail), bubbles: true, composed: true });
    queueMicrotask(() => this.dispatchEvent(event));
  }
}

if (globalThis.customElements && !customElements.get("game-box")) customElements.define("game-box", GameBoxElement);
