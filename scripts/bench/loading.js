// Bytes and time until the first game can be played.
import { setTimeout } from "node:timers/promises";
import { BUDGETS } from "../budgets.js";
import { DIST } from "../site.js";
import { PHONE, quantile, ratio, SLOW_LINE, withPage } from "./bench.js";
import { LATEST_RELEASE, serveCompressed, serveRelease } from "./history.js";

const TARGET = 150_000;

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

/** Runs in the page: marks the frames in which the real page shows, and its snake has first moved. */
function markFrames() {
  const awaited = new Map([["live", "[data-game] td.head"], ["moving", "[data-game] td:nth-child(4).head"]]);
  new MutationObserver(() => {
    for (const [name, selector] of awaited) {
      if (document.querySelector(selector) && awaited.delete(name)) requestAnimationFrame(() => performance.mark(name));
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
}

/** @param {import("./bench.js").Tools} tools */
async function slowDown(tools) {
  // A new tab's processes are still starting, which is not the page's doing.
  await setTimeout(1000);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", { offline: false, latency: 2 * SLOW_LINE.delay, downloadThroughput: SLOW_LINE.rate, uploadThroughput: SLOW_LINE.rate });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * How soon a few lines of plain text show, which no page can beat.
 * @param {import("./bench.js").Bench} bench
 */
function plainText(bench) {
  return withPage(bench, PHONE, async (page, tools) => {
    await slowDown(tools);
    await page.goto(`${bench.url}levels/05-pillars.txt`);
    await page.waitForTimeout(1000);
    return page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  });
}

/**
 * A newcomer who taps Start as soon as it shows.
 * @param {import("./bench.js").Bench} bench
 */
function coldStart(bench) {
  return withPage(bench, PHONE, async (page, tools) => {
    await slowDown(tools);
    await page.addInitScript(markFrames);
    await page.goto(bench.url, { waitUntil: "commit" });
    const { x, y, width, height } = await page.evaluate(async () => {
      await new Promise((buffered) => new PerformanceObserver(buffered).observe({ type: "paint", buffered: true }));
      return document.querySelector("#splash .card .primary")?.getBoundingClientRect().toJSON();
    });
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(3000);
    return page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      const shift = observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
      const at = (/** @type {string} */ name) => performance.getEntriesByName(name)[0]?.startTime ?? Infinity;
      const { transferSize } = performance.getEntriesByType("navigation")[0].toJSON();
      return { shown: at("first-contentful-paint"), live: at("live"), moving: at("moving"), shift, transferSize };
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
  const [embed, tiles] = [await embedded('level="05-pillars"'), await embedded('game="tiles"')];
  const starts = /** @type {Awaited<ReturnType<typeof coldStart>>[]} */ ([]);
  const texts = [];
  for (let run = 0; run < 9; run++) {
    starts.push(await coldStart(bench));
    texts.push(await plainText(bench));
  }
  const [shown, live, moving] = /** @type {const} */ (["shown", "live", "moving"]).map((name) => Math.round(quantile(starts.map((start) => start[name]), 0.5)));
  const shift = Math.max(...starts.map(({ shift }) => shift));
  const response = starts[0].transferSize;
  return [
    ["First response, with the board and Start", `${response} bytes`, `< ${BUDGETS.firstResponse}`, response < BUDGETS.firstResponse],
    ["First page, brotli", `${first} bytes`, `≤ ${TARGET}`, first <= TARGET],
    ["Embedded Snake, with or without a level, brotli", `${embed} bytes`, `≤ ${TARGET}`, embed <= TARGET],
    ["Embedded Tiles or duel, brotli", `${tiles} bytes`],
    ["The board and Start show, cold, on the slow phone", `${shown} ms`, "< 600", shown < 600],
    ["A small text file shows, in the same way", `${Math.round(quantile(texts, 0.5))} ms`],
    ["The page's code runs", `${live} ms`],
    ["The snake moves, if Start was tapped at once", `${moving} ms`, "≤ 1800", moving <= 1800],
    ["Layout shift", `${shift}`, "0", shift === 0],
  ];
}

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function readiness(bench) {
  const sites = [await serveCompressed(DIST), await serveRelease(LATEST_RELEASE)];
  const times = /** @type {number[][]} */ ([[], []]);
  try {
    // In turns, so that a busy moment of the machine falls on both.
    for (let run = 0; run < 9; run++) {
      for (const [index, { url }] of sites.entries()) times[index].push((await coldStart({ ...bench, url })).live);
    }
  } finally {
    for (const site of sites) site.close();
  }
  return [ratio("Ready to play on the slow phone, against the release", quantile(times[0], 0.5), quantile(times[1], 0.5), 0.85)];
}
