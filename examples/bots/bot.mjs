// Heads for the nearest food. Run it with: gamebox bot -- node bot.mjs
import { createInterface } from "node:readline";

const STEPS = { D: [0, 1], L: [-1, 0], R: [1, 0], U: [0, -1] };

/** @param {import("../../learn/lessons/bots/game.js").Game} game */
function steer(game) {
  const [x, y] = game.snake[0];
  // The tail's cell is free by the time that the head gets there.
  const taken = [...game.snake.slice(0, -1), ...game.walls, ...(game.rival ?? []), game.poison].map(String);
  const choices = [];
  for (const [move, [right, down]] of Object.entries(STEPS)) {
    const [column, row] = [x + right, y + down];
    const isOnBoard = column >= 0 && column < game.width && row >= 0 && row < game.height;
    const steps = Math.min(...game.foods.map((food) => Math.abs(column - food[0]) + Math.abs(row - food[1])));
    if (isOnBoard && !taken.includes(`${column},${row}`)) choices.push({ move, steps });
  }
  return choices.sort((one, other) => one.steps - other.steps)[0]?.move ?? "U";
}

for await (const line of createInterface(process.stdin)) console.log(steer(JSON.parse(line)));
