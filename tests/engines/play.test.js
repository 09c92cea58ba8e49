// A short play-through of the release build in the other two engines, through their own drivers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By, Key, until } from "selenium-webdriver";
import sharp from "sharp";
import { QUIET_PREFS } from "../../scripts/firefox.js";
import { serve } from "../../scripts/site.js";
import { makeCache, nosyBot } from "../e2e/support/bot.js";
import { freePort, startServer } from "../e2e/support/server.js";

const PATIENCE = 30_000;
const { FIREFOX, GECKODRIVER, WEBKITDRIVER } = process.env;
const ENGINES = {
  Firefox: [GECKODRIVER, { browserName: "firefox", "moz:firefoxOptions": { binary: FIREFOX, prefs: QUIET_PREFS } }],
  WebKit: [WEBKITDRIVER, { browserName: "MiniBrowser" }],
};

async function launch(t, program, capabilities) {
  const port = await freePort();
  const service = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${address}/status`).catch(() => false))) await sleep(100);
  const starting = new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities(capabilities).build();
  t.after(() => starting.quit().finally(() => service.kill()));
  return starting;
}

/** Runs in the page: how many thin dark lines a row of pixels near the top of an element crosses, in a picture of the page. */
async function linesAcross(png, element) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height }).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { left, top, width } = element.getBoundingClientRect();
  const greens = [...canvas.getImageData(left + 4, top + 8, width - 8, 1).data].filter((_, index) => index % 4 === 1);
  return greens.filter((green, x) => green + 15 < Math.min(greens[x - 2], greens[x + 2])).length;
}

/** How many pixels down the middle of a straight, blue snake are not blue, half way through a step to the right. */
async function gapsInTheSnake(browser) {
  await browser.executeScript(() => {
    for (const animation of document.querySelector("table.board").getAnimations({ subtree: true })) {
      animation.pause();
      animation.currentTime = animation.effect.getTiming().duration / 10;
    }
  });
  const [tail, head] = await Promise.all([".tail", ".head"].map((end) => browser.findElement(By.css(end)).getRect()));
  const line = { left: Math.round(tail.x), top: Math.round(tail.y + tail.height / 2), width: Math.round(head.x - tail.x - head.width / 2), height: 1 };
  const pixels = await sharp(Buffer.from(await browser.takeScreenshot(), "base64")).extract(line).removeAlpha().raw().toBuffer();
  return pixels.filter((blue, index) => index % 3 === 2 && blue < pixels[index - 1] + 50).length;
}

for (const [engine, [program, capabilities]] of Object.entries(ENGINES)) {
  test(`${engine} downloads the module once`, { timeout: 60_000 }, async (t) => {
    const asked = [];
    // The offline copy would ask this host, which lets nothing be cached, for it again.
    const site = await serve({}, undefined, { rule: (path) => (asked.push(path) && path.endsWith("/sw.js") ? { status: 404 } : undefined) });
    t.after(() => site.close());
    const browser = await launch(t, program, capabilities);
    await browser.get(site.url);
    await browser.wait(until.elementLocated(By.css("[data-game]")), PATIENCE);
    assert.equal(asked.filter((path) => path.endsWith(".wasm")).length, 1);
  });

  test(`${engine} plays Snake, a replay, Tiles, the editor, the daily, a room, a bot, the course and the game with no script`, { timeout: 240_000 }, async (t) => {
    const site = await startServer();
    t.after(() => site.close());
    const browser = await launch(t, program, capabilities);
    const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), PATIENCE, selector);
    const click = async (selector) => (await find(selector)).click();
    const text = async (selector) => (await find(selector)).getText();
    const press = (...keys) => browser.actions().sendKeys(...keys).perform();
    const hasLines = async (selector) => (await browser.executeScript(linesAcross, await browser.takeScreenshot(), await find(selector))) > 0;

    await browser.get(`${site.url}#/?size=4x4&speed=turn&seed=7&theme=plain&lang=en`);
    assert.ok((await (await find("table.board")).getRect()).width > 200);
    await browser.wait(() => hasLines(".board tr:nth-child(2)"), PATIENCE, "the plain theme has a grid");
    await click(".card .primary");
    const arrows = { U: Key.UP, D: Key.DOWN, L: Key.LEFT, R: Key.RIGHT };
    await press(...[..."RDLLLUUURRRDLLDRRR"].map((move) => arrows[move]));
    await find("[data-state=over]");
    const score = await text("[data-score]");
    assert.ok(Number(score) > 0);
    assert.equal(await text("[data-best]"), score);

    await (await find(".card .watch")).sendKeys(Key.ENTER);
    await click(".viewer .primary");
    await find(".viewer[data-state=over]");
    assert.equal(await text("[data-score]"), score);

    await browser.get(`${site.url}#/?size=6x6&speed=turn&seed=7&theme=light`);
    await click("button.settings");
    await click("#setting-colour-blue");
    await click("dialog[open] .done");
    await browser.executeScript(() => document.querySelector(".scene").style.setProperty("--tick", "100s"));
    await click(".card .primary");
    await press(Key.RIGHT);
    await find(".leading");
    assert.equal(await gapsInTheSnake(browser), 0);

    await browser.get(`${site.url}#/tiles?mode=zen&seed=7`);
    await browser.wait(() => hasLines(".track .row:nth-child(3)"), PATIENCE, "the tiles have a grid");
    await click(".cell.next");
    await browser.wait(async () => (await text("[data-score]")) === "1", PATIENCE);

    await browser.get(`${site.url}#/editor`);
    await browser.wait(() => hasLines(".canvas > :nth-child(3)"), PATIENCE, "the editor has a grid");
    await click("#square-2-2");
    await find("#square-2-2[data-mark=x]");

    await browser.get(`${site.url}#/daily`);
    await (await find("#daily-name")).sendKeys(engine, Key.ENTER);
    await click("[data-state=ready] .primary");
    await find(".coach");
    await press(Key.ARROW_RIGHT);
    await browser.wait(async () => !(await browser.findElements(By.css("[data-state=ready], .beat"))).length, PATIENCE);
    await press("p");
    await find(".card");
    if ((await browser.findElements(By.css("[data-state=paused]"))).length) {
      await (await find(".card .primary + button")).sendKeys(Key.ENTER, Key.ENTER);
    } else {
      await (await find(".card .primary")).sendKeys(Key.ENTER);
    }
    assert.equal(await text("[data-rank]"), "1");

    await browser.get(`${site.url}#/room`);
    await click("[data-game=duel] .card .primary");
    await browser.wait(async () => /^Waiting for/.test(await text(".card .primary")), PATIENCE, "the room has heard the player");

    await browser.get(`${site.url}#/bot`);
    await click(".bench .primary");
    await find(".seeds button:nth-child(20)");
    assert.ok(await browser.executeScript(makeCache));
    for (const [code, message] of [
      ["function steer() {\n  return (;\n}", /^Line 2: SyntaxError/],
      ["function steer(game) {\n\n  return game.a.b;\n}", /^Line 3: TypeError/],
      [nosyBot(`${site.url}icon.svg`), /open: \[\]/],
      ["function steer() { for (;;); }", /no answer in 2 seconds/],
    ]) {
      await browser.executeScript((box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input", { bubbles: true })), await find("#bot-code"), code);
      await click(".bench .primary");
      assert.match(await text(".bench .complaint"), message);
    }

    await browser.get(`${site.url}#/build/9`);
    await browser.switchTo().frame(await find(".running iframe"));
    await click("button");
    await browser.wait(async () => (await text("[role=status]")) === "Game over", PATIENCE);
    await browser.switchTo().defaultContent();

    await browser.get(`${site.url}css-snake.html`);
    for (let tap = 0; tap < 3; tap++) await click(":checked + p > .key.right");
    assert.equal(await text(".verdict"), "You hit the wall");
  });
}
