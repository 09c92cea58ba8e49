// Films a page frame by frame. Its clock and its animations stand still between frames, so a slow machine gets the same film.

/**
 * Runs in the page.
 * @param {number} millis
 */
function windAnimations(millis) {
  for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + millis;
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
  await stopAnimations(page);
  return page;
}

/**
 * From now on an animation moves only when it is wound.
 * @param {import("playwright-core").Page} page
 */
export async function stopAnimations(page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Animation.enable");
  await tools.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

/**
 * @param {import("playwright-core").Page} page
 * @param {number} frames
 * @param {number} [frameMs]
 */
export async function wind(page, frames, frameMs = FRAME_MS) {
  for (let frame = 0; frame < frames; frame++) {
    await page.evaluate(windAnimations, frameMs);
    await page.clock.runFor(frameMs);
  }
}
