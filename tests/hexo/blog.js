// Builds a Hexo blog from the very snippets in docs/embedding.md, and serves it on loopback.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { DIST } from "../e2e/support/server.js";

const MODULES = fileURLToPath(new URL("node_modules", import.meta.url));
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

// NexT would fetch these from a CDN.
const LIBRARIES = {
  pjax: ["@next-theme/pjax", "pjax.min.js"],
  fontawesome: ["@fortawesome/fontawesome-free", "css/all.min.css", "webfonts"],
  animate_css: ["animate.css", "animate.min.css"],
};

function sources() {
  const steps = read("../../docs/embedding.md").split("## Hexo")[1].replace(/^ {3}/gm, "");
  const [config, theme, head, tag] = [...steps.matchAll(/```\w+\n(.*?)```/gs)].map((match) => match[1]);
  const vendors = Object.entries(LIBRARIES).map(([key, [name, file]]) => `  ${key}: /lib/${name}/${file}\n`);
  return {
    "package.json": JSON.stringify({ hexo: { version: "" }, dependencies: JSON.parse(read("package.json")).dependencies }),
    "_config.yml": `title: A blog\nurl: http://127.0.0.1\ntheme: next\npermalink: :title/\n${config}`,
    "_config.next.yml": `${theme}vendors:\n${vendors.join("")}`,
    "source/_data/head.njk": head,
    "source/_posts/snake.md": `---\ntitle: Snake\ndate: 2020-01-02\n---\nHave a go.\n\n<!-- more -->\n\n${tag}`,
  };
}

export async function startBlog() {
  const folder = mkdtempSync(join(tmpdir(), "gamebox-hexo-"));
  for (const [name, text] of Object.entries(sources())) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  symlinkSync(MODULES, join(folder, "node_modules"));
  cpSync(DIST, join(folder, "source/games"), { recursive: true });
  const hexo = spawnSync(process.execPath, [join(MODULES, "hexo/bin/hexo"), "generate"], { cwd: folder, encoding: "utf8" });
  // Hexo reports some errors and still succeeds.
  assert.ok(hexo.status === 0 && !hexo.stderr.includes("ERROR"), hexo.stderr);
  for (const [name, ...paths] of Object.values(LIBRARIES)) {
    for (const path of paths) cpSync(join(MODULES, name, path), join(folder, "public/lib", name, path), { recursive: true });
  }
  const server = createServer(sirv(join(folder, "public")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
