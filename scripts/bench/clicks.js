// How long the pages with no script take to answer a click.

/** Each page, and its target in milliseconds. */
const PAGES = { "css-snake.html": 50, "css-puzzle.html": 100 };
const CLICKS = 60;

/**
 * Runs in the page: walks by safe keys, and times each from the click to finished style and layout.
 * @param {number} count
 */
async function walk(count) {
  const times = [];
  for (let random = 1; times.length < count; random = (random * 48271) % 2147483647) {
    const keys = document.querySelectorAll(":checked + p > [for]:not([for*='-'])");
    const key = /** @type {HTMLElement} */ (keys[random % keys.length] ?? document.querySelector("button"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    key.click();
    // Reading a size makes the browser do any style and layout that is owed.
    document.querySelector(".head")?.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * @param {{ browser: import("playwright-core").Browser, url: string }} bench `url` is the site's first page.
 * @returns {Promise<[figure: string, measured: string, target: string, met: boolean][]>}
 */
export async function clicks({ browser, url }) {
  /** @type {Awaited<ReturnType<typeof clicks>>} */
  const lines = [];
  for (const [name, target] of Object.entries(PAGES)) {
    const page = await browser.newPage();
    await page.goto(new URL(name, url).href);
    const times = (await page.evaluate(walk, CLICKS)).sort((a, b) => a - b);
    await page.close();
    for (const [kind, time] of Object.entries({ median: times[CLICKS / 2], slowest: times[CLICKS - 1] })) {
      lines.push([`Click in ${name}, ${kind}`, `${time.toFixed(1)} ms`, `${target} ms`, time <= target]);
    }
  }
  return lines;
}
