// Builds a Hexo blog with NexT and PJAX, from the very snippets in docs/embedding.md.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { install, project, run, unpack, write } from "./outside.js";

export const HEXO = [process.execPath, "node_modules/hexo/bin/hexo"];

// NexT would fetch these from a CDN.
const LIBRARIES = {
  pjax: ["@next-theme/pjax", "pjax.min.js"],
  fontawesome: ["@fortawesome/fontawesome-free", "css/all.min.css", "webfonts"],
  animate_css: ["animate.css", "animate.min.css"],
};

function snippets(heading) {
  const [, section] = readFileSync("docs/embedding.md", "utf8").split(`## ${heading}\n`);
  return [...section.replace(/^ {3}/gm, "").matchAll(/```\w+\n(.*?)```/gs)].map((match) => match[1]);
}

export const post = (title, body, day = 2) => `---\ntitle: ${title}\ndate: 2020-01-0${day}\n---\nHave a go.\n\n<!-- more -->\n\n${body}`;

/** Returns the blog's folder, and what Hexo said. */
function generate(folder, root, { config = "", theme, tag, files }) {
  const vendors = Object.entries(LIBRARIES).map(([key, [name, file]]) => `  ${key}: /lib/${name}/${file}\n`);
  write(folder, {
    "_config.yml": `title: A blog\nurl: http://127.0.0.1${root}\ntheme: next\npermalink: :title/\n${config}`,
    "_config.next.yml": `${theme}vendors:\n${vendors.join("")}`,
    "source/_posts/snake.md": post("Snake", tag),
    ...files,
  });
  run(folder, "npm", "pkg", "set", "hexo.version=8.1.2");
  for (const [name, ...paths] of Object.values(LIBRARIES)) {
    for (const path of paths) cpSync(join(folder, "node_modules", name, path), join(folder, "source/lib", name, path), { recursive: true });
  }
  const said = run(folder, ...HEXO, "generate");
  // Hexo reports some errors and still succeeds.
  assert.doesNotMatch(said, /ERROR/);
  return { folder, said };
}

export function blogWithPlugin(root, files) {
  const folder = project("hexo");
  install(folder);
  // macOS leaves such files about, in archives and on shared drives.
  const assets = join(folder, "node_modules/hexo-gamebox/assets");
  const [version] = readdirSync(assets);
  write(assets, { [`._${version}`]: "", [`${version}/.DS_Store`]: "" });
  return generate(folder, root, { theme: "pjax: true\n", tag: snippets("Hexo")[1], files });
}

export function blogByHand() {
  const folder = project("hexo");
  unpack(/^gamebox-embed-/, join(folder, "source/games"));
  const [config, theme, head, tag] = snippets("Hexo, without the plugin");
  return generate(folder, "/", { config, theme, tag, files: { "source/_data/head.njk": head } });
}
