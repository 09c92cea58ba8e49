// What can be tried of packaging/deploy/ with no container engine and no systemd: each file's own command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Daily } from "../e2e/support/daily.js";
import { begin, meet } from "../e2e/support/duel.js";
import { scenario } from "../e2e/support/harness.js";
import { freePort } from "../e2e/support/server.js";
import { newFolder, run, start, unpack, write } from "../package/outside.js";
import { SECRET, askForSecrets, statusOf } from "./proxy.js";

const read = (file) => readFileSync(file, "utf8");
const [IMAGE, UNIT] = ["packaging/deploy/Containerfile", "packaging/deploy/gamebox.service"].map(read);
const PROGRAM = join(unpack(/^gamebox-\d/), "gamebox");

const instruction = (name) => JSON.parse(new RegExp(`^${name} .*?(\\[.*)`, "m").exec(IMAGE)[1]);
const compose = (...variables) => spawnSync("env", [...variables, "docker-compose", "--file=packaging/deploy/compose.yaml", "config", "--format=json"], { encoding: "utf8" });
const services = (...more) => JSON.parse(compose("DOMAIN=games.example.org", "TIMEZONE=Europe/Paris", ...more).stdout).services;

/** Runs the packaged program as a file says to, but on loopback and with a database of its own. */
async function serveAs(args, data = newFolder()) {
  const port = await freePort();
  const env = { GAMEBOX_DATABASE: `sqlite:${data}/gamebox.db` };
  const local = args.map((word) => word.replace("0.0.0.0", "127.0.0.1"));
  return start([PROGRAM, ...local, "--port", port], `http://127.0.0.1:${port}/`, { env, cwd: newFolder() });
}

test("the image's health check passes while its command serves, and then fails", async () => {
  const server = await serveAs(instruction("CMD"));
  const [program, ...args] = instruction("HEALTHCHECK").map((word) => word.replace("http://127.0.0.1:8080/", server.url));
  const whileUp = spawnSync(program, args).status;
  assert.deepEqual([whileUp, await server.close()], [0, [0, null]]);
  assert.notEqual(spawnSync(program, args).status, 0);
});

test("the unit's command asks for a time zone, and then serves the site", async (t) => {
  const command = (zone) => /^ExecStart=\S+ (.*)/m.exec(UNIT)[1].replace("${TIMEZONE}", zone).split(" ");
  await assert.rejects(serveAs(command("")), /--timezone=: not a time zone/);
  const server = await serveAs(command("Europe/Paris"));
  t.after(server.close);
  assert.match(await (await fetch(server.url)).text(), /<title>GameBox/);
});

test("systemd finds no fault in the unit", { skip: Boolean(spawnSync("systemd-analyze", ["--version"]).error) && "no systemd" }, () => {
  const folder = newFolder();
  write(folder, { "gamebox.service": UNIT.replace("/usr/local/bin/gamebox", PROGRAM) });
  assert.equal(run(folder, "systemd-analyze", "verify", "./gamebox.service"), "");
});

test("Compose asks for the domain and the time zone, and lets only the proxy be reached", () => {
  assert.match(compose("DOMAIN=", "TIMEZONE=UTC").stderr, /set it to the name that points at this machine/);
  assert.match(compose("DOMAIN=a", "TIMEZONE=").stderr, /set it to where the players live/);
  const { gamebox, caddy } = services();
  assert.deepEqual([gamebox.ports, caddy.ports.map(({ target }) => target)], [undefined, [80, 443]]);
  assert.equal(gamebox.volumes[0].target, /^VOLUME (.*)/m.exec(IMAGE)[1]);
});

test("Compose rotates every service's log", () => {
  for (const { logging } of Object.values(services())) assert.deepEqual(logging.options, { "max-size": "10m", "max-file": "3" });
});

test("Compose's documented backup is a dated, private file outside the checkout", async (t) => {
  const [data, home, checkout] = [newFolder(), newFolder(), newFolder()];
  t.after((await serveAs(instruction("CMD"), data)).close);
  const [, documented] = /```sh\n(copy=.*?)```/s.exec(read("docs/hosting.md"));
  // The same commands, with a folder for the container's volume. Docker's `cp` keeps a file's mode too.
  const script = documented
    .replaceAll("docker compose exec gamebox ", "")
    .replace('docker compose cp "gamebox:', 'cp -p "')
    .replaceAll("/data/", `${data}/`);
  const variables = [`HOME=${home}`, `PATH=${dirname(PROGRAM)}:${process.env.PATH}`, `GAMEBOX_DATABASE=sqlite:${data}/gamebox.db`];
  run(checkout, "env", ...variables, "sh", "-c", script);
  const [copy, ...others] = readdirSync(home);
  assert.match(copy, /^gamebox-\d{4}-\d\d-\d\d-\d{6}\.db$/);
  assert.equal(statSync(join(home, copy)).mode & 0o777, 0o600);
  assert.deepEqual([others, readdirSync(checkout), readdirSync(data).includes(copy)], [[], [], false]);
});

test("the image and the workflows build with the Rust that set-up installs", () => {
  const [, version] = /RUST_VERSION=(\d+\.\d+)/.exec(read("scripts/env.sh"));
  for (const text of [IMAGE, ...readdirSync(".github/workflows").map((name) => read(`.github/workflows/${name}`))]) {
    assert.deepEqual(new Set(text.match(/\b1\.\d{2,}/g)), new Set([version]));
  }
});

/** Compose's two services. Caddy signs its own certificate for a loopback address. */
async function behindCaddy() {
  const server = await serveAs(services("GAMES=snake").gamebox.command);
  const [folder, port] = [newFolder(), await freePort()];
  const options = ["admin off", "skip_install_trust", "auto_https disable_redirects", "default_bind 127.0.0.1"];
  write(folder, { Caddyfile: read("packaging/deploy/Caddyfile").replace("{\n", `{\n${options.join("\n")}\n`) });
  const env = { PATH: process.env.PATH, HOME: folder, DOMAIN: `127.0.0.1:${port}`, UPSTREAM: new URL(server.url).host };
  const url = `https://127.0.0.1:${port}/`;
  const caddy = await start(["caddy", "run"], url, { env, cwd: folder }, async () => statusOf(`${url}healthz`) === 200);
  return { url, server, log: caddy.log, close: () => Promise.all([caddy.close(), server.close()]) };
}

test("Caddy logs that the server is down, but no secret", async (t) => {
  const site = await behindCaddy();
  t.after(site.close);
  await site.server.close();
  assert.deepEqual(askForSecrets(site.url), [502, 502, 502]);
  await site.close();
  assert.match(site.log(), /"status":502/);
  assert.ok(!site.log().includes(SECRET), site.log());
});

const HTTPS = { host: behindCaddy, ignoreHTTPSErrors: true, realClock: true, reducedMotion: "reduce" };

scenario("the daily and a room work over HTTPS, through Caddy", HTTPS, async ({ visit, t }) => {
  assert.match((await (await Daily.open(visit)).enter("first")).day, /^\d{4}-/);
  const { maker, friend } = await meet(visit, t, { ignoreHTTPSErrors: true });
  await begin(maker, friend);
  await Promise.all([maker, friend].map((player) => player.says("A draw")));
});
