// A Battlesnake server that refuses whatever version 1 of the API does not describe.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const POINT = { x: "integer", y: "integer" };
const SNAKE = {
  ...{ id: "string", name: "string", health: "integer", body: [POINT], latency: "string", head: POINT, length: "integer", shout: "string", squad: "string" },
  customizations: { color: "string", head: "string", tail: "string" },
};
const SETTINGS = {
  ...{ foodSpawnChance: "integer", minimumFood: "integer", hazardDamagePerTurn: "integer" },
  royale: { shrinkEveryNTurns: "integer" },
  squad: { allowBodyCollisions: "boolean", sharedElimination: "boolean", sharedHealth: "boolean", sharedLength: "boolean" },
};
const REQUEST = {
  game: { id: "string", ruleset: { name: "string", version: "string", settings: SETTINGS }, map: "string", timeout: "integer", source: "string" },
  turn: "integer",
  board: { height: "integer", width: "integer", food: [POINT], hazards: [POINT], snakes: [SNAKE] },
  you: SNAKE,
};

function checkShape(value, shape, path) {
  if (typeof shape === "string") return assert.equal(Number.isInteger(value) ? "integer" : typeof value, shape, path);
  if (Array.isArray(shape)) return value.forEach((item) => checkShape(item, shape[0], path));
  assert.deepEqual(Object.keys(value).sort(), Object.keys(shape).sort(), path);
  for (const key of Object.keys(shape)) checkShape(value[key], shape[key], `${path}.${key}`);
}

function check(request) {
  checkShape(request, REQUEST, "request");
  const { board, you } = request;
  assert.deepEqual(board.snakes.find(({ id }) => id === you.id), you);
  for (const { body, head, length, health } of board.snakes) {
    assert.deepEqual([head, length], [body[0], body.length]);
    assert.ok(health >= 1 && health <= 100);
  }
  for (const { x, y } of [...board.food, ...board.hazards, ...board.snakes.flatMap(({ body }) => body)]) {
    assert.ok(x >= 0 && y >= 0 && x < board.width && y < board.height);
  }
}

/** `move` answers a turn, or throws to refuse it. `/start` and `/end` get answers that must be ignored. */
export async function battlesnake(context, move) {
  const [requests, refusals] = [[], []];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ path: request.url, ...body });
    try {
      assert.equal(request.headers["content-type"], "application/json");
      check(body);
      if (request.url === "/move") response.end(JSON.stringify(move(body)));
      else if (request.url === "/start") response.writeHead(404).end();
      else response.destroy();
    } catch (error) {
      refusals.push(error.message);
      response.writeHead(422).end(error.message);
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close());
  return { requests, refusals, url: `http://127.0.0.1:${server.address().port}/` };
}
