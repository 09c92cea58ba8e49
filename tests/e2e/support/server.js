// `gamebox serve` on a free loopback port, with the built site and an empty database.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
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
  const flags = ["--port", "0", "--database", `sqlite:${join(folder, "daily.db")}`, "--site", DIST, "--timezone", zone];
  // A test must play the same game whichever day it is run on.
  if (!more.some((flag) => flag.startsWith("--games"))) flags.push("--games=snake");
  const child = spawn(PROGRAM, ["serve", ...flags, ...more]);
  const ended = once(child, "close");
  let said = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        said += text;
        const address = said.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
        if (address) resolve(`${address[0]}/`);
      });
    }
    ended.then(() => reject(new Error(`gamebox serve stopped: ${said}`)), reject);
  });
  return {
    url,
    /** All that it has printed and logged. */
    log: () => said,
    stop() {
      child.kill("SIGTERM");
      return ended;
    },
    async close() {
      child.kill("SIGKILL");
      await ended;
      await rm(folder, { recursive: true });
    },
  };
}
