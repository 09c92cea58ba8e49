// The page on which a bot is written.
import { readFileSync } from "node:fs";
import { Game } from "./game.js";

export const botFile = (name) => readFileSync(new URL(`../../../learn/lessons/bots/${name}.js`, import.meta.url), "utf8");

export class Bot extends Game {
  static async open(visit, route = "bot") {
    const bot = new Bot((await visit(route)).page);
    await bot.code.waitFor();
    return bot;
  }

  constructor(page) {
    super(page);
    this.code = page.getByRole("textbox", { name: "Your bot" });
    this.means = page.locator(".bot-scores td");
  }

  async start(code) {
    if (code !== undefined) await this.code.fill(code);
    await this.click("Run");
  }

  /** Runs it to the end, and returns the complaint, if there is one. */
  async run(code) {
    await this.start(code);
    await this.page.locator(".bench .complaint, .bench [role=status]:text('Games played')").first().waitFor({ timeout: 200_000 });
    return this.alerts();
  }

  solved() {
    return this.page.locator(".task.solved").evaluateAll((all) => all.map((task) => task.dataset.task));
  }
}

/**
 * Runs in a worker: the ways to the test's own site, and to its storage, that are open.
 * @param {string} file An address on that site.
 */
export async function openDoors(file) {
  const opened = (request) => new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  const doors = {
    fetch: () => fetch(file, { mode: "no-cors" }),
    script: () => self.importScripts(file),
    xhr: () => {
      const request = new XMLHttpRequest();
      request.open("GET", file, false);
      request.send();
    },
    database: () => opened(indexedDB.open("probe")),
    // WebKit gives the worker caches of its own, so this looks for one that the page has made.
    caches: async () => (await caches.has("the page's")) || Promise.reject(new Error("not there")),
  };
  const open = [];
  for (const [name, knock] of Object.entries(doors)) {
    try {
      await knock();
      open.push(name);
    } catch {
      // It is shut.
    }
  }
  return `open: [${open}]`;
}

/** Runs in the page, before `openDoors` runs in a worker. */
export const makeCache = () => caches.open("the page's").then(() => caches.has("the page's"));

/** A bot whose first reply waits for `openDoors`, and is an error that holds the result. */
export const nosyBot = (file) => `
  const send = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (reply) {
    MessagePort.prototype.postMessage = send;
    (${openDoors})("${file}").then((text) => this.postMessage(JSON.stringify({ ...JSON.parse(reply), kind: "error", text })));
  };`;
