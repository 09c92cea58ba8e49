// Measures the release site and prints a table. Arguments pick groups; with none, all run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../chromium.js";
import { PROGRAM } from "./bench.js";
import { clicks } from "./clicks.js";
import { rival, room } from "./duel.js";
import { frames } from "./frames.js";
import { growth } from "./growth.js";
import { loading } from "./loading.js";
import { pilots } from "./pilots.js";
import { race } from "./race.js";
import { released } from "./released.js";
import { routes } from "./routes.js";
import { gliding, tickCosts } from "./ticks.js";
import { timing } from "./timing.js";

const groups = Object.entries({ loading, routes, tickCosts, gliding, timing, growth, frames, clicks, released, rival, room, race, pilots });
const asked = process.argv.slice(2);
const folder = await mkdtemp(join(tmpdir(), "gamebox-bench-"));
const server = spawn(
  PROGRAM,
  ["serve", "--port=0", "--log=error", "--games=snake", `--site=${process.env.GAMEBOX_DIST ?? "dist"}`, `--database=sqlite:${folder}/bench.db`],
  { stdio: ["ignore", "pipe", "inherit"] },
);
const browser = await launch();
try {
  const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
  const url = String(greeting).trim().split(" ")[1];
  console.log("| Figure | Measured | Target | Met |\n| --- | --- | --- | --- |");
  for (const [, measure] of groups.filter(([name]) => asked.length === 0 || asked.includes(name))) {
    for (const [figure, measured, target, met] of await measure({ browser, url })) {
      const verdict = target ? `${target} | ${met ? "yes" : "**no**"}` : "None |";
      console.log(`| ${figure} | ${measured} | ${verdict} |`);
    }
  }
} finally {
  await browser.close();
  server.kill();
  await rm(folder, { recursive: true, force: true });
}
