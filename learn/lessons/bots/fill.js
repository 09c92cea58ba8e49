/** @param {import("./game.js").Game} game */
function steer(game) {
  const [x, y] = game.snake[0];

  // Column 0 is the way back down.
  if (x === 0) return y < game.height - 1 ? "D" : "R";
  // Odd rows go right, and even rows go left.
  if (y % 2 === 1) return x < game.width - 1 ? "R" : "U";
  return x > 1 || y === 0 ? "L" : "U";
}
