// Bytes and time until the first game can be played.
import { quantile, withPage } from "./bench.js";

const BUDGET = 150_000;
const EMBED_BUDGET = 135_000;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 7.5e5 / 8 };

/**
 * @param {import("./bench.js").Bench} bench
 * @param {(page: import("./bench.js").Page) => Promise<unknown>} open
 */
function bytes(bench, open) {
  return withPage(bench, {}, async (page) => {
    await open(page);
    await page.locator("[data-game]").waitFor();
    return page.evaluate(() => {
      const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
      const ours = /** @type {PerformanceResourceTiming[]} */ (files).filter(({ name }) => !name.includes("/source/"));
      return [...new Map(ours.map((file) => [file.name, file.encodedBodySize])).values()].reduce((a, b) => a + b);
    });
  });
}

/** @param {import("./bench.js").Bench} bench */
function coldStart(bench) {
  return withPage(bench, { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true }, async (page, tools) => {
    await tools.send("Network.enable");
    await tools.send("Network.emulateNetworkConditions", SLOW_LINE);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(() => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector("td.head")) return;
        observer.disconnect();
        requestAnimationFrame(() => performance.mark("playable"));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
    await page.goto(bench.url);
    await page.waitForTimeout(3000);
    return page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      const shift = observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
      return { time: performance.getEntriesByName("playable")[0]?.startTime ?? Infinity, shift };
    });
  });
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function loading(bench) {
  const first = await bytes(bench, (page) => page.goto(bench.url));
  const embedded = (/** @type {string} */ attributes) => bytes(bench, async (page) => {
    // Any page of the site will do as a host; its own bytes are not counted.
    await page.goto(`${bench.url}source/food.html`);
    await page.setContent(`<script type="module" src="/embed.js"></script><game-box ${attributes}></game-box>`);
  });
  const [embed, whole] = [await embedded(""), await embedded('level="05-pillars"')];
  const starts = [];
  for (let run = 0; run < 5; run++) starts.push(await coldStart(bench));
  const time = quantile(starts.map(({ time }) => time), 0.5);
  const shift = Math.max(...starts.map(({ shift }) => shift));
  return [
    ["First page, brotli", `${first} bytes`, `≤ ${BUDGET}`, first <= BUDGET],
    ["Embedded Snake, brotli", `${embed} bytes`, `≤ ${EMBED_BUDGET}`, embed <= EMBED_BUDGET],
    ["The same with a level or a newer mode", `${whole} bytes`],
    ["Playable, cold, slow line and CPU", `${time.toFixed(0)} ms`, "≤ 1500", time <= 1500],
    ["Layout shift", `${shift}`, "0", shift === 0],
  ];
}
