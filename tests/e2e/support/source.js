// Holds the code that a page shows against the repository's files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const bare = (code) =>
  code
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("// excerpt"))
    .join("\n");

/** Asserts that each listing in `within` is a run of lines of the file that its caption names. Returns the files. */
export async function realSources(within) {
  const listings = await within
    .locator(".prose figure:has(pre):not(.change)")
    .evaluateAll((figures) => figures.map((figure) => ["figcaption", "pre"].map((part) => figure.querySelector(part).textContent)));
  return listings.map(([caption, code]) => {
    const [path] = caption.match(/[\w/-]+\.(rs|css)/);
    const source = readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
    assert.ok(bare(code) && bare(source).includes(bare(code)), `not in ${path}:\n${code}`);
    return path;
  });
}
