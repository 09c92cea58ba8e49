/**
 * Cuts the page's socket instead of passing on the first message that holds each of `words`.
 * Call it before the page loads. It gives the set of words that have yet to be sent.
 */
export async function cutAt(context, words) {
  const awaited = new Set(words);
  await context.routeWebSocket(/api\/rooms/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const word = words.find((word) => message.includes(word));
      if (!awaited.delete(word)) return server.send(message);
      return Promise.all([server.close(), socket.close()]);
    });
  });
  return awaited;
}
