// One open level editor, as an author sees and works it.
import assert from "node:assert/strict";

export class Editor {
  static async open(visit, query = "") {
    const editor = new Editor(await visit(`editor${query && `?${query}`}`));
    await editor.grid.waitFor();
    return editor;
  }

  constructor(game) {
    this.game = game;
    this.page = game.page;
    this.field = this.page.getByLabel("Level text");
    this.grid = this.page.locator("[role=grid]");
  }

  text() {
    return this.field.inputValue();
  }

  cell(column, row) {
    return this.grid.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(column);
  }

  /** The grid, as rows of marks. */
  drawing() {
    return this.grid.evaluate((grid) =>
      [...grid.querySelectorAll("[role=row]")].map((row) =>
        [...row.querySelectorAll("[role=gridcell]")].map((cell) => cell.dataset.mark).join(""),
      ),
    );
  }

  /** Asserts that the grid and the text both show `rows`. */
  async expect(rows) {
    assert.deepEqual(await this.drawing(), rows);
    assert.equal((await this.text()).trim(), rows.join("\n"));
  }

  async centre(column, row) {
    const { x, y, width, height } = await this.cell(column, row).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Drags the mouse from one `[column, row]` to another, in a single jump. */
  async paint(brush, from, to = from) {
    await this.game.click(brush);
    await this.grid.scrollIntoViewIfNeeded();
    const [start, end] = [await this.centre(...from), await this.centre(...to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }

  async resize(side, cells) {
    await this.page.getByLabel(side).fill(String(cells));
    await this.page.getByLabel(side).blur();
  }

  openFile(buffer) {
    return this.page.getByLabel("Open a file").setInputFiles({ name: "level.txt", mimeType: "text/plain", buffer });
  }

  /** Files are read in the background. */
  waitForText(part) {
    return this.page.waitForFunction((part) => document.querySelector("textarea").value.includes(part), part);
  }
}
