// Your game, played as a person would play it: in a hidden frame, by its buttons, keys and table.

/** How long a game may take to load. */
const PATIENCE_MS = 60_000;
/** A game that wants more random numbers than this in one tick will never stop asking. */
const MOST_DRAWS = 20_000;

/** Its message is the name of some advice in words/. */
export class Missing extends Error {
  /**
   * @param {string} name
   * @param {{ panic?: string, readOnce?: string[] }} [evidence]
   */
  constructor(name, { panic = "", readOnce = [] } = {}) {
    super(name);
    this.panic = panic;
    this.readOnce = readOnce;
  }
}

/**
 * @param {unknown} condition
 * @param {string} otherwise What is missing if it does not hold.
 */
export function expect(condition, otherwise) {
  if (!condition) throw new Missing(otherwise);
}

/** Lets the effects run. Unlike a timer, this is not slowed down in a tab at the back. */
function settle() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

export class Subject {
  frame = document.createElement("iframe");
  /** @type {Map<number, { run: () => void, due: number, period?: number }>} */
  timers = new Map();
  now = 0;
  draws = 0;
  /** @type {number | undefined} The first random number of the next tick, if a check chooses it. */
  nextDraw;
  isHidden = false;
  hearsKeys = false;
  hasCrashed = false;
  /** What the panic hook printed. */
  panic = "";
  /** @type {string[]} The lines that Leptos saw read a signal outside any closure. */
  readOnce = [];
  /** @type {Map<string, string> | undefined} The game's local storage. Without one, storage is blocked. */
  stored = new Map();

  get window() {
    return /** @type {Window & typeof globalThis} */ (this.frame.contentWindow);
  }

  /** Opens the game afresh, with the same random numbers, and with what it has stored. */
  async load() {
    this.close();
    this.timers.clear();
    this.draws = 0;
    this.frame = Object.assign(document.createElement("iframe"), { src: location.pathname, hidden: true });
    await new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MS);
      this.frame.addEventListener("prepare", () => {
        this.window.addEventListener("TrunkApplicationStarted", resolve);
        for (const trouble of ["error", "unhandledrejection"]) {
          this.window.addEventListener(trouble, () => resolve((this.hasCrashed = true)));
        }
        Object.defineProperty(this.window.document, "hidden", { get: () => this.isHidden });
        this.replaceClock();
        this.replaceDice();
        this.replaceStorage();
        this.watch();
      });
      document.head.append(this.frame);
    });
    await this.settle();
    // From here on Leptos also warns of reads in timers, which do no harm.
    this.window.console.warn = () => {};
  }

  close() {
    this.frame.remove();
  }

  /** Time passes only in `tick`. */
  replaceClock() {
    let count = 0;
    const starter = (/** @type {boolean} */ repeats) => (/** @type {() => void} */ run, delay = 0) => {
      this.timers.set(++count, { run, due: this.now + delay, period: repeats ? Math.max(delay, 1) : undefined });
      return count;
    };
    const stop = (/** @type {number} */ id) => this.timers.delete(id);
    Object.assign(this.window, { setInterval: starter(true), setTimeout: starter(false), clearInterval: stop, clearTimeout: stop });
  }

  /** The same numbers each time, so that a check has the same result each time. */
  replaceDice() {
    let state = 1;
    const next = () => (state = (state * 48271) % 2147483647);
    const getRandomValues = (/** @type {Uint8Array} */ bytes) => {
      if (++this.draws > MOST_DRAWS) throw new Error("too many random numbers");
      bytes.forEach((_, index) => (bytes[index] = next() >> 8));
      if (this.draws === 1 && this.nextDraw !== undefined) bytes.fill(0)[0] = this.nextDraw;
      return bytes;
    };
    Object.assign(this.window.crypto, { getRandomValues });
    this.window.Math.random = () => next() / 2147483647;
  }

  /** The check's games must not change your own best score. */
  replaceStorage() {
    const get = () => {
      const { stored } = this;
      if (!stored) throw new Error("storage is blocked");
      return {
        getItem: (/** @type {string} */ key) => stored.get(key) ?? null,
        setItem: stored.set.bind(stored),
        removeItem: stored.delete.bind(stored),
      };
    };
    Object.defineProperty(this.window, "localStorage", { get });
  }

  /** Notes what the game reports, and whether it listens for keys. Your console shows only your own game. */
  watch() {
    const { console, EventTarget } = this.window;
    console.log = () => {};
    console.error = (text) => {
      if (/panicked at/.test(text)) this.panic ||= String(text).split("\n\nStack:")[0];
    };
    console.warn = (text) => {
      const [, line] = /^At (src\S+?:\d+):\d+, you access .* outside a reactive tracking context/s.exec(text) ?? [];
      if (line && !this.readOnce.includes(line)) this.readOnce.push(line);
    };
    EventTarget.prototype.addEventListener = new Proxy(EventTarget.prototype.addEventListener, {
      apply: (listen, target, details) => {
        this.hearsKeys ||= details[0] === "keydown";
        return Reflect.apply(listen, target, details);
      },
    });
  }

  async settle() {
    await settle();
    expect(this.draws <= MOST_DRAWS, "endlessDraws");
    const { panic } = this;
    if (panic) throw new Missing(panic.includes("disposed") ? "disposed" : "panic", { panic });
    expect(!this.hasCrashed, "silentPanic");
  }

  /**
   * Like `expect`, for something that should have changed on the page. A signal that was read only
   * once is the likeliest cause.
   * @param {unknown} condition
   * @param {string} otherwise
   */
  expectChange(condition, otherwise) {
    if (!condition) throw new Missing(otherwise, { readOnce: this.readOnce });
  }

  get nextDue() {
    return Math.min(...[...this.timers.values()].map((timer) => timer.due));
  }

  /** Moves the clock on to the next timer, this many times. */
  async tick(times = 1) {
    for (let count = 0; count < times && this.timers.size; count++) {
      this.now = this.nextDue;
      this.draws = 0;
      for (const [id, timer] of [...this.timers].filter(([, timer]) => timer.due === this.now)) {
        if (timer.period === undefined) this.timers.delete(id);
        else timer.due += timer.period;
        try {
          timer.run();
        } catch {
          this.hasCrashed = true;
        }
      }
      await this.settle();
    }
  }

  /** @param {number} milliseconds */
  async wait(milliseconds) {
    const end = this.now + milliseconds;
    while (this.nextDue <= end) await this.tick();
    this.now = end;
  }

  /**
   * Returns whether the game kept the key from the browser.
   * @param {string} code
   * @param {KeyboardEventInit} [more]
   */
  press(code, more) {
    const key = code.replace("Key", "");
    const event = new this.window.KeyboardEvent("keydown", { code, key, bubbles: true, cancelable: true, ...more });
    return !this.window.document.body.dispatchEvent(event);
  }

  /** @param {string} name The text or label of a button, or the label of a checkbox. */
  control(name) {
    const controls = [...this.window.document.querySelectorAll("button"), ...this.window.document.querySelectorAll("input")];
    const nameOf = (/** @type {typeof controls[0]} */ control) => control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent;
    return controls.find((control) => nameOf(control)?.trim() === name);
  }

  /**
   * @param {string} name
   * @param {string} otherwise What is missing if no control has that name.
   */
  async click(name, otherwise) {
    expect(this.control(name), otherwise);
    this.control(name)?.click();
    await this.settle();
  }

  /** @param {string} selector */
  all(selector) {
    return [...this.window.document.querySelectorAll(selector)];
  }

  /** @param {string} selector */
  text(selector) {
    return this.all(selector)[0]?.textContent ?? "";
  }

  /**
   * The first number in an element's text, or NaN.
   * @param {string} selector
   */
  number(selector) {
    return Number(/-?\d+/.exec(this.text(selector))?.[0]);
  }

  /**
   * The numbers of the cells that have a class.
   * @param {string} name
   */
  cells(name) {
    return this.all("td").flatMap((cell, number) => (cell.classList.contains(name) ? [number] : []));
  }

  /** @param {number} size */
  hasBoardOf(size) {
    const rows = this.all("table.board tr");
    return rows.length === size && rows.every((row) => row.querySelectorAll("td").length === size);
  }

  get message() {
    return this.text("[role=status]");
  }
}
