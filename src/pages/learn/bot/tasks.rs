//! What to try next with a bot, from easy to hard.

use leptos::prelude::*;

use super::run::Played;
use crate::pages::learn::task::{Task, TaskCard};
use crate::rules::bot::SEEDS;
use crate::rules::engine::{Game, Status};
use crate::text::{self, Phrase};

/// A task, its solution, and whether the twenty games of a run solve it.
type BotTask = (Task, &'static str, fn(&[Played]) -> bool);

const TASKS: [BotTask; 4] = [
    (
        Task { name: "bot-eat", goal: text::TASK_EAT, hint: text::HINT_EAT },
        include_str!("../../../../learn/lessons/bots/eat.js"),
        |games| total(games) >= 3 * games.len() as u32,
    ),
    (
        Task { name: "bot-dodge", goal: text::TASK_DODGE, hint: text::HINT_DODGE },
        include_str!("../../../../learn/lessons/bots/dodge.js"),
        |games| total(games) >= 15 * games.len() as u32,
    ),
    (
        Task { name: "bot-room", goal: text::TASK_SPACE, hint: text::HINT_SPACE },
        include_str!("../../../../learn/lessons/bots/room.js"),
        |games| total(games) > games.iter().map(|game| game.greedy).sum(),
    ),
    (
        Task { name: "bot-fill", goal: text::TASK_FILL, hint: text::HINT_FILL },
        include_str!("../../../../learn/lessons/bots/fill.js"),
        |games| games.iter().all(|game| game.trial.game().status() == Status::Won),
    ),
];

pub fn bot_goals() -> [Phrase; TASKS.len()] {
    TASKS.map(|(task, ..)| task.goal)
}

fn total(games: &[Played]) -> u32 {
    games.iter().map(|game| game.trial.game().score()).sum()
}

/// What the box holds at first.
pub fn first_bot() -> String {
    without_types(include_str!("../../../../learn/lessons/bots/first.js"))
}

/// The files have type comments for the checker, which a learner does not need.
fn without_types(code: &str) -> String {
    code.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("/** @")).collect()
}

#[component]
pub fn Tasks(played: RwSignal<Vec<Played>>) -> impl IntoView {
    let card = move |(task, solution, check): BotTask| {
        let is_solved = move || played.with(|games| games.len() == SEEDS.count() && check(games));
        view! { <TaskCard task solution=without_types(solution) is_solved=Signal::derive(is_solved) /> }
    };
    TASKS.map(card)
}
