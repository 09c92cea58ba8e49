// The Hexo plugin: the tag {% gamebox %}, the embed's files, and the script that loads them.
// Hexo runs this with `hexo` in scope. Anywhere else in Node.js, as when a page is rendered on a
// server, it does nothing.
const { readFileSync, readdirSync } = require("node:fs");
const { join } = require("node:path");

/** Where the files go, below the blog's root. */
const FOLDER = "gamebox";

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&<>"'`{}]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * An argument as an attribute, unless a browser would run it or style the page with it.
 * @param {string} argument
 */
function attribute(argument) {
  const [, name, value] = /^(?!on|style=)([a-z][a-z-]*)=(.*)$/is.exec(argument) ?? [];
  return name && ` ${name}="${escaped(value)}"`;
}

/**
 * @this {{ source?: string }} The post.
 * @param {string[]} words
 */
function tag(words) {
  for (const word of words.filter((word) => !attribute(word))) {
    hexo.log.warn("%s: {% gamebox %} left out %j; expected an option such as size=20x20", this.source, word);
  }
  return `<game-box${words.map(attribute).join("")}></game-box>`;
}

/**
 * The names in one of the package's folders, without the hidden files that macOS leaves about.
 * @param {string} folder
 */
function namesIn(folder) {
  return readdirSync(join(__dirname, folder)).filter((name) => !name.startsWith("."));
}

function files() {
  const [version] = namesIn("assets");
  const assets = namesIn(`assets/${version}`).map((name) => `assets/${version}/${name}`);
  return ["embed.js", ...assets].map((name) => ({ path: `${FOLDER}/${name}`, data: readFileSync(join(__dirname, name)) }));
}

if (typeof hexo !== "undefined") {
  hexo.extend.tag.register("gamebox", tag);
  hexo.extend.generator.register("gamebox", files);
  // On every page, since PJAX runs no script of a page that it swaps in.
  hexo.extend.injector.register("head_end", `<script type="module" src="${escaped(hexo.config.root)}${FOLDER}/embed.js"></script>`);
}
