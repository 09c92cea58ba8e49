// A paused game can be studied: its card hides no cell.
import assert from "node:assert/strict";
import { PHONE, scenario } from "./support/harness.js";

const SCREENS = { phone: [[320, 568], [360, 640], [568, 320]], desktop: [[1280, 800], [800, 600], [400, 700]] };

for (const [device, screens] of Object.entries(SCREENS)) {
  scenario(`the pause card is clear of the board on a ${device}`, { ...(device === "phone" && PHONE), locale: "es", reducedMotion: "reduce" }, async ({ open }) => {
    const game = await open();
    for (const [route, landmark] of [["?foods=5", ".board"], ["journey/8", ".trail"], ["duel?rival=easy", ".rivals"]]) {
      await game.follow(route, landmark);
      await game.press("Space", "KeyP");
      await game.page.locator("[data-state=paused]").waitFor();
      for (const [width, height] of screens) {
        await game.page.setViewportSize({ width, height });
        const [card, board] = [await game.card.boundingBox(), await game.page.locator(".board").boundingBox()];
        assert.ok(card.y >= board.y + board.height || card.x >= board.x + board.width, `${route} at ${width}×${height}`);
      }
    }
  });
}
