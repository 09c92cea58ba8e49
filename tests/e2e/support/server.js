// `gamebox serve` on a free loopback port, with the built site and an empty database.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CLASSROOM } from "../../../scripts/chromium.js";
import { PROGRAM } from "./program.js";

export const DIST = process.env.GAMEBOX_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));

/** For a program that cannot pick one itself. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function startServer(...more) {
  const folder = await mkdtemp(join(tmpdir(), "gamebox-"));
  // Midnight is at least eleven hours away in this zone, whose sign is the reverse of its offset.
  const hours = new Date().getUTCHours() - 12;
  const zone = `Etc/GMT${hours < 0 ? "" : "+"}${hours}`;
  const flags = ["--site", DIST, "--timezone", zone, ...more];
  // A test must play the same game whichever day it is run on.
  for (const usual of ["--games=snake", "--port=0", `--database=sqlite:${join(folder, "daily.db")}`]) {
    if (!more.some((flag) => flag.startsWith(usual.split("=")[0]))) flags.push(usual);
  }
  let child, ended, said;

  function start() {
    [child, said] = [spawn(PROGRAM, ["serve", ...flags]), ""];
    ended = once(child, "close");
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (text) => {
          said += text;
          const address = said.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
          if (address) resolve(`${address[0]}/`);
        });
      }
      ended.then(() => reject(new Error(`gamebox serve stopped: ${said}`)), reject);
    });
  }

  return {
    url: await start(),
    /** All that it has printed and logged. */
    log: () => said,
    stop() {
      child.kill("SIGTERM");
      return ended;
    },
    /** After `stop`, on the same database. */
    start,
    async close() {
      child.kill("SIGKILL");
      await ended;
      await rm(folder, { recursive: true });
    },
  };
}

/** One that the browser reaches by plain HTTP at another name than `localhost`. Node has `local`. */
export async function startClassServer() {
  const port = await freePort();
  const url = `http://${CLASSROOM}:${port}/`;
  const server = await startServer(`--port=${port}`, `--public-url=${url}`);
  return { ...server, url, local: server.url };
}
