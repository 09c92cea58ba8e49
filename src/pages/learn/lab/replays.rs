//! Pieces that play a game from a seed and moves.

use leptos::prelude::*;

use super::parts::{figure, finding, map, moves, number, read, record, rewindable, seed, still};
use super::piece::{Challenge, Outcome, Piece};
use crate::games::snake::commentary::verdict;
use crate::pages::learn::task::Task;
use crate::rules::engine::{Game, Random, Recording, Replay};
use crate::rules::snake::{Cell, GameBox, Level, Setup, Size};
use crate::text::{self, code_error, fill, say};

pub const THREE_FOODS: &str = "f......\nssc.f..\n.......\n....f..\n.......";

fn play(level: &str, log: &str) -> Result<Recording<GameBox>, String> {
    Ok(record(Setup::new(map(level)?, 1), moves(log)?))
}

fn watch(recording: Recording<GameBox>) -> Outcome {
    let game = recording.game();
    let ending = say(game.ending().map_or(text::STILL_GOING, verdict));
    let found =
        fill(text::GAME_FACTS, &[&game.ticks(), &game.score(), &game.snake().length(), &ending]);
    Ok((finding(found), rewindable(&recording)?).into_any())
}

pub const SNAKE: Piece = Piece {
    fields: &[(text::MOVES, "RRRDDLL")],
    run: |inputs| watch(play(THREE_FOODS, &inputs[0])?),
    challenge: Some(Challenge {
        task: Task { name: "moves", goal: text::TASK_MOVES, hint: text::HINT_MOVES },
        solution: "RRRDDLLLLLUUU",
        check: |inputs| {
            play(THREE_FOODS, &inputs[0]).is_ok_and(|played| played.game().score() >= 3)
        },
    }),
};

pub const COLLISIONS: Piece = Piece {
    fields: &[(text::MOVES, "DLU"), (text::MAP, "f....x\nssssc.\n......\n......")],
    run: |inputs| watch(play(&inputs[1], &inputs[0])?),
    challenge: None,
};

pub const SEEDS: Piece = Piece {
    fields: &[(text::SEED, "42")],
    run: |inputs| {
        let seed = seed(&inputs[0])?;
        let setup = |seed| Setup::new(Level::open(Size::CLASSIC), seed);
        let game = GameBox::new(&setup(seed));
        let free = game.board().reachable().without(game.snake().cells()).len();
        let picked = Random::new(seed).below(free);
        let food: String = game.food().cells().iter().map(|cell| cell.to_string()).collect();
        let start =
            |seed| figure(format!("{} {seed}", say(text::SEED)), still(setup(seed), Vec::new()));
        let found = finding(fill(text::SEED_PICKS, &[&seed, &picked, &free, &food]));
        Ok((found, [seed, seed, seed.wrapping_add(1)].map(start)).into_any())
    },
    challenge: None,
};

const SERVER_SEED: &str = "7";

fn server_setup(typed_seed: &str) -> Result<Setup, String> {
    Ok(Setup::new(Level::open(read(text::SIZE, "6x6")?), seed(typed_seed)?))
}

/// How the game of the server's task begins, in the letters of a level.
pub fn server_map() -> Option<String> {
    let game = GameBox::new(&server_setup(SERVER_SEED).ok()?);
    let letter = |cell| match cell {
        _ if cell == game.snake().head().cell => 'c',
        _ if game.snake().cells().contains(cell) => 's',
        _ if game.food().cells().contains(cell) => 'f',
        _ => '.',
    };
    let size = game.board().size();
    let row = |row| (0..size.width()).map(|column| letter(Cell::new(column, row))).collect();
    Some((0..size.height()).map(row).collect::<Vec<String>>().join("\n"))
}

/// The claimed score, the game's code, and what a server makes of that code alone.
fn judge(inputs: &[String]) -> Result<(u32, String, Recording<GameBox>), String> {
    let claim = number(text::CLAIMED_SCORE, &inputs[1])?;
    let code = record(server_setup(&inputs[0])?, moves(&inputs[2])?).replay().to_code();
    let played = Replay::from_code(&code).and_then(Replay::play);
    Ok((claim, code, played.map_err(|cause| say(code_error(cause)))?))
}

pub const SERVER: Piece = Piece {
    fields: &[(text::SEED, SERVER_SEED), (text::CLAIMED_SCORE, "1"), (text::MOVES, "RRRUU")],
    run: |inputs| {
        let (claim, code, played) = judge(inputs)?;
        let score = played.game().score();
        let verdict = if claim == score { text::CLAIM_IS_TRUE } else { text::CLAIM_IS_FALSE };
        Ok((finding(fill(verdict, &[&code, &score, &claim])), rewindable(&played)?).into_any())
    },
    challenge: Some(Challenge {
        task: Task { name: "claim", goal: text::TASK_CLAIM, hint: text::HINT_CLAIM },
        solution: "RRU",
        check: |inputs| {
            let is_true = |(claim, _, played): (_, _, Recording<GameBox>)| {
                [claim, played.game().score()] == [1, 1]
            };
            inputs[0].trim() == SERVER_SEED && judge(inputs).is_ok_and(is_true)
        },
    }),
};
