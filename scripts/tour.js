// Saves the README's picture of the journey, a duel and a race, side by side.
import sharp from "sharp";
import { launch } from "./chromium.js";
import { addRacers } from "./racers.js";
import { withServer } from "./server.js";

const PICTURE = "docs/tour.png";
const [HEIGHT, GAP] = [640, 16];
const PUPILS = 12;

const browser = await launch();
await withServer(async (url) => {
  /** @type {import("sharp").OverlayOptions[]} */
  const parts = [];
  let left = 0;
  /** @type {(width: number, route: string, pose: (page: import("playwright-core").Page) => Promise<unknown>) => Promise<void>} */
  const add = async (width, route, pose) => {
    const page = await browser.newPage({ viewport: { width, height: HEIGHT }, reducedMotion: "reduce", locale: "en" });
    await page.route("**/public-url.txt", (route) => route.fulfill({ body: "http://192.168.1.20:8080/" }));
    await page.goto(`${url}#/${route}`);
    await pose(page);
    parts.push({ input: await page.screenshot({ style: ".offer { display: none !important }" }), left, top: 0 });
    left += width + GAP;
  };
  await add(360, "journey", (page) => page.locator("a.level").first().waitFor());
  await add(360, "duel?seed=3&speed=turn&size=10x10", async (page) => {
    await page.locator(".card .primary").click();
    for (const key of "KeyD ArrowLeft KeyW ArrowDown KeyW ArrowDown KeyD ArrowLeft".split(" ")) await page.keyboard.press(key, { delay: 100 });
  });
  const made = await fetch(`${url}api/groups`, { method: "POST", body: '{"name":"Year 9"}' });
  const { group, owner } = /** @type {{ group: string, owner: string }} */ (await made.json());
  await add(1000, `group/${group}?owner=${owner}`, async (page) => {
    const names = Array.from({ length: PUPILS }, (_, number) => `Pupil ${number + 1}`);
    await page.evaluate(addRacers, { group, names, gap: 3000 });
    await page.getByRole("button", { name: "Start a race" }).click();
    await page.waitForTimeout(60_000);
  });
  const create = { width: left - GAP, height: HEIGHT, channels: /** @type {const} */ (4), background: "#0000" };
  await sharp({ create }).composite(parts).png({ palette: true }).toFile(PICTURE);
  console.log(`Saved ${PICTURE}`);
}).finally(() => browser.close());
