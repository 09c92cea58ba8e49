// Runs the step of the course that the hash names. Some hosts drop a query when they redirect.
import init, { runStep } from "./page.js";

await init();
await runStep(Number(location.hash.slice(1)));
