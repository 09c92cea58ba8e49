// A TCP proxy on loopback that delays what it carries, and can stop carrying it.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PACKET = 4096;

/**
 * Each way takes `delay` milliseconds, give or take `jitter`. As on a real line, nothing overtakes.
 * With a `rate`, all connections share that many bytes a second.
 * @param {string} url The site behind it, on loopback.
 * @param {{ delay: number, jitter: number, rate?: number }} line
 */
export async function slowLine(url, { delay, jitter, rate }) {
  /** @type {Set<import("node:net").Socket>} */
  const sockets = new Set();
  let isCut = false;
  let busyUntil = 0;
  /**
   * @param {Buffer} bytes
   * @param {import("node:net").Socket} to
   */
  async function send(bytes, to) {
    if (!rate) return void to.write(bytes);
    for (let start = 0; start < bytes.length; start += PACKET) {
      const packet = bytes.subarray(start, start + PACKET);
      busyUntil = Math.max(busyUntil, performance.now()) + (1000 * packet.length) / rate;
      await sleep(busyUntil - performance.now());
      to.write(packet);
    }
  }
  /**
   * @param {import("node:net").Socket} from
   * @param {import("node:net").Socket} to
   */
  function carry(from, to) {
    let last = /** @type {Promise<unknown>} */ (Promise.resolve());
    const later = (/** @type {() => unknown} */ deliver) => {
      const trip = sleep(delay + jitter * (2 * Math.random() - 1));
      last = Promise.all([last, trip]).then(deliver);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => isCut || later(() => send(Buffer.from(bytes), to)));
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
