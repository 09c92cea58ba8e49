// Draws public/icon.svg as the PNG icons that home screens need.
import { readFile } from "node:fs/promises";
import { launch } from "./chromium.js";

const browser = await launch();
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${await readFile("public/icon.svg", "utf8")}`);
  await page.screenshot({ path: `public/icon-${side}.png`, omitBackground: true });
}
await browser.close();
