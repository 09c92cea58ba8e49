// Checks the steps in order, and stops at the first that is not done.
import { Missing, Subject } from "./subject.js";
import { LANGUAGE, say } from "./words/index.js";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {((game: Subject) => Promise<void>)[]} checks Each gets a new game.
 * @property {boolean} [isOptional] The steps after it are checked even if it is not done.
 */

/**
 * What the first of these checks to fail finds missing, or nothing.
 * @param {Step["checks"]} checks
 */
async function lackOf(checks) {
  for (const check of checks) {
    const game = new Subject();
    try {
      await game.load();
      await check(game);
    } catch (error) {
      if (error instanceof Missing) return error;
      throw error;
    } finally {
      game.close();
    }
  }
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} text
 */
function add(parent, tag, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

/**
 * @param {Element} parent
 * @param {Missing} lack
 */
function explain(parent, { message, panic, readOnce }) {
  const box = Object.assign(add(parent, "div"), { className: "lack" });
  if (readOnce.length) add(box, "p", say("readOnce").replace("{lines}", readOnce.join(", ")));
  add(box, "p", say(message));
  if (panic) add(box, "pre", panic);
}

/** @param {Step[]} steps */
export async function report(steps) {
  // The hidden frames load this same page.
  if (frameElement) return;
  const panel = Object.assign(add(document.body, "aside"), { id: "report", lang: LANGUAGE });
  panel.setAttribute("aria-live", "polite");
  add(panel, "h2", say("title"));
  // A game that does not start would fail the first step, whichever step broke it.
  const broken = await lackOf([async () => {}]);
  if (broken) {
    const notice = add(panel, "div", say("doesNotStart"));
    explain(notice, broken);
    notice.dataset.verdict = "broken";
    return;
  }
  const list = add(panel, "ol");
  const items = steps.map((step) => add(list, "li", say(step.name)));
  for (const [index, { checks, isOptional }] of steps.entries()) {
    const mark = add(items[index], "span", " …");
    const lack = await lackOf(checks);
    const verdict = lack ? "failed" : checks.length ? "passed" : "unchecked";
    mark.textContent = ` ${say(verdict)}`;
    if (lack) explain(items[index], lack);
    items[index].dataset.verdict = verdict;
    if (lack && !isOptional) break;
  }
}
