// The example bots, and the bridge to a Battlesnake server.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { battlesnake } from "./support/battlesnake.js";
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

test("a Battlesnake steers through the bridge, with its rows counted from the bottom", async (context) => {
  const { requests, refusals, url } = await battlesnake(context, move);
  const call = "bot --size 9x6 --seed 3 --bricks";
  const result = await play(call, [...BRIDGE, url]);
  assert.deepEqual(result, await play(call, PYTHON));
  assert.deepEqual(requests.map(({ path }) => path), ["/start", ...Array(result.ticks).fill("/move"), "/end"]);
  const [{ you, board, game, turn }] = requests;
  assert.deepEqual([turn, game.ruleset.name, you.head, you.length, board.snakes], [0, "solo", { x: 2, y: 2 }, 3, [you]]);
  assert.equal(new Set(requests.map(({ game }) => game.id)).size, 1);
  assert.deepEqual(refusals, []);
  for (const [index, { you }] of requests.slice(2, -1).entries()) {
    const before = requests[index + 1].you;
    assert.equal(you.health, you.length > before.length ? 100 : before.health - 1);
  }
  assert.ok(you.health === 100 && result.score > 2);
});

/** Goes round a square near its start, and so outlives its health. */
const circle = ({ turn }) => ({ move: ["right", "down", "left", "up"][turn % 4] });

async function turnsOfDuel(context, own, rival) {
  const { requests, refusals, url } = await battlesnake(context, own);
  await promisify(execFile)(PROGRAM, ["duel", "--seed=1", "--move-time=60", `--two=${rival}`, "--", ...BRIDGE, url]);
  assert.deepEqual(refusals, []);
  return requests.filter(({ path }) => path === "/move");
}

test("a duel's closing ring is hazards, and health stops at 1", async (context) => {
  const turns = await turnsOfDuel(context, circle, [...BRIDGE, (await battlesnake(context, circle)).url].join(" "));
  assert.deepEqual([139, 140, 160, 170].map((turn) => turns[turn].board.hazards.length), [0, 60, 60, 60 + 52]);
  assert.deepEqual([98, 99, 139].map((turn) => turns[turn].you.health), [2, 1, 1]);
});

test("a rival that may eat has a doubled tail, and is healed when it does", async (context) => {
  const turns = await turnsOfDuel(context, move, "normal");
  const isDoubled = ({ body }) => JSON.stringify(body.at(-1)) === JSON.stringify(body.at(-2));
  let meals = 0;
  for (const [index, { board }] of turns.slice(0, -1).entries()) {
    const rival = board.snakes[1];
    assert.equal(isDoubled(rival), board.food.some(({ x, y }) => Math.abs(x - rival.head.x) + Math.abs(y - rival.head.y) === 1));
    const next = turns[index + 1].board.snakes[1];
    const hasEaten = board.food.some(({ x, y }) => x === next.head.x && y === next.head.y);
    assert.equal(next.health === 100, hasEaten);
    meals += hasEaten;
  }
  assert.ok(meals > 2);
});

test("the bridge says what a Battlesnake got wrong, in the server's own words", async (context) => {
  for (const [answer, message] of [
    [() => ({ move: "north" }), /north.*names no move[^]*at tick 0/],
    [() => assert.fail("falta el campo «mapa»"), /status 422: 'falta el campo «mapa»'[^]*at tick 0/],
  ]) {
    const { url } = await battlesnake(context, answer);
    await assert.rejects(play("bot", [...BRIDGE, url]), ({ code, stderr }) => code === 1 && message.test(stderr));
  }
});
