// The page of saves, and the files that releases have left.
import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url));

/** A file of saves that holds these values, by their keys after `gamebox.`. */
export function savesFile(values) {
  return Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(values).map(([name, value]) => [`gamebox.${name}`, `1:${value}`]))));
}

/** Opens a file on the page of saves, and waits for `answer`. */
export async function importFile({ page }, buffer, answer) {
  await page.locator("main [type=file]").setInputFiles({ name: "saves.json", mimeType: "application/json", buffer });
  await page.getByText(answer).waitFor();
}
