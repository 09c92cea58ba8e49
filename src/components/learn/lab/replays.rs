//! Pieces that play a game from a seed and moves.

use leptos::prelude::*;

use super::parts::{figure, finding, moves, number, read, record, rewindable, seed, still};
use super::piece::{Outcome, Piece};
use crate::components::snake_game::commentary::headline;
use crate::engine::{Game, Random, Recording, Replay};
use crate::snake::{Direction, GameBox, Greedy, Level, Pilot, Safe, Setup, Size, fly};

fn summary(game: &GameBox) -> String {
    let ending = game
        .ending()
        .map_or("Still going", |ending| headline(ending).english().trim_end_matches('!'));
    format!(
        "Ticks: {}. Score: {}. Length: {}. {ending}.",
        game.ticks(),
        game.score(),
        game.snake().length()
    )
}

fn watch(level: &str, log: &str) -> Outcome {
    let recording = record(Setup::new(read("Map", level)?, 1), moves(log)?);
    Ok((finding(summary(recording.game())), rewindable(&recording)?).into_any())
}

fn six_by_six(seed: &str) -> Result<Setup, String> {
    Ok(Setup::new(Level::open(read("Size", "6x6")?), self::seed(seed)?))
}

pub const SNAKE: Piece = Piece {
    fields: &[("Moves", "RRRDDLL")],
    run: |inputs| watch("f......\nssc.f..\n.......\n....f..\n.......", &inputs[0]),
};

pub const COLLISIONS: Piece = Piece {
    fields: &[("Moves", "DLU"), ("Map", "f....x\nssssc.\n......\n......")],
    run: |inputs| watch(&inputs[1], &inputs[0]),
};

pub const SEEDS: Piece = Piece {
    fields: &[("Seed", "42")],
    run: |inputs| {
        let seed = seed(&inputs[0])?;
        let setup = |seed| Setup::new(Level::open(Size::CLASSIC), seed);
        let (game, start) = (GameBox::new(&setup(seed)), |seed| still(setup(seed), Vec::new()));
        let free = game.board().reachable().without(game.snake().cells()).len();
        let (drawn, next) = (Random::new(seed).below(free), seed.wrapping_add(1));
        let food: String = game.food().cells().iter().map(|cell| cell.to_string()).collect();
        Ok((
            finding(format!(
                "Seed {seed} draws {drawn} of {free} free cells, so the food is at {food}."
            )),
            figure(format!("Seed {seed}"), start(seed)),
            figure(format!("Seed {seed} again"), start(seed)),
            figure(format!("Seed {next}"), start(next)),
        )
            .into_any())
    },
};

pub const SERVER: Piece = Piece {
    fields: &[
        ("Seed", "7"),
        ("Moves", "RRRUULLLLDDDDRRRR"),
        ("Score that the player claims", "99"),
    ],
    run: |inputs| {
        let claim = number("Score", &inputs[2])?;
        let code = record(six_by_six(&inputs[0])?, moves(&inputs[1])?).replay().to_code();
        // From here on only the code is used, as on a server.
        let played: Recording<GameBox> =
            Replay::from_code(&code).and_then(Replay::play).map_err(|cause| cause.to_string())?;
        let score = played.game().score();
        let verdict = if claim == score { "true" } else { "false" };
        let found = format!(
            "The code is {code}. Played again it scores {score}, so the claim of {claim} is {verdict}."
        );
        Ok((finding(found), rewindable(&played)?).into_any())
    },
};

/// Takes the first of its wishes that is safe. `None` is the wish for food.
struct Wishes(Vec<Option<Direction>>);

impl Pilot for Wishes {
    fn steer(&mut self, game: &GameBox) -> Direction {
        let mut ways = self.0.iter().map(|wish| wish.unwrap_or_else(|| Greedy.steer(game)));
        ways.find(|&way| game.safe_moves().any(|safe| safe == way))
            .unwrap_or(game.snake().head().entered)
    }
}

pub const BOT: Piece = Piece {
    fields: &[("Wishes, in order", "up right down left"), ("Seed", "7")],
    run: |inputs| {
        const TICKS: u32 = 1000;
        let wish = |word: &str| match Direction::ALL.into_iter().find(|way| way.name() == word) {
            None if word != "food" => {
                Err(format!("Wishes: “{word}” is none of food, up, right, down, left"))
            }
            way => Ok(way),
        };
        let words = inputs[0].to_lowercase().replace(',', " ");
        let mut yours = Wishes(words.split_whitespace().map(wish).collect::<Result<_, _>>()?);
        let setup = six_by_six(&inputs[1])?;
        let greedy = fly(setup.clone(), &mut Greedy, TICKS).game().score();
        let safe = fly(setup.clone(), &mut Safe::new(&GameBox::new(&setup)), TICKS).game().score();
        let flown = fly(setup, &mut yours, TICKS);
        let found = format!(
            "In up to {TICKS} ticks your bot scores {}, Greedy {greedy} and Safe {safe}.",
            flown.game().score()
        );
        Ok((finding(found), rewindable(&flown)?).into_any())
    },
};
