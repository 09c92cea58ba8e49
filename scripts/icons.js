// Draws public/icon.svg as the PNG icons that home screens need. Each cuts its own shape, so the
// icon's ground fills the square, and the drawing stays inside the circle that all of them keep.
import { readFile } from "node:fs/promises";
import sharp from "sharp";

const DRAWN = 0.875;

const icon = await readFile("public/icon.svg");
const [ground] = /#\w{6}/.exec(String(icon)) ?? [];
for (const side of [192, 512]) {
  const margin = (side * (1 - DRAWN)) / 2;
  await sharp(icon, { density: 600 })
    .resize(side * DRAWN)
    .flatten({ background: ground })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: ground })
    .png({ palette: true })
    .toFile(`public/icon-${side}.png`);
}
