// The journey's stages, from their files.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../public/journey/", import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER), "utf8");

export const STAGES = readdirSync(FOLDER).filter((name) => name.endsWith(".txt")).sort().map((name, place) => {
  const setting = (key) => read(name).match(new RegExp(`^${key}: (.*)`, "m"))[1];
  return {
    route: `journey/${place + 1}`,
    title: `${place + 1}. ${setting("name")}`,
    goal: Number(setting("goal")),
    par: setting("par").split(" ").map(Number),
    hint: read(name.replace(".txt", ".moves")).trim(),
  };
});

/** Opens a stage, counted from 1, to be played a step at a time. */
export async function enter(game, number) {
  const stage = STAGES[number - 1];
  await game.follow(`${stage.route}?speed=turn`, `.title span:text-is("${stage.title}")`);
  return stage;
}

export async function win(game, number) {
  await game.steer((await enter(game, number)).hint);
  await game.expect({ state: "won" });
}
