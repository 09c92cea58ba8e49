// Runs the program of the course that the hash names. Some hosts drop a query when they redirect.
import init, { runProgram } from "./page.js";

const name = location.hash.slice(1);
if (name === "mines") document.querySelector("link[rel=stylesheet]")?.setAttribute("href", "course/mines.css");
await init();
await runProgram(name);
document.querySelector("progress")?.remove();
