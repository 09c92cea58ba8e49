// Your game, played as a person would play it: in a hidden frame, by its buttons, keys and table.

export const SIZE = 10;
/** How long a game may take to load. */
const PATIENCE_MS = 60_000;
/** A game that wants more random numbers than this in one tick will never stop asking. */
const MOST_DRAWS = 20_000;

/** Its message is a name in words.js. */
export class Missing extends Error {}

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
  frame = Object.assign(document.createElement("iframe"), { src: location.pathname, hidden: true });
  /** @type {Map<number, { run: () => void, due: number, period?: number }>} */
  timers = new Map();
  now = 0;
  draws = 0;
  /** The first random number of the next tick. */
  nextDraw = 0;
  isHidden = false;
  hasPanicked = false;

  get window() {
    return /** @type {Window & typeof globalThis} */ (this.frame.contentWindow);
  }

  async load() {
    await new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MS);
      this.frame.addEventListener("prepare", () => {
        this.replaceClock();
        this.replaceDice();
        Object.defineProperty(this.window.document, "hidden", { get: () => this.isHidden });
        this.window.addEventListener("TrunkApplicationStarted", resolve);
        for (const trouble of ["error", "unhandledrejection"]) {
          this.window.addEventListener(trouble, () => resolve((this.hasPanicked = true)));
        }
      });
      document.head.append(this.frame);
    });
    await this.settle();
  }

  close() {
    this.frame.remove();
  }

  /** Time passes only in `tick`. */
  replaceClock() {
    let count = 0;
    const starter = (/** @type {boolean} */ repeats) => (/** @type {() => void} */ run, delay = 0) => {
      this.timers.set(++count, { run, due: this.now + delay, period: repeats ? delay : undefined });
      return count;
    };
    const stop = (/** @type {number} */ id) => this.timers.delete(id);
    Object.assign(this.window, { setInterval: starter(true), setTimeout: starter(false), clearInterval: stop, clearTimeout: stop });
  }

  /** The same numbers each time, so that a check has the same result each time. */
  replaceDice() {
    let state = 1;
    const getRandomValues = (/** @type {Uint8Array} */ bytes) => {
      if (++this.draws > MOST_DRAWS) throw new Error("too many random numbers");
      bytes.forEach((_, index) => (bytes[index] = (state = (state * 48271) % 2147483647) >> 8));
      if (this.draws === 1) bytes.fill(0)[0] = this.nextDraw;
      return bytes;
    };
    Object.assign(this.window.crypto, { getRandomValues });
  }

  async settle() {
    await settle();
    expect(this.draws <= MOST_DRAWS, "endlessDraws");
    expect(!this.hasPanicked, "panic");
  }

  /** Moves the clock on to the next timer, this many times. */
  async tick(times = 1) {
    for (let count = 0; count < times && this.timers.size; count++) {
      this.now = Math.min(...[...this.timers.values()].map((timer) => timer.due));
      this.draws = 0;
      for (const [id, timer] of [...this.timers].filter(([, timer]) => timer.due === this.now)) {
        if (timer.period === undefined) this.timers.delete(id);
        else timer.due += timer.period;
        try {
          timer.run();
        } catch {
          this.hasPanicked = true;
        }
      }
      await this.settle();
    }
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

  /**
   * Presses an arrow key, and plays a tick, for each of these.
   * @param {string[]} ways
   */
  async go(...ways) {
    for (const way of ways) {
      this.press(`Arrow${way}`);
      await this.tick();
    }
  }

  /**
   * @param {string} name The button's text or label.
   * @param {string} otherwise
   */
  async click(name, otherwise) {
    const buttons = [...this.window.document.querySelectorAll("button")];
    const button = buttons.find((button) => (button.getAttribute("aria-label") ?? button.textContent?.trim()) === name);
    if (!button) throw new Missing(otherwise);
    button.click();
    await this.settle();
  }

  start() {
    return this.click("Start", "noStart");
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
   * The numbers of the cells that have a class.
   * @param {string} name
   */
  cells(name) {
    return this.all("td").flatMap((cell, number) => (cell.classList.contains(name) ? [number] : []));
  }

  get head() {
    return this.cells("head")[0];
  }

  get length() {
    return this.cells("node").length;
  }

  get message() {
    return this.text("[role=status]");
  }
}
