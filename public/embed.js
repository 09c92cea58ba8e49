// Defines <game-box>, which puts Snake or another game in any page. See docs/embedding.md.

// The build puts a line before this one, which defines `FILES`: see src/builder/embed.rs.
/* global FILES */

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
 * @typedef {(name: string, detail: object) => void} Announce
 * @typedef {{ default(): Promise<unknown>, widget(game: string): Promise<Widget> }} Module
 * @typedef {(game: string) => Promise<[Widget, string]>} Maker Gives a game, and its styles.
 */

/** @type {Promise<Maker> | undefined} Every element shares one download. */
let loading;

/** @param {URL} address */
async function loadStyles(address) {
  // Without this header, a bundler's development server would answer with a script.
  const response = await fetch(address, { headers: { accept: "text/css" } });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // A rem is the host page's font size, which may be anything.
  return (await response.text()).replace(/([\d.]+)rem/g, (_, rems) => `${rems * 16}px`);
}

/**
 * @param {Promise<Module>} arriving
 * @param {URL} sheet
 * @returns {Promise<Maker>}
 */
async function load(arriving, sheet) {
  const starting = arriving.then((module) => module.default());
  // Both end before a failure is told, or the next try could start the module a second time.
  const sheetText = loadStyles(sheet);
  await Promise.allSettled([starting, sheetText]);
  const [module, styles] = await Promise.all([arriving, sheetText, starting]);
  return async (game) => [await module.widget(game), styles];
}

/** This script may be from a cache, and its folder gone in an update. The host's copy names the new one. */
async function loadNewest() {
  const script = await (await fetch(import.meta.url, { cache: "reload" })).text();
  const [folder = FILES.folder] = /assets\/[0-9a-f]{16}\//.exec(script) ?? [];
  if (folder === FILES.folder) return load(FILES.module(), FILES.styles);
  const address = (/** @type {string} */ name) => new URL(folder + name, import.meta.url);
  return load(import(/* @vite-ignore */ /* webpackIgnore: true */ address("widget.js").href), address("widget.css"));
}

/** @param {string} game */
async function make(game) {
  const first = (loading ??= load(FILES.module(), FILES.styles));
  try {
    return await (await first)(game);
  } catch {
    // The elements that failed together share one more try.
    if (!loading || loading === first) loading = loadNewest();
    const second = loading;
    // The next element starts afresh.
    second.catch(() => loading === second && (loading = undefined));
    return (await second)(game);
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
  /** The game that is loading or loaded, while the element is in the document. */
  #game = "";
  #inView = new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting || this.#widget?.pause());
  #changes = new MutationObserver(() => this.attributeChangedCallback());

  async connectedCallback() {
    const game = (this.#game = this.#wantedGame());
    this.#root.replaceChildren(element("style", HOST_STYLE));
    try {
      if (!CSS.supports("selector(:has(a)) and (container-type: size)")) throw new Error("This browser is too old for GameBox.");
      const [widget, styles] = await make(game);
      // The element may have left, come back or changed its game while this one loaded.
      if (!this.isConnected || this.#widget || game !== this.#game) return widget.free();
      const into = document.createElement("div");
      this.#root.replaceChildren(element("style", HOST_STYLE + styles), into);
      this.#widget = widget;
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
    this.#game = "";
    this.#root.replaceChildren();
  }

  attributeChangedCallback() {
    if (this.#game && this.#game !== this.#wantedGame()) {
      this.disconnectedCallback();
      this.connectedCallback();
    }
    this.#configure();
  }

  #wantedGame() {
    return this.getAttribute("game")?.trim().toLowerCase() || "snake";
  }

  /** The game says which options there are, so a new mode needs no change here. */
  #configure() {
    const option = (/** @type {string} */ name) => `${name}=${encodeURIComponent(this.getAttribute(name) ?? "")}`;
    this.#widget?.configure(this.#widget.optionNames().map(option).join("&"), textOf(this));
  }

  /** @type {Announce} */
  #announce(name, detail) {
    // Afterwards, so that a listener is free to change or remove the element.
    const event = new CustomEvent(name, { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.dispatchEvent(event));
  }
}

if (globalThis.customElements && !customElements.get("game-box")) customElements.define("game-box", GameBoxElement);
