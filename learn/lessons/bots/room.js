const MOVES = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** @type {(game: import("./game.js").Game, x: number, y: number, seen: Set<string>) => number} */
function room(game, x, y, seen) {
  if (x < 0 || y < 0 || x >= game.width || y >= game.height) return 0;
  if (seen.has(`${x},${y}`)) return 0;
  seen.add(`${x},${y}`);
  let cells = 1;
  for (const [right, down] of Object.values(MOVES)) {
    cells += room(game, x + right, y + down, seen);
  }
  return cells;
}

/** @param {import("./game.js").Game} game */
function steer(game) {
  const [headX, headY] = game.snake[0];
  const [foodX, foodY] = game.foods[0];
  let best = "U";
  let highest = -Infinity;

  for (const [move, [right, down]] of Object.entries(MOVES)) {
    const x = headX + right;
    const y = headY + down;
    const body = new Set(game.snake.slice(0, -1).map(String));
    const enough = Math.min(room(game, x, y, body), game.snake.length);
    const distance = Math.abs(foodX - x) + Math.abs(foodY - y);

    // Room comes first, and food only settles a tie.
    const value = 100 * enough - distance;
    if (value > highest) {
      best = move;
      highest = value;
    }
  }
  return best;
}
