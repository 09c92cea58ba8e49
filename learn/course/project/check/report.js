// Checks the steps in order, and stops at the first that is not done.
import { STEPS } from "./steps.js";
import { Missing, Subject } from "./subject.js";
import { LANGUAGE, say } from "./words.js";

/**
 * What the step still lacks, or nothing.
 * @param {import("./steps.js").Step} step
 */
async function lackOf(step) {
  for (const check of step.checks) {
    const game = new Subject();
    try {
      await game.load();
      await check(game);
    } catch (error) {
      if (error instanceof Missing) return say(error.message);
      throw error;
    } finally {
      game.close();
    }
  }
  return "";
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} text
 */
function add(parent, tag, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

async function report() {
  const panel = Object.assign(add(document.body, "aside"), { id: "report", lang: LANGUAGE });
  add(panel, "h2", say("title"));
  const list = add(panel, "ol");
  list.setAttribute("aria-live", "polite");
  const items = STEPS.map((step) => add(list, "li", say(step.name)));
  for (const [index, item] of items.entries()) {
    const mark = add(item, "span", " …");
    const lack = await lackOf(STEPS[index]);
    mark.textContent = lack ? ` ${say("notYet")}` : " ✓";
    if (lack) add(item, "p", lack);
    item.dataset.verdict = lack ? "failed" : "passed";
    if (lack) break;
  }
}

if (!frameElement) await report();
