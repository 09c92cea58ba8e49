// Stand-ins for static hosts, each with the habits of a real one.
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST, serve } from "../../../scripts/site.js";

const BASE = "/games/";
const [OLD] = readdirSync(join(DIST, "assets"));
const NEW = "0123456789abcdef";

const withRule = (rule, read) => serve({}, read, { base: BASE, rule });
const redirect = (location) => ({ status: 308, headers: { location } });

/** `x.html` is redirected to `x`, and the query is lost on the way. */
function withoutEndings(path) {
  if (path.endsWith(".html")) return redirect(path.replace(/(index)?\.html$/, ""));
  if (/\/[^./]+$/.test(path)) return { file: `${path.slice(BASE.length)}.html` };
}

/** As Cloudflare Pages. */
export const noEndings = () => withRule(withoutEndings);

/** As `npx serve`, and as Vercel, which can even redirect `/games/` to `/games`. */
export const noSlash = () => withRule((path) => ({ "/games": { file: "index.html" }, [BASE]: redirect("/games") })[path] ?? withoutEndings(path));

/** As itch.io, which shows the site in a frame of the page `/game`, and refuses all but a file. */
export function inFrame(sandbox) {
  const frame = `<link rel="icon" href="data:,"><iframe sandbox="${sandbox}" src="${BASE}index.html" width="700" height="560"></iframe>`;
  const rule = (path) => {
    if (path === "/game") return { file: "frame.html" };
    return /\.\w+$/.test(path) ? { headers: { "access-control-allow-origin": "*" } } : { status: 403 };
  };
  return withRule(rule, async (name) => (name === "frame.html" ? Buffer.from(frame) : readFile(join(DIST, name))));
}

/** As GitHub Pages, whose every file may be cached for ten minutes. `update` renames the assets' folder. */
export async function longCache() {
  let folder = OLD;
  const read = async (name) => {
    if (name === "post.html") return Buffer.from('<link rel="icon" href="data:,"><script type="module" src="embed.js"></script>');
    if (name.startsWith("assets/") && !name.includes(folder)) throw new Error(`no ${name}`);
    const file = await readFile(join(DIST, name.replace(folder, OLD)));
    return name === "embed.js" ? Buffer.from(String(file).replaceAll(OLD, folder)) : file;
  };
  const site = await withRule(() => ({ headers: { "cache-control": "max-age=600" } }), read);
  return { ...site, update: () => (folder = NEW) };
}
