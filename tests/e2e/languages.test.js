import assert from "node:assert/strict";
import { BEAT, SMALL, TICK } from "./support/game.js";
import { PHONE, scenario } from "./support/harness.js";
import { overflow } from "./support/lessons.js";

const WORDS = {
  en: { tag: "en", start: "Start", settings: "Settings", language: "Language", done: "Done" },
  es: { tag: "es", start: "Empezar", settings: "Ajustes", language: "Idioma", done: "Hecho" },
  zh: { tag: "zh-Hans", start: "开始", settings: "设置", language: "语言", done: "完成" },
};

async function speaks(game, language) {
  await game.button(WORDS[language].settings).waitFor();
  assert.equal(await game.page.locator("html").getAttribute("lang"), WORDS[language].tag);
}

/** Uses the switch in the settings, and leaves them closed. */
async function change(game, from, to) {
  await game.click(WORDS[from].settings);
  await game.page.getByRole("group", { name: WORDS[from].language }).locator(`[value=${to}]`).click();
  await game.page.locator(`dialog[aria-label="${WORDS[to].settings}"]`).waitFor({ state: "attached" });
  await game.press("Escape");
  await speaks(game, to);
}

for (const [locale, language] of Object.entries({ "es-MX": "es", "zh-CN": "zh", "fi-FI": "en" })) {
  scenario(`a browser set to ${locale} gets ${language}`, { locale }, async ({ open }) => {
    const game = await open();
    await speaks(game, language);
    await game.click(WORDS[language].start);
    await game.expect({ state: "running" });
  });
}

scenario("the address overrides the browser, and an unknown language gets a message", { locale: "es-MX" }, async ({ open }) => {
  const chinese = await open("lang=zh");
  await speaks(chinese, "zh");
  assert.equal(await chinese.page.title(), "GameBox：贪吃蛇");
  const unknown = await open("lang=xx");
  await speaks(unknown, "es");
  assert.match(await unknown.alerts(), /«xx» no vale como lang/);
});

scenario("the switch survives a reload, and the settings still work after it", async ({ open }) => {
  const game = await open();
  await change(game, "en", "zh");
  assert.equal(await game.page.title(), "GameBox：贪吃蛇");
  await change(game, "zh", "es");
  assert.equal(await game.page.locator("meta[name=description]").count(), 1);
  await game.click("Ajustes");
  await game.page.getByRole("group", { name: "Tamaño" }).getByLabel("6×6").check();
  await game.click("Hecho");
  await game.page.getByRole("dialog").waitFor({ state: "hidden" });
  await game.expect({ size: "6x6" });
  await game.reload();
  await speaks(game, "es");
});

scenario("a running game is paused by the switch, and plays on with one clock", async ({ open }) => {
  const game = await open("size=20x20&seed=7");
  await game.click("Start");
  await game.wait(BEAT + TICK);
  const before = await game.read();
  await change(game, "en", "es");
  await game.wait(10 * TICK);
  await game.expect({ ...before, state: "paused" });
  await game.click("Seguir");
  await game.wait(BEAT + 3 * TICK);
  const [column, row] = before.head.split(",").map(Number);
  await game.expect({ state: "running", head: `${column + 4},${row}` });
  await game.press("Space");
  await game.expect({ state: "paused" });
});

scenario("a new level is named in its maker's language", { locale: "es" }, async ({ visit }) => {
  const { page } = await visit("editor");
  assert.match(await page.getByLabel("Texto del nivel").inputValue(), /^name: Mi nivel\nxxxx/);
});

scenario("a level's mistake is explained in Spanish", { locale: "es" }, async ({ visit }) => {
  const { page } = await visit("editor");
  await page.getByLabel("Texto del nivel").fill(".....\n..p.?\n.....");
  await page.getByText("línea 2, columna 5: marca desconocida «?»").waitFor();
});

scenario("a lesson, its piece and its question are translated, and say by whom", { locale: "es" }, async ({ visit }) => {
  const { page } = await visit("learn/food");
  await page.locator(".quiz label:has([data-correct])").click();
  const shown = await page.locator("article").innerText();
  for (const words of [/necesita una celda libre/, /fn serve/, /De 100 semillas/, /Correcto\./, /modelo de lenguaje/]) assert.match(shown, words);
});

/** Runs in the page: the buttons whose words spill out of them or off the screen. */
function spilt() {
  const spills = (part) => {
    const { left, right } = part.getBoundingClientRect();
    return part.scrollWidth > part.clientWidth + 1 || left < 0 || right > innerWidth;
  };
  const shown = [...document.querySelectorAll("button, .button, select, .card h2, .sheet")].filter((part) => part.checkVisibility());
  return shown.filter(spills).map((part) => part.textContent);
}

for (const locale of ["es", "zh"]) {
  scenario(`${locale} fits a small phone`, { ...PHONE, viewport: { width: 320, height: 568 }, locale }, async ({ open, visit }) => {
    const fits = async ({ page }, where) => assert.deepEqual([await overflow(page), await page.evaluate(spilt)], [0, []], where);
    const game = await open(SMALL);
    await fits(game, "first page");
    await game.loseWith(1);
    await fits(game, "end card");
    await game.click(WORDS[locale].settings);
    await fits(game, "settings");
    for (const [route, landmark] of Object.entries({ editor: "[role=grid]", tiles: "[data-game]" })) {
      const other = await visit(route);
      await other.page.locator(landmark).waitFor();
      await fits(other, route);
    }
  });
}
