// One open game page, as a player sees and works it.
import assert from "node:assert/strict";

export const BEAT = 700;
export const TICK = 180;
/** How long a snake that nobody has steered waits before a crash. */
export const HOLD = 3000;
/** How long after its end a game ignores a restart. */
export const ECHO = 500;
/** How long after its end its card ignores a finger. */
export const LATE_TAP = 1000;

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

const LANDMARKS = { Play: "[data-game]", Journey: "a.level", Editor: ".editor", Learn: ".ways" };

// A round trip over a 4×4 board that the starting snake already lies on. It cannot lose.
const TOUR = ["RRRD", "ULLD", "RRUD", "ULLL"];
export const SMALL = "size=4x4&speed=turn&seed=7";

export class Game {
  constructor(page) {
    this.page = page;
    this.root = page.locator("[data-game]");
    this.card = page.locator(".card");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  click(name) {
    return this.button(name).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses an arrow for each letter of `moves`, such as "UL". */
  steer(moves) {
    return this.press(...[...moves].map((move) => KEYS[move]));
  }

  /** Lets `ms` pass on the fake clock. */
  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  /** Starts the next game, once the last one allows it. */
  async again() {
    await this.wait(ECHO);
    await this.click("Play again");
  }

  async reload() {
    await this.page.reload();
    await this.root.waitFor();
  }

  /** Follows a link to another address of the site, and waits for `landmark` there. */
  async follow(route, landmark = "[data-game]") {
    await this.page.evaluate(async (hash) => {
      if (location.hash === hash) return;
      location.hash = hash;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    }, `#/${route}`);
    await this.page.locator(landmark).first().waitFor();
  }

  /** Goes to the same options under another path. */
  async followWithOptions(path, landmark) {
    await this.follow(`${path}${/\?.*/.exec(this.page.url())?.[0] ?? ""}`, landmark);
  }

  /** Goes to another page by its link in the header, or under More. */
  async go(name) {
    const link = this.page.getByRole("navigation").getByRole("link", { name, exact: true });
    if (!(await link.count())) await this.click("More");
    await link.click();
    await this.page.locator(LANDMARKS[name]).first().waitFor();
  }

  /** What the page shows now. Cells are "column,row". */
  read() {
    return this.page.evaluate(() => {
      const root = document.querySelector("[data-game]");
      const cells = (name) =>
        [...root.querySelectorAll(`td.${name}`)].map((td) => `${td.cellIndex},${td.parentNode.rowIndex}`);
      const { rows } = root.querySelector("table.board");
      return {
        state: root.dataset.state,
        score: Number(root.querySelector("[data-score]").textContent),
        best: Number(root.querySelector("[data-best]")?.textContent),
        size: `${rows[0].cells.length}x${rows.length}`,
        head: cells("head").join(" "),
        food: cells("food").join(" "),
        body: cells("node"),
        walls: cells("wall").length,
      };
    });
  }

  /** Asserts the given fields of `read()`. */
  async expect(wanted) {
    const shown = await this.read();
    assert.deepEqual(Object.fromEntries(Object.keys(wanted).map((key) => [key, shown[key]])), wanted);
  }

  /** The text of every visible alert. */
  async alerts() {
    return (await this.page.getByRole("alert").allInnerTexts()).join("\n").trim();
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Opens the settings, waits for them to load, and unfolds Controls and Advanced. */
  async openSettings() {
    await this.page.locator("button.settings").click();
    await this.page.locator("dialog[open] .pick").first().waitFor();
    await this.page.locator("dialog[open] details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  }

  /** Picks values in the settings, spelled as in an address. `false` turns a switch off. */
  async choose(values) {
    await this.openSettings();
    for (const [name, value] of Object.entries(values)) {
      if (name === "seed") await this.page.getByLabel("Seed").fill(value);
      else if (value === false) await this.page.locator(`.pick [name="${name}"]`).uncheck();
      else await this.page.locator(`.pick [name="${name}"][value="${value}"]`).check();
    }
    await this.click("Done");
    await this.page.getByRole("dialog").waitFor({ state: "hidden" });
  }

  /** Plays the SMALL game safely until `done(shown)`, and returns what is shown then. */
  async tour(done) {
    for (let moves = 0; moves < 16 * 16; moves++) {
      const shown = await this.read();
      if (done(shown)) return shown;
      const [column, row] = shown.head.split(",");
      await this.steer(TOUR[row][column]);
    }
    assert.fail("the tour never reached its goal");
  }

  /** Loses the SMALL game at the right-hand wall with at least `points`. */
  async loseWith(points) {
    await this.tour(({ score, head }) => score >= points && head === "3,0");
    await this.steer("R");
    await this.expect({ state: "over" });
    return (await this.read()).score;
  }

  win() {
    return this.tour(({ state }) => state === "won");
  }
}
