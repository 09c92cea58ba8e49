//! The piece in which the reader takes props away from `<GameBox>`, and gives them back.

use leptos::prelude::*;

use super::demo::{DemoControls, demo_game};
use super::parts::{fault, figure, finding};
use super::piece::{Challenge, Piece};
use crate::components::{GameBox, ReadCells, Signals};
use crate::pages::learn::task::Task;
use crate::rules::snake::Size;
use crate::text::{self, fill, say};

const NEEDED: [&str; 2] = ["size", "board"];
const OPTIONAL: [&str; 2] = ["food", "snake"];

pub const TREE: Piece = Piece {
    fields: &[(text::THE_TREE, "<GameBox\n    size\n    board\n    food\n    snake\n/>")],
    run: |inputs| {
        let [has_food, has_snake] = read_props(&inputs[0])?;
        let (size, live) = (Size::CLASSIC, demo_game(Size::CLASSIC));
        let Signals { board, food, snake } = live.signals.core;
        // A prop that is left out gets its default.
        let food = if has_food { food.read_only() } else { ReadCells::default() };
        let snake = if has_snake { snake.read_only() } else { ReadCells::default() };
        let scene =
            view! { <div class="scene"><GameBox size board=board.read_only() food snake /></div> };
        let parts = [("<GameBox>", true), ("<Food>", has_food), ("<Snake>", has_snake)];
        let names: Vec<_> = parts.iter().filter(|part| part.1).map(|part| part.0).collect();
        let found = finding(fill(text::DRAWN_BY, &[&names.join(", ")]));
        Ok((found, view! { <DemoControls live /> }, figure("", scene)).into_any())
    },
    challenge: Some(Challenge {
        task: Task { name: "tree", goal: text::TASK_TREE, hint: text::HINT_TREE },
        solution: "<GameBox size board snake />",
        check: |inputs| read_props(&inputs[0]) == Ok([false, true]),
    }),
};

/// Reads one `<GameBox … />`, and says which optional props it has. `//` begins a comment.
fn read_props(source: &str) -> Result<[bool; 2], String> {
    let lines: Vec<_> = source.lines().filter_map(|line| line.split("//").next()).collect();
    let code = lines.join(" ");
    let inside = code.trim().strip_prefix("<GameBox").and_then(|rest| rest.strip_suffix("/>"));
    let inside = inside.ok_or_else(|| fault(text::THE_TREE, say(text::NO_WHOLE_BOX)))?;
    let mut props = Vec::new();
    for word in inside.split_whitespace() {
        // `food` is short for `food=food`.
        let (name, value) = word.split_once('=').unwrap_or((word, word));
        let is_known = NEEDED.contains(&name) || OPTIONAL.contains(&name);
        if !is_known || value != name || props.contains(&name) {
            return Err(fault(text::THE_TREE, &fill(text::UNKNOWN_PROP, &[&word])));
        }
        props.push(name);
    }
    match NEEDED.iter().find(|name| !props.contains(name)) {
        Some(name) => Err(fault(text::THE_TREE, &fill(text::MISSING_PROP, &[name]))),
        None => Ok(OPTIONAL.map(|name| props.contains(&name))),
    }
}
