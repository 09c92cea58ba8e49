// `gamebox serve` on a free loopback port, with the built site and a database that is thrown away.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PROGRAM } from "./bench/bench.js";
import { DIST } from "./site.js";

/** @param {(url: string) => Promise<void>} use */
export async function withServer(use) {
  const folder = await mkdtemp(join(tmpdir(), "gamebox-"));
  const flags = ["--port=0", "--log=error", "--games=snake", `--site=${DIST}`, `--database=sqlite:${folder}/gamebox.db`];
  const server = spawn(PROGRAM, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    await use(String(greeting).trim().split(" ")[1]);
  } finally {
    server.kill();
    await rm(folder, { recursive: true, force: true });
  }
}
