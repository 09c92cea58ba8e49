// Usage: check.js FOLDER [STEP]
// Says which steps of the course the crate in FOLDER has done, and what the next one lacks.
import { STEPS } from "../learn/course/project/check/steps.js";
import { Refusal, serveAttempt, verdicts } from "./attempt.js";
import { launch } from "./chromium.js";

/** With no step named, the check is of the starter's. */
const STARTER_STEPS = 9;
/** @type {Record<string, string>} */
const MARKS = { passed: "✓", failed: "✗", unchecked: "–" };

const [folder, step] = process.argv.slice(2);
const last = Number(step || STARTER_STEPS);
if (!folder || !STEPS[last - 1]) {
  console.error(`STEP is a number from 1 to ${STEPS.length}, as in: make check STEP=3 FOLDER=../snake`);
  process.exit(2);
}

let site, browser;
try {
  console.error(`Building ${folder}. The first time takes a minute or two.`);
  site = await serveAttempt(folder);
  browser = await launch();
  const page = await browser.newPage({ locale: Intl.DateTimeFormat().resolvedOptions().locale });
  await page.goto(site.url, { waitUntil: "commit" });
  for await (const { number, name, verdict, lack } of verdicts(page, STEPS, last)) {
    console.log(`${MARKS[verdict]} ${number}. ${name}${lack && `\n${lack.replace(/^/gm, "  ")}`}`);
    // Challenges are done in any order.
    if (lack && (number === last || !STEPS[number - 1].isOptional)) process.exitCode = 1;
  }
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
} finally {
  site?.close();
  await browser?.close();
}
