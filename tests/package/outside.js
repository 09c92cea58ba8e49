// Folders outside the checkout, in which the archives are used as their users would.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../../scripts/site.js";

const ARCHIVES = "target/archives";
const scratch = mkdtempSync(join(tmpdir(), "gamebox-outside-"));
after(() => rmSync(scratch, { recursive: true }));

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

/** The one archive whose name fits. */
export function archive(pattern) {
  const names = readdirSync(ARCHIVES).filter((name) => pattern.test(name));
  assert.equal(names.length, 1, `${pattern} in ${ARCHIVES}`);
  return resolve(ARCHIVES, names[0]);
}

/** Runs a command that must succeed, and returns all that it printed. */
export function run(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8" });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout + stderr;
}

export function unpack(pattern, folder = newFolder()) {
  const file = archive(pattern);
  mkdirSync(folder, { recursive: true });
  if (file.endsWith(".zip")) run(folder, "unzip", "-q", file);
  else run(folder, "tar", "-xzf", file, "--strip-components=1");
  return folder;
}

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A copy of one of the projects beside this file, with its dependencies. */
export function project(name) {
  const folder = newFolder();
  cpSync(new URL(name, import.meta.url), folder, { recursive: true });
  run(folder, "npm", "ci", "--prefer-offline");
  return folder;
}

export const install = (folder) => run(folder, "npm", "install", "--prefer-offline", archive(/^hexo-gamebox-.*\.tgz$/));

export const serveFolder = (folder, base) => serve({}, (name) => readFile(join(folder, name)), { base });

/** Starts a server, and waits until `isUp`, which by default is when `url` answers. */
export async function start([program, ...args], url, options, isUp = () => fetch(url)) {
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"], ...options });
  const ended = once(child, "close");
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  while (!(await isUp().catch(() => false))) {
    if (child.exitCode !== null) await ended.then(() => assert.fail(said));
    await sleep(100);
  }
  return { url, log: () => said, close: () => (child.kill(), ended) };
}
