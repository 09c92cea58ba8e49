//! The piece in which the reader takes components out of the tree, and puts them back.

use leptos::prelude::*;

use super::demo::{DemoControls, demo_game};
use super::parts::{figure, finding};
use super::piece::{Challenge, Piece};
use crate::components::{Food, GameBox, Signals, Snake};
use crate::pages::learn::task::Task;
use crate::rules::snake::Size;
use crate::text::{self, Phrase, fill, say};

pub const TREE: Piece = Piece {
    fields: &[(text::THE_TREE, "<GameBox>\n    <Food food />\n    <Snake snake />\n</GameBox>")],
    run: |inputs| {
        let Tree { has_food, has_snake } = read_tree(&inputs[0])?;
        let (size, live) = (Size::CLASSIC, demo_game(Size::CLASSIC));
        let Signals { board, food, snake } = live.signals;
        let scene = view! {
            <div class="scene">
                <GameBox size board>
                    {has_food.then(|| view! { <Food food /> })}
                    {has_snake.then(|| view! { <Snake snake /> })}
                </GameBox>
            </div>
        };
        let parts = [("<GameBox>", true), ("<Food>", has_food), ("<Snake>", has_snake)];
        let names: Vec<_> = parts.iter().filter(|part| part.1).map(|part| part.0).collect();
        let found = finding(fill(text::DRAWN_BY, &[&names.join(", ")]));
        Ok((found, view! { <DemoControls live /> }, figure("", scene)).into_any())
    },
    challenge: Some(Challenge {
        task: Task { name: "tree", goal: text::TASK_TREE, hint: text::HINT_TREE },
        solution: "<GameBox>\n    <Snake snake />\n</GameBox>",
        check: |inputs| read_tree(&inputs[0]).is_ok_and(|tree| tree.has_snake && !tree.has_food),
    }),
};

#[derive(Default)]
struct Tree {
    has_food: bool,
    has_snake: bool,
}

/// Reads the few tags that a `view!` of the three components can have. `//` begins a comment.
fn read_tree(source: &str) -> Result<Tree, String> {
    let (mut tree, mut is_inside, mut has_box) = (Tree::default(), false, false);
    for (number, line) in (1..).zip(source.lines()) {
        let code = line.split("//").next().unwrap_or_default();
        for tag in code.split_inclusive('>').map(str::trim).filter(|tag| !tag.is_empty()) {
            let refuse = |why: Phrase| {
                let cause = fill(text::ON_LINE, &[&number, &fill(why, &[&tag])]);
                Err(fill(text::FIELD_FAULT, &[&say(text::THE_TREE), &cause]))
            };
            let inner = tag.strip_prefix('<').and_then(|tag| tag.strip_suffix('>'));
            match inner.and_then(|inner| inner.trim_end_matches('/').split_whitespace().next()) {
                Some("GameBox") if !has_box => (has_box, is_inside) = (true, !tag.ends_with("/>")),
                Some("/GameBox") if is_inside => is_inside = false,
                Some("Food" | "Snake") if !is_inside => return refuse(text::OUTSIDE_THE_BOX),
                Some("Food") => tree.has_food = true,
                Some("Snake") => tree.has_snake = true,
                _ => return refuse(text::UNKNOWN_TAG),
            }
        }
    }
    match has_box && !is_inside {
        true => Ok(tree),
        false => Err(fill(text::FIELD_FAULT, &[&say(text::THE_TREE), &say(text::NO_WHOLE_BOX)])),
    }
}
