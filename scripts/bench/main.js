// Measures the release site and prints a table. Arguments pick groups; with none, all run.
import { launch } from "../chromium.js";
import { withServer } from "../server.js";
import { clicks } from "./clicks.js";
import { rival, room } from "./duel.js";
import { frames } from "./frames.js";
import { growth } from "./growth.js";
import { loading, readiness } from "./loading.js";
import { pilots } from "./pilots.js";
import { race } from "./race.js";
import { released } from "./released.js";
import { routes } from "./routes.js";
import { gliding, tickCosts } from "./ticks.js";
import { timing } from "./timing.js";

const groups = Object.entries({ loading, readiness, routes, tickCosts, gliding, timing, growth, frames, clicks, released, rival, room, race, pilots });
const asked = process.argv.slice(2);
const browser = await launch();
await withServer(async (url) => {
  console.log("| Figure | Measured | Target | Met |\n| --- | --- | --- | --- |");
  for (const [, measure] of groups.filter(([name]) => asked.length === 0 || asked.includes(name))) {
    for (const [figure, measured, target, met] of await measure({ browser, url })) {
      const verdict = target ? `${target} | ${met ? "yes" : "**no**"}` : "None |";
      console.log(`| ${figure} | ${measured} | ${verdict} |`);
    }
  }
}).finally(() => browser.close());
