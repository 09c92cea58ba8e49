// One open duel, on this device or in a room.
import { Game } from "./game.js";

/** From Start to the first tick. */
export const COUNT = 2100;

export class Duel extends Game {
  static async open(visit, route = "duel") {
    const duel = new Duel((await visit(route)).page);
    await duel.root.waitFor();
    return duel;
  }

  /** What the page shows now. Cells are "column,row", and `heads` has snake one's first. */
  read() {
    return this.page.evaluate(() => {
      const root = document.querySelector("[data-game=duel]");
      const cells = (name) => [...root.querySelectorAll(`td.${name}`)].map((td) => `${td.cellIndex},${td.parentNode.rowIndex}`);
      const words = (selector) => root.querySelector(selector)?.textContent ?? "";
      const { rows } = root.querySelector("table.board");
      return {
        state: root.dataset.state,
        score: words("[data-score]"),
        size: `${rows[0].cells.length}x${rows.length}`,
        heads: [...cells("head.one"), ...cells("head.two")].join(" "),
        lengths: [cells("node.one").length, cells("node.two").length],
        walls: cells("wall").length,
        headline: words(".card h2"),
        detail: words(".card :is(.outcome, .remark) span"),
      };
    });
  }

  reaches(state) {
    return this.page.locator(`[data-game][data-state=${state}]`).waitFor({ timeout: 40_000 });
  }

  says(words) {
    return this.card.getByText(words).waitFor({ timeout: 40_000 });
  }
}

/** Two browsers' worth of players in a new room. `visit` is the maker's; the friend shares nothing with it. */
export async function meet(visit, t, options = {}) {
  const maker = await Duel.open(visit, "room");
  const link = await maker.page.getByLabel("The link to send").inputValue();
  const friend = await arrive(maker, link, t, options);
  await maker.says("First to three rounds");
  return { maker, friend, link };
}

export async function arrive({ page }, link, t, options = {}) {
  const context = await page.context().browser().newContext({ serviceWorkers: "block", locale: "en-US", reducedMotion: "reduce", ...options });
  t.after(() => context.close());
  const visitor = new Duel(await context.newPage());
  await visitor.page.goto(link);
  await visitor.root.waitFor();
  return visitor;
}

/** Each presses the card's first button, and the count begins. */
export async function begin(...players) {
  for (const { card } of players) await card.locator(".primary[aria-disabled=false]").click();
  await Promise.all(players.map((player) => player.reaches("running")));
}

/** The maker turns into the wall. On a machine that is too busy to turn in time it is a draw. */
export async function playRound(maker, ...others) {
  await begin(maker, others[0]);
  await maker.press("ArrowUp");
  await Promise.all([maker, ...others].map((visitor) => visitor.reaches("over")));
}
