// Makes the mistakes that learners make, and holds the check to the right step and to advice that is true of them.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { check, program } from "./learner.js";

const HOOK = /^ *std::panic::set_hook.*$/m;
const KEPT_TIMER = "StoredValue::new_local(Interval::new(TICK_MS, move || game.tick()))";

// The program, the step that is blamed, what the learner is told, and then each piece with what they wrote instead.
const MISTAKES = {
  "a semicolon after a component's view": [1, 1, /no semicolon/, "</table> }", "</table> };"],
  "a row too few": [1, 1, /10 rows/, "rows = (0..", "rows = (1.."],
  "a value in place of a closure": [2, 2, /^Look first at src\/main\.rs:\d+\. A signal is read there/, "{message}", "{message()}"],
  "a button that writes nothing": [2, 2, /^Start does not change.*must write the state/, "self.state.set(State::Running)", "self.state.get()"],
  "food inside a cell": [3, 3, /must return the cell itself/, '<td class="food"></td>', '<td><p class="food"></p></td>'],
  "cells numbered by their column": [3, 3, /No cell has the class food/, "row * SIZE..(row + 1) * SIZE", "0..SIZE"],
  "a panic as the game starts": [5, 0, /no step can be checked.*panicked at src\/main\.rs:\d+.*index out of bounds/s, "    let message", "    let _ = vec![0][TICK_MS as usize];\n    let message"],
  "a head that is not a node": [4, 4, /lacks the class node/, 'class="node"', "class:node=!is_head"],
  "a class without a closure": [5, 5, /^Look first at src\/main\.rs:\d+.*outside any closure/, "move || cell_view(cell)", "cell_view(cell)", "let rows = move || ", "let rows = "],
  "cells that read without tracking": [5, 5, /^A timer runs.*get or read/, "snake.read()", "snake.read_untracked()"],
  "a tick that moves a copy": [5, 5, /^A timer runs.*only a copy/, "self.snake.write()", "self.snake.get_untracked()"],
  "a timer that is dropped": [5, 5, /^No timer.*dropped/, KEPT_TIMER, "Interval::new(TICK_MS, move || game.tick())"],
  "a timer for each press of Start": [5, 5, /second timer/, KEPT_TIMER, "", "self.state.set(", "Interval::new(TICK_MS, move || self.tick()).forget(); self.state.set("],
  "a tail that stays": [5, 5, /removes the tail/, "snake.pop_back();", ""],
  "play in a hidden tab": [5, 5, /hidden/, " || document().hidden()", ""],
  "an edge that is one too far": [5, 5, /past the right edge/, "column < self.size", "column <= self.size"],
  "a signal read while it is written": [5, 5, /still held.*defined at src\/main\.rs/s, "snake[0], RIGHT", "self.snake.get_untracked()[0], RIGHT"],
  "a panic with no hook": [5, 5, /no message.*set_hook/, HOOK, "", "snake[0], RIGHT", "snake[3], RIGHT"],
  "a tick that ignores the heading": [6, 6, /direction that tick uses/, "snake[0], heading", "snake[0], RIGHT"],
  "a step above the top row": [6, 6, /panicked at src\/main\.rs/, "(cell / self.size).checked_add_signed(down)?", "(cell / self.size).strict_add_signed(down)"],
  "up and down exchanged": [6, 6, /Rows count downwards/, "UP: Direction = (0, -1)", "UP: Direction = (0, 1)"],
  "the opposite key": [6, 6, /neck/, "turn != (-last.0, -last.1)", "turn != last"],
  "letters in place of keys": [6, 6, /every keyboard/, "event.code()", "event.key()"],
  "a turn compared with the heading": [7, 7, /last turn that is waiting/, "turns.back().copied().unwrap_or(self.heading.get_untracked())", "self.heading.get_untracked()"],
  "a queue that takes a held key": [7, 7, /repeated key/, "turn != last && ", ""],
  "a panic at the first meal": [8, 8, /panicked at src\/main\.rs.*index out of bounds/s, "random as usize % free.len()", "random as usize + free.len()"],
  "food that is never moved": [8, 8, /still on its old cell/, "self.food.set(board.free_cell(&snake));", "board.free_cell(&snake);"],
  "food on any cell": [8, 8, /landed on the snake/, "!snake.contains(cell)", "*cell != snake[0]"],
  "food that is drawn over the snake, on any cell": [8, 8, /landed on the snake/, "!snake.contains(cell)", "*cell != snake[0]", "node == cell)", "node == cell && food.get() != Some(cell))"],
  "a score that is worked out once": [8, 8, /^Look first at.*still shows 0/s, '"Score: " {score}', '"Score: " {score.get()}'],
  "a heading that outlives the game": [9, 9, /put back the state, the heading/, "self.heading.set(RIGHT);", ""],
  "turns that outlive the game": [9, 9, /heading and the turns/, "self.turns.set(VecDeque::new());", ""],
  "a card that always shows": [9, 9, /card shows while/, "State::Over | State::Won)", "State::Over | State::Running)"],
  "a tail that kills": [9, 9, /tail is leaving/, " || snake.back() == Some(cell)", ""],
  "drawing until a cell is free": [9, 9, /never stops/, "        let random =", "        while free.is_empty() { getrandom::u32().unwrap(); }\n        let random ="],
  "rules that ask for their own random numbers": [10, 10, /still names.*getrandom/, "free[random % ", "free[(random | getrandom::u32().unwrap() as usize) % "],
  "a best that is never loaded": [11, 11, /after a reload/, "storage::load_best().unwrap_or(0)", "0"],
  "a save that is trusted": [11, 11, /not a number.*panicked at src\/storage\.rs/s, ".parse().ok()", ".parse().map(Some).unwrap()"],
  "a 100 that is left in the rules": [12, 12, /a 100 that is left/, "self.size.pow(2)", "100"],
  "a pad that works during a pause": ["challenges", 14, /during the pause/, /(steer\(&mut self, turn: Direction\) \{\s+if) self.state != State::Running/, "$1 false"],
  "a choice that a new size loses": ["challenges", 15, /change of size/, "Board { size, ..", "Board { size, wraps: false, .."],
  "one food on the other": ["challenges", 16, /neither the snake nor the other/, " && !self.food.contains(cell)", ""],
  "a mine under the first click": ["mines", 2, /must be safe/, "(0..CELLS).filter(|&other| other != cell)", "(cell..cell + MINES)"],
  "neighbours across the edge": ["mines", 4, /fewer neighbours/, "rows_apart.max(columns_apart) == 1", "[1, 8, 9, 10].contains(&cell.abs_diff(other))"],
  "an eleventh flag": ["mines", 6, /subtract with overflow/, "MINES as isize - self.flags.len() as isize", "(MINES - self.flags.len()) as isize"],
  "an opening that spreads over flags": ["mines", 6, /neighbour that has a flag/, " && !self.flags.contains(&cell)", ""],
  "a forgotten timer": ["mines", 9, /already been disposed/, "StoredValue::new_local(Interval", "std::mem::forget(Interval"],
};

for (const [mistake, [name, blamed, advice, ...changes]] of Object.entries(MISTAKES)) {
  test(`the check names ${mistake}`, async (t) => {
    const files = program(name);
    while (changes.length) {
      const [right, wrong] = changes.splice(0, 2);
      const file = Object.keys(files).find((file) => files[file].replace(right, wrong) !== files[file]);
      files[file] = files[file].replace(right, wrong);
    }
    const { failed, lack } = await check(t, files, { isMines: name === "mines" });
    assert.match(lack, advice);
    assert.equal(failed[0], blamed);
  });
}

test("all advice has its words, and no words are left over", () => {
  const read = (folder) => readdirSync(folder).filter((name) => name.endsWith(".js")).map((name) => readFileSync(`${folder}/${name}`, "utf8")).join("\n");
  const checks = read("learn/course/project/check");
  const names = [...read("learn/course/project/check/words").matchAll(/^ {2}(\w+): \[/gm)].map(([, name]) => name);
  const used = [...checks.matchAll(/(?:(?:expect\w*|click)\(.*, |Missing\(|name: )"(\w+)"[),]/g)].map(([, name]) => name);
  assert.deepEqual(used.filter((name) => !names.includes(name)), []);
  assert.deepEqual(names.filter((name, index) => !checks.includes(`"${name}"`) || names.indexOf(name) !== index), []);
});
