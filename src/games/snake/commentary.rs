//! Snake in words, for the end card and for screen readers.

use super::modes::news;
use crate::rules::engine::Game;
use crate::rules::snake::{Cell, Ending, GameBox, Level, Modes};
use crate::text::{self, Phrase, direction_name, fill, mode_word, say};

pub fn headline(ending: Ending) -> Phrase {
    match ending {
        Ending::Wall(_) => text::HIT_WALL,
        Ending::Tail(_) => text::HIT_TAIL,
        Ending::Trapped => text::TRAPPED,
        Ending::BoardFull => text::BOARD_FULL,
        Ending::AllEaten => text::ALL_EATEN,
        Ending::Goal => text::GOAL_REACHED,
        Ending::Poisoned(_) => text::POISONED,
    }
}

/// For a replay, which may be anybody's.
pub fn verdict(ending: Ending) -> Phrase {
    match ending {
        Ending::Wall(_) => text::WALL_WAS_HIT,
        Ending::Tail(_) => text::TAIL_WAS_BITTEN,
        Ending::Trapped => text::TRAPPED,
        Ending::BoardFull => text::BOARD_WAS_FILLED,
        Ending::AllEaten => text::ALL_WAS_EATEN,
        Ending::Goal => text::GOAL_REACHED,
        Ending::Poisoned(_) => text::POISON_WAS_EATEN,
    }
}

pub fn computers_headline(ending: Ending) -> Phrase {
    match ending {
        Ending::Wall(_) | Ending::Tail(_) | Ending::Poisoned(_) => text::COMPUTER_CRASHED,
        Ending::Goal => text::GOAL_REACHED,
        Ending::Trapped => text::TRAPPED,
        Ending::BoardFull => text::COMPUTER_FILLED,
        Ending::AllEaten => text::COMPUTER_ATE,
    }
}

/// The size, each mode that is not classic, and any cap on the length.
pub fn board_facts(level: &Level, modes: Modes) -> String {
    let mut facts = level.size().to_string().replace('x', "×");
    for (name, value) in modes.unusual() {
        facts += &match value {
            "on" => format!(" · {}", mode_word(name)),
            _ => format!(" · {}:\u{a0}{}", mode_word(name), mode_word(value)),
        };
    }
    if let Some(cap) = level.cap() {
        facts += &format!(" · {}", fill(text::LENGTH_AT_MOST, &[&cap]));
    }
    facts
}

/// The score, the food and the modes' news; in a turn-based game, where there is time to listen,
/// also the head and the ways that are open. People count from 1.
pub fn describe(game: &GameBox) -> String {
    let heading = direction_name(game.snake().head().entered);
    let place = |phrase, cell: Cell| fill(phrase, &[&(cell.column + 1), &(cell.row + 1), &heading]);
    let mut parts = vec![fill(text::SCORE_IS, &[&game.score()])];
    parts.extend(news(game).into_iter().map(|(phrase, cell)| place(phrase, cell)));
    if game.tick_ms().is_none() {
        let open: Vec<_> = game.safe_moves().map(direction_name).collect();
        parts.push(place(text::HEAD_AT, game.snake().head().cell));
        parts.push(if open.is_empty() {
            say(text::TRAPPED).into()
        } else {
            fill(text::OPEN_WAYS, &[&open.join(", ")])
        });
    }
    for food in game.food().cells().iter().take(5) {
        parts.push(place(text::FOOD_AT, food));
        parts.extend(game.twists().twin(food).map(|twin| place(text::LEADS_TO, twin)));
    }
    parts.join(" ")
}
