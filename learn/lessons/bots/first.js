/** @param {import("./game.js").Game} game */
function steer(game) {
  const [x, y] = game.snake[0];
  const [foodX, foodY] = game.foods[0];

  if (foodY < y) return "U";
  if (foodX > x) return "R";
  return "U";
}
