import axe from "axe-core";

/** What axe finds on the page. It needs the real clock. */
export async function violations(page, options = {}) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const result = await page.evaluate((options) => window.axe.run({ resultTypes: ["violations"], ...options }), options);
  return result.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}
