import assert from "node:assert/strict";
import { violations } from "./support/axe.js";
import { scenario } from "./support/harness.js";
import { SLUGS } from "./support/lessons.js";

async function handout(visit, query = "") {
  const reader = await visit(`learn/print${query}`);
  await reader.page.locator(".quiz").nth(SLUGS.length - 1).waitFor();
  return reader;
}

scenario("the handout has every lesson, with its number, its address and its maps", { realClock: true }, async ({ visit, site }) => {
  const reader = await handout(visit);
  const { page } = reader;
  const heads = await page.locator(".printable article > .help").allInnerTexts();
  assert.equal(heads.length, SLUGS.length);
  for (const [index, slug] of SLUGS.entries()) {
    assert.ok(heads[index].startsWith(`Lesson ${index + 1} of`) && heads[index].endsWith(`${site.url}#/learn/${slug}`), heads[index]);
  }
  const fields = await page.locator(".printed-fields pre").allInnerTexts();
  assert.ok(fields.includes("42") && fields.includes("f....x\nssssc.\n......\n......"));
  // The two tasks that ask for moves cannot be done without these.
  assert.ok(fields.includes("f......\nssc.f..\n.......\n....f..\n......."));
  assert.ok(fields.some((field) => /^([.scf]{6}\n){5}[.scf]{6}$/.test(field) && /sc/.test(field) && field.includes("f")));
  assert.equal(await page.locator(".printed-task").count(), 8);
  assert.deepEqual(await violations(page), []);
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await reader.click("Print");
  assert.ok(await page.evaluate(() => window.printed));
});

/** Runs in the page: each colour of text or background, and whatever is cut off or starts a new page. */
function onPaper() {
  const shown = [...document.querySelectorAll("body > .app, body > .app *")].filter((element) => element.checkVisibility());
  const styles = shown.filter((element) => !element.matches("ins, del, input")).map((element) => getComputedStyle(element));
  return {
    inks: [...new Set(styles.map((style) => style.color))],
    papers: [...new Set(styles.map((style) => style.backgroundColor))].filter((colour) => colour !== "rgba(0, 0, 0, 0)"),
    breaks: styles.filter((style) => style.breakBefore === "page").length,
    cutOff: shown.filter((element) => element.matches("pre") && element.scrollWidth > element.clientWidth).length,
    buttons: shown.filter((element) => element.matches("button")).length,
  };
}

scenario("it prints black on white under any theme, with the address of each link", { colorScheme: "dark" }, async ({ visit, site }) => {
  for (const theme of ["auto", "night", "lcd", "contrast"]) {
    const { page } = await handout(visit, `?theme=${theme}`);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await page.evaluate(onPaper), { inks: ["rgb(0, 0, 0)"], papers: ["rgb(255, 255, 255)"], breaks: 0, cutOff: 0, buttons: 0 }, theme);
    const after = await page.getByRole("link", { name: "build it yourself" }).evaluate((link) => getComputedStyle(link, "::after").content);
    assert.ok(after.replaceAll('" "', "").includes(`${site.url}#/build`), after);
  }
});
