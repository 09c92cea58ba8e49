// Defines <game-box>, which puts Snake or Tiles in any page. See docs/embedding.md.

const OPTIONS = [
  "game", "size", "level", "map", "speed", "seed", "theme", "sound", "lang", "mode",
  "edges", "foods", "speed-up", "peaceful",
];
// Holds the game's place while it loads.
const HOST_STYLE = ":host{display:block;min-height:min(100vw + 70px,560px)}:host([hidden]){display:none}";

/**
 * @typedef {{ configure(options: string, level: string): void, pause(): void, free(): void }} Widget
 * @typedef {(name: string, detail: string) => void} Announce
 * @typedef {new (into: HTMLElement, options: string, level: string, announce: Announce) => Widget} Maker
 */

/** @type {Record<string, Promise<{ Widget: Maker, sheet: CSSStyleSheet }>>} */
const loading = {};

/** @param {string} game */
async function load(game) {
  /** @type {{ default(): Promise<void>, styles(): string, Widget: Maker }} */
  const bundle = await import(new URL(`assets/widget-${game}.js`, import.meta.url).href);
  await bundle.default();
  // A rem is the host page's font size, which may be anything.
  const inPixels = bundle.styles().replace(/([\d.]+)rem/g, (_, rems) => `${rems * 16}px`);
  return { Widget: bundle.Widget, sheet: styleSheet(inPixels) };
}

/** @param {string} text */
function styleSheet(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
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

class GameBoxElement extends HTMLElement {
  static observedAttributes = OPTIONS;

  #root = this.attachShadow({ mode: "open" });
  /** @type {Widget | undefined} */
  #widget;
  /** The game that is loading or loaded, while the element is in the document. */
  #game = "";
  #inView = new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting || this.#widget?.pause());
  #text = new MutationObserver(() => this.attributeChangedCallback());

  async connectedCallback() {
    const game = (this.#game = this.#wantedGame());
    const place = styleSheet(HOST_STYLE);
    this.#root.adoptedStyleSheets = [place];
    try {
      const { Widget, sheet } = await (loading[game] ??= load(game));
      // The element may have left, come back or changed its game while this one loaded.
      if (!this.isConnected || this.#widget || game !== this.#game) return;
      const into = document.createElement("div");
      this.#root.adoptedStyleSheets = [place, sheet];
      this.#root.replaceChildren(into);
      this.#widget = new Widget(into, this.#options(), textOf(this), (name, detail) => this.#announce(name, detail));
      this.#inView.observe(this);
      this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    } catch (error) {
      delete loading[game];
      this.#root.innerHTML = '<p role="alert">The game could not be loaded. It needs WebAssembly and a connection.</p>';
      console.error(error);
    }
  }

  disconnectedCallback() {
    this.#inView.disconnect();
    this.#text.disconnect();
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
    this.#widget?.configure(this.#options(), textOf(this));
  }

  #wantedGame() {
    return this.getAttribute("game")?.trim().toLowerCase() === "tiles" ? "tiles" : "snake";
  }

  #options() {
    return OPTIONS.map((name) => `${name}=${encodeURIComponent(this.getAttribute(name) ?? "")}`).join("&");
  }

  /** @type {Announce} */
  #announce(name, detail) {
    // Afterwards, so that a listener is free to change or remove the element.
    const event = new CustomEvent(name, { detail: JSON.parse(detail), bubbles: true, composed: true });
    queueMicrotask(() => this.dispatchEvent(event));
  }
}

if (!customElements.get("game-box")) customElements.define("game-box", GameBoxElement);
