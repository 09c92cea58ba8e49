// One open replay viewer, as a spectator sees and works it.
import { Game } from "./game.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export class Viewer extends Game {
  static async open(visit, code) {
    return Viewer.on((await visit(`replay/${code}`)).page);
  }

  /** Waits for the viewer in a tab that is on its way there. */
  static async on(page) {
    const viewer = new Viewer(page);
    await viewer.slider.waitFor();
    return viewer;
  }

  constructor(page) {
    super(page);
    this.slider = page.getByRole("slider", { name: "Position" });
  }

  async tick() {
    return Number(await this.slider.inputValue());
  }

  async ticks() {
    return Number(await this.slider.getAttribute("max"));
  }

  seek(tick) {
    return this.slider.fill(String(tick));
  }
}

export const link = ({ page }, name) => page.getByRole("link", { name, exact: true });

/** What is the same wherever a game is shown: its board and score. */
export async function position(game) {
  const { size, score, head, food, body, walls } = await game.read();
  return { size, score, head, food, body, walls };
}

/** The link to a replay or a level. From an end card, that is by way of Watch. */
export async function copiedLink(game) {
  if (await game.page.locator("[data-result]").count()) await link(game, "Watch").click();
  await game.click("Copy link");
  return game.page.evaluate(() => navigator.clipboard.readText());
}

/** Presses "Save file", and returns the file's path. */
export async function savedFile(game) {
  const download = game.page.waitForEvent("download");
  await game.click("Save file");
  return (await download).path();
}
