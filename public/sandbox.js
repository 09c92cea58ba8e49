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
  /** @type {(key: string, part: unknown) => unknown} */
  const listed = (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part);
  const shown = (/** @type {unknown} */ value) => (typeof value === "object" ? JSON.stringify(value, listed) : String(value));
  // Half an emoji is not text, and the page would refuse the whole reply.
  const cut = (/** @type {string} */ text) => text.slice(0, LONGEST_LINE).replace(/\p{Surrogate}/gu, "");

  onmessage = ({ ports: [port] }) => {
    /** @type {string[]} */
    const log = [];
    console.log = (...values) => {
      if (log.length < MOST_LINES) log.push(cut(values.map(shown).join(" ")));
    };
    const reply = (/** @type {string} */ kind, text = "", line = 0) => {
      port.postMessage(JSON.stringify({ kind, text: cut(text), line, log: log.splice(0) }));
    };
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
