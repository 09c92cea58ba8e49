// One open game of Don't Tap the White Tile, as a player sees and works it.
import { Game } from "./game.js";

const KEYS = ["KeyD", "KeyF", "KeyJ", "KeyK"];

export class Tiles extends Game {
  static async open(visit, mode = "arcade") {
    const game = new Tiles((await visit(`tiles?mode=${mode}&seed=7`)).page);
    await game.root.waitFor();
    return game;
  }

  /** `black` holds the columns of the tiles still to hit, lowest first. */
  read() {
    return this.root.evaluate((root) => ({
      state: root.dataset.state,
      score: Number(root.querySelector("[data-score]").textContent),
      best: root.querySelector("[data-best]")?.textContent,
      black: [...root.querySelectorAll(".cell.black")].map((cell) => [...cell.parentNode.children].indexOf(cell)),
      slid: Number(root.querySelector(".track").style.transform.match(/\((.*)%/)[1]) / 20,
      banner: root.querySelector(".banner")?.textContent,
      cause: root.querySelector(".card .cause")?.textContent,
      wrong: root.querySelectorAll(".wrong").length,
      missed: root.querySelectorAll(".missed").length,
    }));
  }

  /** Presses the key `aside` columns from the lowest black tile. */
  async aim(aside = 0) {
    await this.press(KEYS[((await this.read()).black[0] + aside) % 4]);
  }

  /** Hits tiles by key up to `score`, and lets `ms` pass whenever none is left. */
  async reach(score, ms = 200) {
    for (let shown; (shown = await this.read()).score < score; ) {
      if (shown.headline) throw new Error(`${shown.headline} at ${shown.score}`);
      await this.press(...shown.black.slice(0, score - shown.score).map((column) => KEYS[column]));
      if ((await this.read()).score < score) await this.wait(ms);
    }
  }

  async centre(selector, index = 0) {
    const { x, y, width, height } = await this.page.locator(selector).nth(index).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async clickOn(selector, index, options) {
    const { x, y } = await this.centre(selector, index);
    await this.page.mouse.click(x, y, options);
  }
}

/** Runs in the page: a screen that draws only when the test calls `draw(hertz, frames)`. */
export function manualScreen() {
  const waiting = new Map();
  let [id, time] = [0, 0];
  performance.now = () => time;
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.draw = async (hertz, frames) => {
    for (let frame = 0; frame < frames; frame++) {
      time += 1000 / hertz;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(time);
      await new Promise((resolve) => setTimeout(resolve));
      // Reading a size makes the browser do any layout that is owed.
      document.body.getBoundingClientRect();
    }
  };
}
