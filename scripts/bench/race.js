// Whether a projector keeps up with a race of thirty.
import { addRacers } from "../racers.js";
import { withPage } from "./bench.js";
import { countDropped } from "./frames.js";

const BOARDS = 30;
const PROJECTOR = { viewport: { width: 1280, height: 720 }, reducedMotion: /** @type {const} */ ("no-preference") };

/**
 * @param {import("./bench.js").Bench} bench
 * @returns {Promise<import("./bench.js").Line[]>}
 */
export async function race(bench) {
  const made = await fetch(`${bench.url}api/groups`, { method: "POST", body: '{"name":"Class"}' });
  const { group, owner } = /** @type {{ group: string, owner: string }} */ (await made.json());
  const { percent, words } = await withPage(bench, {}, async (crowd) => {
    await crowd.goto(`${bench.url}icon.svg`);
    await crowd.evaluate(addRacers, { group, names: Array.from({ length: BOARDS }, (_, number) => `Pupil ${number}`), gap: 0 });
    return withPage(bench, PROJECTOR, async (page) => {
      await page.goto(`${bench.url}#/group/${group}?owner=${owner}`);
      await page.getByRole("button", { name: "Start a race" }).click();
      await page.locator("[data-race] table.board").nth(BOARDS - 1).waitFor();
      await page.waitForTimeout(20_000);
      return countDropped(page, ".mosaic .head");
    });
  });
  return [[`A mosaic of ${BOARDS} boards, frames dropped`, words, "< 5", percent < 5]];
}
