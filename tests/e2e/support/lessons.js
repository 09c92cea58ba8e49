// One open lesson, as a reader sees and works it.
import { readdirSync } from "node:fs";
import { Game } from "./game.js";

export const SLUGS = readdirSync(new URL("../../../learn/lessons", import.meta.url))
  .filter((name) => /^\d+-.*\.md$/.test(name))
  .sort()
  .map((name) => name.replace(/^\d+-|\.md$/g, ""));

export class Lesson extends Game {
  static async open(visit, slug) {
    const lesson = new Lesson((await visit(`learn/${slug}`)).page);
    await lesson.lab.waitFor();
    return lesson;
  }

  constructor(page) {
    super(page);
    this.lab = page.getByRole("region", { name: "Try it" });
    this.progress = page.locator(".progress");
  }

  field(label) {
    return this.lab.getByLabel(label, { exact: true });
  }

  /** What the piece found, or its complaint. */
  result() {
    return this.lab.locator("p.finding, ol.finding, .finding p, .complaint").innerText();
  }

  /** Follows "Next" or "Previous" to the lesson with this slug. */
  async turn(name, slug) {
    await this.page.getByRole("link", { name, exact: true }).click();
    await this.page.getByText(`Lesson ${SLUGS.indexOf(slug) + 1} of ${SLUGS.length} ·`).waitFor();
    await this.page.locator(".quiz").waitFor();
  }

  /** Picks an answer, and returns whether its explanation is shown. */
  async answer(right) {
    const label = this.page.locator(right ? ".quiz label:has([data-correct])" : ".quiz label:not(:has([data-correct]))").first();
    await label.click();
    return label.locator("+ .why").isVisible();
  }
}

/** By how many pixels the page can be scrolled sideways. */
export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
