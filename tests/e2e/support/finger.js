/** Real touches, which the browser may turn into a scroll or a zoom as it would on a phone. */
export async function finger(game) {
  const session = await game.page.context().newCDPSession(game.page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  let at;
  return {
    send,
    down: (point) => send("touchStart", [(at = point)]),
    async drag(dx, dy) {
      for (let step = 0; step < 5; step++) {
        await send("touchMove", [(at = { x: at.x + dx / 5, y: at.y + dy / 5 })]);
      }
    },
    up: () => send("touchEnd", []),
  };
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
