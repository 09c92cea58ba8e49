// Groups on the real server, as a maker makes them and as the API tells of them.
import jsQR from "jsqr";
import sharp from "sharp";
import { api, Daily } from "./daily.js";

/** The maker's page, and the group's id. */
export async function makeGroup(visit, name) {
  const daily = await Daily.open(visit);
  await daily.page.locator(".new-group summary").click();
  await daily.page.locator("#group-name").fill(name);
  await daily.press("Enter");
  await daily.page.locator(".way-in").waitFor();
  return [daily, daily.page.url().split("/").at(-1)];
}

/** What a camera reads from the page's QR code. */
export async function scan(page) {
  const { data, info } = await sharp(await page.locator(".qr").screenshot()).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height).data;
}

export async function members(site, group) {
  const { day } = await api(site, "GET", "daily");
  return (await api(site, "GET", `groups/${group}/${day}/week`)).members;
}

export const memberNames = async (site, group) => (await members(site, group)).map(({ name }) => name).sort();

/** The names in today's public top 10, sorted, with "?" for each alias. */
export async function publicNames(site) {
  const { day } = await api(site, "GET", "daily");
  const { entries } = await api(site, "GET", `daily/${day}/top`);
  return entries.map(({ name }) => (/^\w+ \d{3}$/.test(name) ? "?" : name)).sort();
}
