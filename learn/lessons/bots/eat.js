/** @param {import("./game.js").Game} game */
function steer(game) {
  const [x, y] = game.snake[0];
  const [foodX, foodY] = game.foods[0];

  if (foodY < y) return "U";
  if (foodY > y) return "D";
  if (foodX > x) return "R";
  return "L";
}
