// The example bots, and the bridge to a Battlesnake server.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { promisify } from "node:util";
import { PROGRAM } from "./support/program.js";

const PYTHON = ["python3", "examples/bots/bot.py"];
const NODE = ["node", "examples/bots/bot.mjs"];
const BRIDGE = ["python3", "examples/bots/battlesnake.py"];

async function play(call, command) {
  const { stdout } = await promisify(execFile)(PROGRAM, [...call.split(" "), "--move-time", "60", "--", ...command]);
  return JSON.parse(stdout);
}

test("the two examples play the same games, and eat", async () => {
  for (const call of ["bot --games 4", "bot --games 2 --poison --bricks", "duel --games 2 --two easy"]) {
    assert.deepEqual(await play(call, PYTHON), await play(call, NODE), call);
  }
  assert.ok((await play("bot --games 4", PYTHON)).mean_score > 10);
});

/** A Battlesnake that plays as the examples do, on a board whose rows count from the bottom. */
function move({ you, board }) {
  const taken = [...you.body.slice(0, -1), ...board.hazards];
  const ways = Object.entries({ down: [0, -1], left: [-1, 0], right: [1, 0], up: [0, 1] })
    .map(([name, [right, up]]) => ({ name, x: you.head.x + right, y: you.head.y + up }))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < board.width && y < board.height)
    .filter(({ x, y }) => !taken.some((point) => point.x === x && point.y === y));
  const steps = ({ x, y }) => Math.abs(x - board.food[0].x) + Math.abs(y - board.food[0].y);
  return { move: ways.sort((one, other) => steps(one) - steps(other))[0]?.name ?? "up" };
}

async function battlesnake(context, answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ path: request.url, ...body });
    response.end(request.url === "/move" ? JSON.stringify(answer(body)) : "ok");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close());
  return { requests, command: [...BRIDGE, `http://127.0.0.1:${server.address().port}/`] };
}

test("a Battlesnake steers through the bridge, with its rows counted from the bottom", async (context) => {
  const { requests, command } = await battlesnake(context, move);
  const call = "bot --size 9x6 --seed 3 --bricks";
  const result = await play(call, command);
  assert.deepEqual(result, await play(call, PYTHON));
  assert.deepEqual(requests.map(({ path }) => path), ["/start", ...Array(result.ticks).fill("/move"), "/end"]);
  const [{ you, board, game, turn }] = requests;
  assert.deepEqual([turn, game.ruleset.name, you.head, you.length, board.snakes], [0, "solo", { x: 2, y: 2 }, 3, [you]]);
  assert.equal(new Set(requests.map(({ game }) => game.id)).size, 1);

  await play("duel --two easy", command);
  assert.equal(requests.at(-1).board.snakes.length, 2);
});

test("the bridge says what a Battlesnake got wrong", async (context) => {
  const { command } = await battlesnake(context, () => ({ move: "north" }));
  await assert.rejects(play("bot", command), ({ code, stderr }) => code === 1 && /north.*names no move[^]*at tick 0/.test(stderr));
});
