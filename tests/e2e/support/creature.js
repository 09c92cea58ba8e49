// What the snake's cells show, read from a picture of them alone.
import sharp from "sharp";

/** Pixels a cell, in what `look` measures. */
export const GRAIN = 24;

const SNAKE_ALONE = "html, body { visibility: hidden; background: none !important } .node { visibility: visible }";
const KINDS = {
  body: () => true,
  white: (red, green, blue) => Math.min(red, green, blue) > 235,
  pupil: (red, green, blue) => Math.max(red, green, blue) < 50,
  mouth: (red, green) => red > 2 * green + 20,
  blue: (red, green, blue) => blue > green + 40,
};

/** The pixels of each kind, as places in reading order. */
export async function look({ page }) {
  const { clip, columns, rows } = await page.locator("table.board").evaluate((table) => ({
    clip: table.getBoundingClientRect().toJSON(),
    columns: table.rows[0].cells.length,
    rows: table.rows.length,
  }));
  const [width, height] = [columns * GRAIN, rows * GRAIN];
  const picture = await page.screenshot({ clip, style: SNAKE_ALONE, omitBackground: true });
  const data = await sharp(picture).resize(width, height, { fit: "fill", kernel: "linear" }).ensureAlpha().raw().toBuffer();
  const seen = { width, height };
  for (const [kind, matches] of Object.entries(KINDS)) {
    seen[kind] = [];
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[4 * pixel + 3] > 127 && matches(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2])) seen[kind].push(pixel);
    }
  }
  return seen;
}

/** The middle of the pixels of one kind, in cells. */
export function middle(picture, kind) {
  const mean = (values) => values.reduce((sum, value) => sum + value + 0.5, 0) / values.length / GRAIN;
  return [mean(picture[kind].map((pixel) => pixel % picture.width)), mean(picture[kind].map((pixel) => Math.floor(pixel / picture.width)))];
}

/** How many pixels of the body each cell has, by "column,row". */
export function cover({ body, width }) {
  const counts = {};
  for (const pixel of body) {
    const cell = `${Math.floor((pixel % width) / GRAIN)},${Math.floor(pixel / width / GRAIN)}`;
    counts[cell] = (counts[cell] ?? 0) + 1;
  }
  return counts;
}

/** The eight pixels round one, on a board whose edges wrap. */
function around(pixel, { width, height }) {
  const [x, y] = [pixel % width, Math.floor(pixel / width)];
  const pixels = [];
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) pixels.push(((y + down + height) % height) * width + ((x + across + width) % width));
  }
  return pixels;
}

/** The body's pixels that are not joined to its largest part. */
export function strays(picture) {
  const [left, parts] = [new Set(picture.body), []];
  for (const start of left) {
    const part = [start];
    left.delete(start);
    for (const pixel of part) part.push(...around(pixel, picture).filter((next) => left.delete(next)));
    parts.push(part.length);
  }
  return picture.body.length - Math.max(...parts);
}

/** How far, in cells, the furthest pixel of one picture's body is from the other's. */
export function leap(one, other) {
  const furthest = (from, to) => {
    const [wanted, reached] = [new Set(to.body), new Set(from.body)];
    let [edge, steps] = [from.body, 0];
    for (edge.forEach((pixel) => wanted.delete(pixel)); wanted.size > 0; steps++) {
      edge = edge.flatMap((pixel) => around(pixel, from)).filter((pixel) => !reached.has(pixel) && reached.add(pixel));
      edge.forEach((pixel) => wanted.delete(pixel));
    }
    return steps;
  };
  return Math.max(furthest(one, other), furthest(other, one)) / GRAIN;
}
