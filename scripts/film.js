// Films a page frame by frame. Its clock and its animations stand still between frames, so a slow machine gets the same film.

/**
 * Runs in the page.
 * @param {number} millis
 */
function windAnimations(millis) {
  for (const animation of document.getAnimations()) {
    const time = animation.playState === "paused" ? Number(animation.currentTime) : 0;
    animation.pause();
    animation.currentTime = time + millis;
  }
}

/** The stopped clock's frames are this far apart. */
export const FRAME_MS = 16;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function stoppedPage(browser, options) {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en-US", ...options });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  return page;
}

/**
 * @param {import("playwright-core").Page} page
 * @param {number} frames
 */
export async function wind(page, frames) {
  for (let frame = 0; frame < frames; frame++) {
    await page.clock.runFor(FRAME_MS);
    await page.evaluate(windAnimations, FRAME_MS);
  }
}
