// A TCP proxy on loopback that delays what it carries, and can stop carrying it.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * Each way takes `delay` milliseconds, give or take `jitter`. As on a real line, nothing overtakes.
 * @param {string} url The site behind it, on loopback.
 * @param {{ delay: number, jitter: number }} line
 */
export async function slowLine(url, { delay, jitter }) {
  /** @type {Set<import("node:net").Socket>} */
  const sockets = new Set();
  let isCut = false;
  /**
   * @param {import("node:net").Socket} from
   * @param {import("node:net").Socket} to
   */
  function carry(from, to) {
    let last = Promise.resolve();
    const later = (/** @type {() => unknown} */ deliver) => {
      const trip = new Promise((done) => setTimeout(done, delay + jitter * (2 * Math.random() - 1)));
      last = Promise.all([last, trip]).then(() => void deliver());
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => isCut || later(() => to.write(bytes)));
    from.on("close", () => isCut || later(() => to.end()));
    from.on("error", () => {});
  }
  const server = createServer((page) => {
    const site = connect(Number(new URL(url).port), "127.0.0.1");
    carry(page, site);
    carry(site, page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const hangUp = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${port}/`,
    /** From now on all is lost, and neither end is told. */
    cut: () => void (isCut = true),
    /** New connections work again. */
    mend() {
      hangUp();
      isCut = false;
    },
    close() {
      hangUp();
      server.close();
    },
  };
}
