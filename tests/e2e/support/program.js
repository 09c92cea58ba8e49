// The `gamebox` program, as a second opinion on what the page shows.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const PROGRAM = process.env.GAMEBOX_BIN ?? fileURLToPath(new URL("../../../target/release/gamebox", import.meta.url));

function call(args, input) {
  return JSON.parse(execFileSync(PROGRAM, args, { input, encoding: "utf8" }));
}

export const run = (size, seed, moves) => call(["run", "--size", size, "--seed", String(seed), "--moves", "-"], moves);
export const bot = (size, seed, pilot = "safe") => call(["bot", "--size", size, "--seed", String(seed), "--pilot", pilot]);

/** `replay` is a code, a link or a file's path. */
export const verify = (replay) => call(["verify", replay]);
