// Gives each test file one browser and one server, and each test a new visitor.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchShell } from "../../../scripts/chromium.js";
import { serve } from "../../../scripts/site.js";
import { Game } from "./game.js";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** The option for a test of what only `make dist` does. The unoptimised site passes over those. */
export const RELEASE_ONLY = { skip: Boolean(process.env.GAMEBOX_QUICK) && "needs the release build" };

/** An `init` for a visitor who saves data, so that the page fetches nothing during play. */
export const saveData = () => Object.defineProperty(navigator.connection, "saveData", { value: true });

/** Chromium refuses a new site, and the offer of the saves file would then join every long test. */
function grantPersistence() {
  // A new tab's blank page has no manager.
  if (navigator.storage) navigator.storage.persist = async () => true;
}

let browser, sharedSite;
before(async () => {
  sharedSite = await serve();
  browser = await launchShell();
});
after(async () => {
  sharedSite?.close();
  await browser?.close();
});

/**
 * Declares a test that fails on any page error, missing file, native dialog or request to another
 * host. `body` gets `{ open, visit, another, context, site, t }`; `open(query)` loads the game in a new tab,
 * and `visit(route)` any page, without waiting for it. `another(options)` gives the `visit` of another
 * person's browser.
 *
 * Time stands still until `game.wait`. The options, besides Playwright's for a context:
 * - `skip`: why not to run it
 * - `realClock`: leave time alone
 * - `init`: a function to run in each page before its own scripts
 * - `types`: MIME types for the server to send; any value gives the test a server of its own
 * - `host`: starts a server for this test alone, in place of the static one
 * - `expectedStatus`: the 4xx and 5xx statuses that the test provokes
 * - `expectedErrors`: a pattern for the page errors that the test provokes
 */
export function scenario(name, options, body) {
  if (!process.env.GAMEBOX_ONLY_MARKED) declare(name, options, body);
}

/** Marks a scenario for `make test`. Each page has at least one, which plays it with real keys or touches. */
scenario.quick = declare;

function declare(name, options, body) {
  if (!body) return declare(name, {}, options);
  const { skip, realClock, init, types, host, expectedStatus, expectedErrors, ...contextOptions } = options;
  return test(name, { skip, timeout: 240_000 }, async (t) => {
    const site = host ? await host() : types ? await serve(types) : sharedSite;
    const [contexts, faults] = [[], []];
    t.after(async () => {
      for (const context of contexts) await context.close();
      if (site !== sharedSite) await site.close();
    });

    async function newContext(more) {
      const context = await browser.newContext({ viewport: { width: 800, height: 600 }, serviceWorkers: "block", locale: "en-US", ...contextOptions, ...more });
      contexts.push(context);
      context.setDefaultTimeout(15_000);
      await watchForFaults(context, faults, site.url, expectedErrors, expectedStatus);
      if (!realClock) {
        await context.clock.install({ time: "2030-01-01T00:00:00Z" });
        await context.clock.pauseAt("2030-01-01T12:00:00Z");
      }
      await context.addInitScript(grantPersistence);
      if (init) await context.addInitScript(init);
      return context;
    }
    const context = await newContext();

    async function open(query = "", { loaded = true } = {}) {
      const game = new Game(await context.newPage());
      await game.page.goto(site.url + (query && `#/?${query}`), { waitUntil: "commit" });
      if (loaded) await game.root.waitFor();
      return game;
    }

    const visitIn = (context) => async (route) => {
      const game = new Game(await context.newPage());
      await game.page.goto(`${site.url}#/${route}`, { waitUntil: "commit" });
      return game;
    };
    const another = async (more) => visitIn(await newContext(more));

    try {
      await body({ open, visit: visitIn(context), another, context, site, t });
    } finally {
      // A page error explains more than the assertion that it made fail.
      assert.deepEqual(faults, []);
    }
  });
}

async function watchForFaults(context, faults, siteUrl, expectedErrors, expectedStatus = []) {
  context.on("weberror", (event) => {
    if (!expectedErrors?.test(String(event.error()))) faults.push(`page error: ${event.error().stack}`);
  });
  context.on("dialog", (dialog) => {
    faults.push(`native dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on("response", (response) => {
    const status = response.status();
    if (status >= 400 && !expectedStatus.includes(status)) faults.push(`${status}: ${response.url()}`);
  });
  await context.route(
    (url) => url.origin !== new URL(siteUrl).origin,
    (route) => {
      faults.push(`request to another host: ${route.request().url()}`);
      return route.abort();
    },
  );
}
