const MOVES = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** @param {import("./game.js").Game} game */
function steer(game) {
  const [headX, headY] = game.snake[0];
  const [foodX, foodY] = game.foods[0];
  let best = "U";
  let nearest = Infinity;

  for (const [move, [right, down]] of Object.entries(MOVES)) {
    const x = headX + right;
    const y = headY + down;
    if (x < 0 || y < 0 || x >= game.width || y >= game.height) continue;
    if (game.snake.some((node) => node[0] === x && node[1] === y)) continue;

    const distance = Math.abs(foodX - x) + Math.abs(foodY - y);
    if (distance < nearest) {
      best = move;
      nearest = distance;
    }
  }
  return best;
}
