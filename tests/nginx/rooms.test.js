// Runs nginx with the set-up in docs/hosting.md, in front of two instances of the server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { begin, meet } from "../e2e/support/duel.js";
import { scenario } from "../e2e/support/harness.js";
import { freePort, startServer } from "../e2e/support/server.js";

async function startNginx() {
  const instances = [await startServer("--trusted-proxies=1"), await startServer("--trusted-proxies=1")];
  const [folder, port] = [await mkdtemp(join(tmpdir(), "gamebox-nginx-")), await freePort()];
  const [, documented] = /```nginx\n(.*?)```/s.exec(await readFile("docs/hosting.md", "utf8"));
  const site = documented
    .replace(/127\.0\.0\.1:808([01])/g, (_, place) => new URL(instances[place].url).host)
    .replace("listen 80;", `listen 127.0.0.1:${port};`);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`).join(" ");
  await writeFile(join(folder, "nginx.conf"), `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${scratch} ${site} }`);
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const [url, ended] = [`http://127.0.0.1:${port}/games/`, once(nginx, "close")];
  while (nginx.exitCode === null && !(await fetch(`${url}healthz`).catch(() => false))) await sleep(50);
  return {
    url,
    instances,
    async close() {
      nginx.kill();
      await Promise.all([ended, ...instances.map((instance) => instance.close())]);
      await rm(folder, { recursive: true });
    },
  };
}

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

scenario("each room is found on the instance that made it, and a round is played through nginx", { host: startNginx, realClock: true, reducedMotion: "reduce" }, async ({ visit, site, t }) => {
  const { maker, friend } = await meet(visit, t);
  await begin(maker, friend);
  await Promise.all([maker, friend].map((player) => player.says("A draw")));

  for (let route = 0x1000; route < 0x1028; route++) {
    assert.deepEqual(await maker.page.evaluate(seatsIn, route.toString(16)), ["One", "Two"]);
  }
  for (const instance of site.instances) assert.match(instance.log(), /method=POST route="\/api\/rooms/);
});
