// One <game-box> in somebody's page, and what it holds of that page's resources.
import { Game } from "./game.js";
import { Tiles } from "./tiles.js";

/**
 * Runs in the page: keeps the game's pending timers in `window.timers` and its sound in `window.speakers`.
 */
export function watchResources() {
  const pending = (window.timers = new Set());
  const ids = [];
  const pairs = { setTimeout: "clearTimeout", setInterval: "clearInterval", requestAnimationFrame: "cancelAnimationFrame" };
  for (const [set, clear] of Object.entries(pairs)) {
    const [start, stop] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      const id = ids.length + 1;
      if (new Error().stack.includes("/assets/")) pending.add(id);
      const run = (...values) => {
        if (set !== "setInterval") pending.delete(id);
        callback(...values);
      };
      return ids.push(start(run, ...rest));
    };
    window[clear] = (id) => {
      pending.delete(id);
      stop(ids[id - 1]);
    };
  }
  window.speakers = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.speakers.push(this);
    }
  };
}

export const timers = (page) => page.evaluate(() => window.timers.size);

/** The types of the listeners on the window and the document. */
export async function globalListeners(page) {
  const tools = await page.context().newCDPSession(page);
  const types = [];
  for (const expression of ["window", "document"]) {
    const { result } = await tools.send("Runtime.evaluate", { expression });
    const { listeners } = await tools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    types.push(...listeners.map(({ type }) => `${expression} ${type}`));
  }
  await tools.detach();
  return types.sort();
}

const embedded = (Base) =>
  class extends Base {
    static async on(page, index = 0) {
      const game = new this(page);
      game.element = page.locator("game-box").nth(index);
      game.root = game.element.locator("[data-game]");
      await game.root.waitFor();
      return game;
    }

    button(name) {
      return this.element.getByRole("button", { name, exact: true });
    }

    set(name, value) {
      return this.element.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
    }
  };

export const EmbeddedTiles = embedded(Tiles);

export class EmbeddedSnake extends embedded(Game) {
  read() {
    return this.root.evaluate((root) => {
      const { rows } = root.querySelector("table.board");
      const head = root.querySelector("td.head");
      return {
        state: root.dataset.state,
        score: Number(root.querySelector("[data-score]").textContent),
        size: `${rows[0].cells.length}x${rows.length}`,
        head: `${head.cellIndex},${head.parentNode.rowIndex}`,
        walls: root.querySelectorAll("td.wall").length,
      };
    });
  }

  /** How many cells the snake moves to the right in `ms`. */
  async advance(ms) {
    const column = async () => parseInt((await this.read()).head);
    const before = await column();
    await this.wait(ms);
    return (await column()) - before;
  }
}
