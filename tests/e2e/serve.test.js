// The site as `gamebox serve` sends it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { Editor } from "./support/editor.js";
import { SMALL } from "./support/game.js";
import { RELEASE_ONLY, scenario } from "./support/harness.js";
import { Lesson } from "./support/lessons.js";
import { DIST, startServer } from "./support/server.js";

const file = (name) => readFileSync(join(DIST, name));
const [ASSETS] = String(file("index.html")).match(/assets\/\w+/);
const WASM = `${ASSETS}/page_bg.wasm`;

let server;
before(async () => (server = await startServer()));
after(() => server?.close());

/** Unlike `fetch`, this adds no header, tidies no path and decodes nothing. */
async function ask(path, headers = {}, method = "GET") {
  const [answer] = await once(request(server.url, { path: `/${path}`, headers, method }).end(), "response");
  return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
}

test("each file has its type, and only fingerprinted ones are kept for good", RELEASE_ONLY, async () => {
  const forGood = "public, max-age=31536000, immutable";
  for (const [path, type, caching] of [
    ["", "text/html; charset=utf-8", "no-cache"],
    ["icon.svg", "image/svg+xml", "no-cache"],
    ["levels/01-meadow.txt", "text/plain; charset=utf-8", "no-cache"],
    [`${ASSETS}/boot.js`, "text/javascript; charset=utf-8", forGood],
    [WASM, "application/wasm", forGood],
  ]) {
    const { headers, body } = await ask(path);
    assert.deepEqual([headers["content-type"], headers["cache-control"]], [type, caching]);
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.equal(headers["access-control-allow-origin"], "*");
    assert.ok(body.equals(file(path || "index.html")), path);
  }
});

test("a file comes in the best encoding that the client takes", RELEASE_ONLY, async () => {
  const decoders = { br: brotliDecompressSync, gzip: gunzipSync };
  for (const [accepted, encoding] of [
    ["gzip, deflate, br", "br"],
    ["GZIP", "gzip"],
    ["br;q=0, gzip", "gzip"],
    ["br; q=0.2, gzip;q=0.8", "gzip"],
    ["br;q=0.0, gzip;q=0", undefined],
    ["identity", undefined],
    [";;,br;q=much", undefined],
  ]) {
    const { headers, body } = await ask(WASM, { "accept-encoding": accepted });
    assert.equal(headers["content-encoding"], encoding, accepted);
    assert.deepEqual([headers.vary, headers["content-type"]], ["Accept-Encoding", "application/wasm"]);
    assert.ok((decoders[encoding]?.(body) ?? body).equals(file(WASM)), accepted);
  }
});

test("an unchanged file is not sent twice, and each encoding has a tag of its own", RELEASE_ONLY, async () => {
  const { etag } = (await ask("")).headers;
  for (const known of [etag, `"other", W/${etag}`]) {
    const { status, headers } = await ask("", { "if-none-match": known });
    assert.deepEqual([status, headers.etag, headers["cache-control"]], [304, etag, "no-cache"]);
  }
  assert.equal((await ask("", { "if-none-match": '"other"' })).status, 200);
  assert.equal((await ask("", { "if-none-match": etag, "accept-encoding": "br" })).status, 200);
});

test("HEAD gives a file's length, and other methods and unknown paths are refused", RELEASE_ONLY, async () => {
  assert.equal(Number((await ask(WASM, {}, "HEAD")).headers["content-length"]), file(WASM).length);
  const { status, headers } = await ask("", {}, "POST");
  assert.deepEqual([status, headers.allow], [405, "GET, HEAD"]);
  for (const path of ["missing.js", "levels", "levels/../index.html", "%ff"]) assert.equal((await ask(path)).status, 404, path);
});

function noteRefusals() {
  window.refused = [];
  addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
}

scenario("the site works under its policy, which stops inline scripts", { host: startServer, init: noteRefusals }, async ({ open, visit }) => {
  const game = await open(SMALL);
  await game.loseWith(1);
  const lesson = await Lesson.open(visit, "food");
  assert.ok(await lesson.answer(true));
  const editor = await Editor.open(visit);
  await editor.paint("Wall", [0, 0]);
  const [download] = await Promise.all([editor.page.waitForEvent("download"), editor.game.click("Download")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^x\./m);
  for (const { page } of [game, lesson, editor]) assert.deepEqual(await page.evaluate(() => window.refused), []);

  await game.page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  assert.equal(await game.page.evaluate(() => window.ran), undefined);
});
