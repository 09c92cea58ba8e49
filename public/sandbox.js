// Starts a worker for each port that the page sends. src/browser/sandbox.rs is the other end.
//
// The workers are made in a sandboxed frame, which has an origin of its own, so the site's storage
// is closed to them. They inherit the policy of sandbox.html, so the network is too.
// That frame lies inside sandbox.html, because a sandboxed sandbox.html would be loaded without
// the service worker, and so not offline.

/**
 * The worker's whole program. It is sent as text, so it can use nothing else of this file.
 * Its first message from the port is the visitor's code, and each one after it is a game.
 */
function inWorker() {
  const [MOST_LINES, LONGEST_LINE] = [100, 200];
  // WebKit hides what an uncaught error says. It writes the line on the error instead, and counts
  // right only in a script that was imported.
  const ERRORS_HAVE_LINES = "line" in new Error();
  /**
   * Like JSON, but for all that JSON would drop or refuse.
   * @type {(value: unknown, around: unknown[]) => string}
   */
  const written = (value, around) => {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value !== "object" || value === null || [Error, Date, RegExp].some((kind) => value instanceof kind)) return String(value);
    if (around.includes(value)) return "[circular]";
    // Any other iterable might be used up by a look.
    const isList = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
    const entries = Object.entries(isList ? Array.from(/** @type {Iterable<unknown>} */ (value)) : value);
    let text = "";
    // It stops once the line is full, since a grid of cells that know their neighbours has no end.
    for (const [key, part] of entries) {
      if (text.length + around.length > LONGEST_LINE) break;
      text += `${text && ","}${isList ? "" : `${JSON.stringify(key)}:`}${written(part, [...around, value])}`;
    }
    return isList ? `[${text}]` : `{${text}}`;
  };
  const shown = (/** @type {unknown} */ value) => (typeof value === "string" ? value : written(value, []));
  // Half an emoji is not text, and the page would refuse the whole reply.
  const cut = (/** @type {string} */ text) => text.slice(0, LONGEST_LINE).replace(/\p{Surrogate}/gu, "");

  onmessage = ({ ports: [port] }) => {
    let lines = 0;
    const post = (/** @type {string} */ kind, text = "", line = 0) => port.postMessage(JSON.stringify({ kind, text: cut(text), line }));
    /** @type {typeof post} */
    const reply = (...parts) => {
      lines = 0;
      post(...parts);
    };
    // Each line goes at once, since the code may never come to its reply.
    for (const name of /** @type {const} */ (["log", "info", "debug", "dir", "table", "warn", "error"])) {
      const mark = ["warn", "error"].includes(name) ? `${name}: ` : "";
      console[name] = (/** @type {unknown[]} */ ...values) => lines++ < MOST_LINES && post("log", mark + values.map(shown).join(" "));
    }
    // Chromium and Firefox tell an error's line when it is left uncaught.
    addEventListener("error", (event) => {
      event.preventDefault();
      reply("error", event.message.replace(/^Uncaught /, ""), event.lineno);
    });
    /** @type {(work: (text: string) => void) => void} */
    const listen = (work) => {
      port.onmessage = ({ data }) => {
        if (!ERRORS_HAVE_LINES) return work(data);
        try {
          work(data);
        } catch (error) {
          reply("error", String(error), Object(error).line);
        }
      };
    };
    listen((code) => {
      const script = `${code}\n;self.found = typeof steer === "function" && steer`;
      if (ERRORS_HAVE_LINES) Object(self).importScripts(`data:text/javascript,${encodeURIComponent(script)}`);
      else (0, eval)(script);
      const steer = Object(self).found;
      listen((game) => reply("answer", shown(steer(JSON.parse(game)))));
      reply(steer ? "answer" : "no-steer");
    });
    reply("answer");
  };
}

/**
 * The sandboxed frame's whole program, which is sent as text too.
 * @param {string} address Of the worker's program.
 */
function inFrame(address) {
  /** @type {Worker | undefined} */
  let worker;
  addEventListener("message", (event) => {
    if (event.source !== parent) return;
    worker?.terminate();
    worker = new Worker(address);
    worker.postMessage(null, [...event.ports]);
  });
}

const addressOf = (/** @type {string} */ program) => `data:text/javascript,${encodeURIComponent(program)}`;

// By now the policy has been read, and this page's `load` still waits for the frame.
addEventListener("DOMContentLoaded", () => {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = `<script src="${addressOf(`(${inFrame})("${addressOf(`(${inWorker})()`)}")`)}"></script>`;
  document.body.append(frame);
  addEventListener("message", (event) => {
    if (event.source === parent) frame.contentWindow?.postMessage(null, "*", [...event.ports]);
  });
});
