// The daily challenge's page, as a player sees and works it, and a server that a test directs.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Game } from "./game.js";

export class Daily extends Game {
  static async open(visit, route = "daily") {
    const daily = new Daily((await visit(route)).page);
    await daily.page.locator(".document, [data-game]").first().waitFor();
    return daily;
  }

  constructor(page) {
    super(page);
    this.name = page.getByLabel("Your name");
    this.begin = this.button("Play today’s board");
    this.timer = page.getByRole("timer");
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  async submit(name) {
    await this.begin.waitFor();
    if (name) {
      if (!(await this.name.count())) await this.click("Change");
      await this.name.fill(name);
    }
    await this.begin.click();
  }

  /** Gives a name, and returns the attempt that the server hands out. */
  async enter(name) {
    const answer = this.page.waitForResponse("**/api/daily/attempts");
    await this.submit(name);
    await this.root.waitFor();
    return (await answer).json();
  }

  /** Takes the invitation that is on the page, with this name if there is none yet. */
  async join(name) {
    await this.button("Join").waitFor();
    if (name) await this.name.fill(name);
    await this.click("Join");
    await this.page.locator(".invite").waitFor({ state: "detached" });
    await this.button("Leave").waitFor();
  }

  /** Spends the try on a game of one move. */
  async playOnce(name) {
    await this.enter(name);
    await this.play("R");
    await this.stop();
    await this.placing();
  }

  /** Plays one tick for each letter of `moves`. */
  async play(moves, tick = TICK) {
    for (const move of moves) {
      // The ranked game's first step comes with its key.
      const isFirst = (await this.root.getAttribute("data-state")) === "ready";
      await this.steer(move);
      if (!isFirst) await this.wait(tick);
    }
  }

  /** Plays the mock's board to its end, for one point. */
  async finish(moves = MOVES) {
    await this.play(moves);
    await this.expect({ state: "over", score: 1 });
    await this.click("See your rank");
  }

  async stop() {
    await this.click("Pause");
    await this.giveUp();
  }

  async giveUp() {
    await this.click("Stop and send");
    await this.click("Yes, send");
  }

  async placing() {
    const number = async (name) => Number(await this.page.locator(`[${name}]`).innerText());
    return { score: await number("data-daily-score"), rank: await number("data-rank") };
  }

  /** The standings, once they have `count` rows, each as "rank name score". */
  async standings(count, within = "") {
    const rows = this.page.locator(`${within} .standings tbody tr`);
    await rows.nth(count - 1).waitFor();
    return rows.evaluateAll((rows) =>
      rows.map((row) => [row.cells[0], row.querySelector("bdi"), row.cells[2]].map((part) => part.textContent).join(" ")),
    );
  }

  /** A shortest way to a food for a snake that has just started, and is too short to bite itself. */
  async wayToFood(level) {
    const rows = level.split("\n").filter((line) => line && !line.includes(":"));
    const [width, height] = [rows[0].length, rows.length];
    const { head, food } = await this.read();
    const queue = [[...head.split(",").map(Number), ""]];
    const seen = new Set();
    for (const [column, row, moves] of queue) {
      if (food.split(" ").includes(`${column},${row}`)) return moves;
      for (const [move, [across, down, reverse]] of Object.entries(STEPS)) {
        let [x, y] = [column + across, row + down];
        if (level.includes("edges: wrap")) [x, y] = [(x + width) % width, (y + height) % height];
        if ((moves.at(-1) ?? "R") === reverse || (rows[y]?.[x] ?? "x") === "x" || seen.has(`${x},${y}${move}`)) continue;
        seen.add(`${x},${y}${move}`);
        queue.push([x, y, moves + move]);
      }
    }
    assert.fail(`no way to a food on\n${level}`);
  }
}

const STEPS = { U: [0, -1, "D"], D: [0, 1, "U"], L: [-1, 0, "R"], R: [1, 0, "L"] };

const TICK = 150;
const LEVEL = "food: 3,1 0,3\n......\nssc...\n......\n......\n";
/** What the mock says of today, besides its times. */
export const TODAY = { day: "2030-01-01", rules: 1, game: "snake", tick_ms: TICK, modes: [], edges: "wall", foods: "1" };
/** On the mock's board these eat one food and hit the wall. */
export const MOVES = "RRRR";

/** Answers for the API on a static host. A test changes its fields as it goes. */
export class MockServer {
  day = "2030-01-01";
  secondsLeft = 3723;
  rules = 1;
  /** What to say of today, in place of the usual. */
  today = {};
  rank = 4;
  /** The entries of each earlier day. */
  past = {};
  /** Today's entries. */
  entries = [];
  /** What to say of some days, in place of the usual. */
  days = {};
  /** What the next logs meet in place of success: "network", or `{ status, headers }`. */
  troubles = [];
  /** Each log that arrived, as "attempt moves". */
  logs = [];

  static async on(context, fields = {}) {
    const server = Object.assign(new MockServer(), fields);
    await context.route(/\/api\/daily/, (route) => server.answer(route));
    return server;
  }

  answer(route) {
    const request = route.request();
    const [first, second] = request.url().split("/api/daily")[1].split("/").slice(1);
    const send = (json) => route.fulfill({ json });
    const challenge = (day) => ({ day, rules: this.rules, level: LEVEL, seed: 7, tick_ms: TICK, game: "snake" });
    if (request.method() === "POST") return send({ attempt: `of-${this.day}`, ...challenge(this.day) });
    if (request.method() === "PUT") {
      this.logs.push(`${second} ${request.postDataJSON().moves}`);
      const trouble = this.troubles.shift();
      if (trouble === "network") return route.abort();
      return trouble ? route.fulfill({ json: { error: "not now" }, ...trouble }) : send({ score: 1, rank: this.rank });
    }
    if (first === "days") return send({ days: Object.keys(this.past) });
    if (second === "top") return send({ day: first, final: first in this.past, entries: this.past[first] ?? this.entries });
    if (second === "standings") {
      const entries = (this.past[first] ?? this.entries).map((entry) => ({ tag: `000${entry.rank}`, you: false, ...entry }));
      return send({ state: first in this.past ? "final" : "open", has_board: true, removed: false, players: entries.length, entries, ...this.days[first] });
    }
    if (first) return send(challenge(first));
    // Not the browser's time, which a countdown must not trust.
    const end = Date.parse(this.day) + 86_400_000;
    return send({ ...TODAY, ...this.today, day: this.day, rules: this.rules, ends_at: new Date(end), now: new Date(end - this.secondsLeft * 1000) });
  }
}

/** Calls the real server's API. */
export async function api(site, method, path, body) {
  const answer = await fetch(`${site.local ?? site.url}api/${path}`, { method, body: JSON.stringify(body) });
  assert.ok(answer.ok, `${method} ${path}: ${answer.status}`);
  return answer.json();
}

/** Another player, who hands in a game of no moves, perhaps in a group. */
export async function enterOther(site, name, group) {
  const player = { player: randomUUID(), name };
  if (group) await api(site, "POST", `groups/${group}/members`, player);
  const { attempt } = await api(site, "POST", "daily/attempts", player);
  return api(site, "PUT", `daily/attempts/${attempt}`, { moves: "" });
}
