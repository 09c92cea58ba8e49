// `gamebox serve` on a free loopback port, with the built site and an empty database.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PROGRAM } from "./program.js";

export const DIST = process.env.GAMEBOX_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));

export async function startServer() {
  const folder = await mkdtemp(join(tmpdir(), "gamebox-"));
  // Midnight is at least eleven hours away in this zone, whose sign is the reverse of its offset.
  const hours = new Date().getUTCHours() - 12;
  const zone = `Etc/GMT${hours < 0 ? "" : "+"}${hours}`;
  const flags = ["--port", "0", "--database", `sqlite:${join(folder, "daily.db")}`, "--site", DIST, "--timezone", zone];
  const child = spawn(PROGRAM, ["serve", ...flags]);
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
    async close() {
      child.kill("SIGKILL");
      await ended;
      await rm(folder, { recursive: true });
    },
  };
}
