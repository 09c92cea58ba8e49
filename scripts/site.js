// Serves the built site on loopback, under a sub-path, as a plain static host would.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = process.env.GAMEBOX_DIST ?? fileURLToPath(new URL("../dist", import.meta.url));
const BASE = "/some/sub-path/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

/** @param {string} name */
const fromDist = (name) => readFile(join(DIST, name));

/**
 * @typedef {object} Site
 * @property {string} url The first page's address.
 * @property {Map<string, Buffer>} served Each file sent so far, by name.
 * @property {() => void} close
 */

/**
 * A host's own rule: it gives the answer to a path, or nothing to let the file be served.
 * @typedef {(path: string) => { status?: number, headers?: Record<string, string>, file?: string } | undefined} Rule
 */

/**
 * @param {Record<string, string>} [types] MIME types to send instead of the right ones, by extension.
 * @param {(name: string) => Promise<Buffer>} [read] Gives a file, or rejects if there is none.
 * @param {{ base?: string, rule?: Rule }} [host]
 * @returns {Promise<Site>}
 */
export async function serve(types = {}, read = fromDist, { base = BASE, rule } = {}) {
  if (read === fromDist && !existsSync(join(DIST, "index.html"))) throw new Error(`No site in ${DIST}: run make dist.`);
  /** @type {Site["served"]} */
  const served = new Map();
  const server = createServer(async (request, response) => {
    // Parsing as a URL removes `..`, so no name leaves the folder.
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const { status, headers, file } = rule?.(pathname) ?? {};
    if (status) return response.writeHead(status, headers).end();
    const name = file ?? pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    const body = Boolean(file ?? pathname.startsWith(base)) && (await read(name).catch(() => false));
    if (typeof body === "boolean") return response.writeHead(404).end();
    served.set(name, body);
    const type = types[extname(name)] ?? TYPES[extname(name)] ?? "application/octet-stream";
    return response.writeHead(200, { "content-type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${base}`,
    served,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
