// Runs nginx with the set-up in docs/hosting.md, in front of two instances of the server.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { addRacers } from "../../scripts/racers.js";
import { SECRET, askForSecrets, statusOf } from "../deploy/proxy.js";
import { begin, meet } from "../e2e/support/duel.js";
import { makeGroup } from "../e2e/support/groups.js";
import { scenario } from "../e2e/support/harness.js";
import { freePort, startServer } from "../e2e/support/server.js";

async function startNginx() {
  const [folder, port, plainPort] = [await mkdtemp(join(tmpdir(), "gamebox-nginx-")), await freePort(), await freePort()];
  const flags = ["--trusted-proxies=1", `--database=sqlite:${join(folder, "shared.db")}`];
  const instances = [await startServer(...flags), await startServer(...flags)];
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });
  const [, documented] = /```nginx\n(.*?)```/s.exec(await readFile("docs/hosting.md", "utf8"));
  const site = documented
    .replace(/127\.0\.0\.1:808([01])/g, (_, place) => new URL(instances[place].url).host)
    .replace("listen 80;", `listen 127.0.0.1:${plainPort};`)
    .replace("listen 443 ", `listen 127.0.0.1:${port} `)
    .replace(/\/etc\/letsencrypt\/live\/[^/]+|\/var\/log\/nginx/g, folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`).join(" ");
  // A stock nginx.conf has both of these logs, so the documented set-up has to keep out of them.
  const main = `daemon off; master_process off; pid ${folder}/pid; error_log ${folder}/error.log; events {}`;
  await writeFile(join(folder, "nginx.conf"), `${main} http { access_log ${folder}/access.log; ${scratch} ${site} }`);
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const [url, ended] = [`https://127.0.0.1:${port}/games/`, once(nginx, "close")];
  while (nginx.exitCode === null && !statusOf(`${url}healthz`)) await sleep(50);
  return {
    url,
    plainUrl: `http://127.0.0.1:${plainPort}/games/`,
    instances,
    /** All of its logs. It answers one request at a time, so after another the earlier ones are written. */
    async log() {
      statusOf(url);
      const names = (await readdir(folder)).filter((name) => name.endsWith(".log"));
      return (await Promise.all(names.map((name) => readFile(join(folder, name), "utf8")))).join("");
    },
    async close() {
      nginx.kill();
      await Promise.all([ended, ...instances.map((instance) => instance.close())]);
      await rm(folder, { recursive: true });
    },
  };
}

test("nginx sends plain HTTP on to HTTPS, and logs no secret whether the server is up or down", async (t) => {
  const site = await startNginx();
  t.after(site.close);
  assert.deepEqual(askForSecrets(site.plainUrl), [308, 308, 308]);
  assert.ok(askForSecrets(site.url).every((status) => status >= 400 && status < 500));
  await Promise.all(site.instances.map((instance) => instance.stop()));
  assert.deepEqual(askForSecrets(site.url), [502, 502, 502]);
  const log = (await site.log()) + site.instances.map((instance) => instance.log()).join("");
  assert.match(log, /GET 502/);
  assert.ok(!log.includes(SECRET), log);
});

/** Runs in the page: makes a room, enters it twice, and returns the seats that the two are given. */
async function seatsIn(route) {
  const { room } = await (await fetch(`api/rooms/${route}`, { method: "POST" })).json();
  const seats = [];
  for (const player of ["a", "b"]) {
    const socket = new WebSocket(new URL(`api/rooms/${room}`, location).href.replace("http", "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ Hello: { version: 2, player: player.repeat(32), name: "", at: 0 } }));
    const news = await new Promise((done) => (socket.onmessage = ({ data }) => data.includes("Beat") || done(JSON.parse(data))));
    seats.push(news.View?.you ?? news);
  }
  return seats;
}

scenario("each room is found on the instance that made it, and a round is played through nginx", { host: startNginx, ignoreHTTPSErrors: true, realClock: true, reducedMotion: "reduce" }, async ({ visit, site, t }) => {
  const { maker, friend } = await meet(visit, t, { ignoreHTTPSErrors: true });
  await begin(maker, friend);
  await Promise.all([maker, friend].map((player) => player.says("A draw")));

  for (let route = 0x1000; route < 0x1028; route++) {
    assert.deepEqual(await maker.page.evaluate(seatsIn, route.toString(16)), ["One", "Two"]);
  }
  for (const instance of site.instances) assert.match(instance.log(), /method=POST route="\/api\/rooms/);
});

scenario("all of a group meet in one race, whichever instance they joined by", { host: startNginx, ignoreHTTPSErrors: true, realClock: true, reducedMotion: "reduce" }, async ({ visit }) => {
  const [teacher, group] = await makeGroup(visit, "Class");
  const names = Array.from({ length: 12 }, (_, number) => `Pupil ${number}`);
  await teacher.page.evaluate(addRacers, { group, names, gap: 0 });
  await teacher.sees("Ready to race: 12");
  await teacher.click("Start a race");
  await teacher.page.locator("[data-race] table.board").nth(11).waitFor();
});
