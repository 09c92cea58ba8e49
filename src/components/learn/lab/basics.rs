//! Pieces that show the game and its parts.

use leptos::prelude::*;

use super::Piece;
use super::parts::{figure, finding, playable, read};
use crate::browser::address::Query;
use crate::browser::fresh_seed;
use crate::components::settings::levels::read_with_levels;
use crate::components::settings::options::names;
use crate::components::snake_game::autopilot::Autopilot;
use crate::components::{Food, GameBox, Signals, Snake};
use crate::engine::Game;
use crate::snake::{self as rules, Level, Setup, Size, Speed};

const YARD: &str = "xx....xx\nx..f...x\n.sssc...\n.s......\nx......x\nxx....xx";

pub const GAME: Piece = Piece {
    fields: &[("Options", "size=8x8&speed=220&edges=wall")],
    run: |inputs| {
        let query = Query::parse(inputs[0].trim());
        if let Some((unknown, _)) =
            query.pairs().find(|&(name, _)| names().all(|known| known != name))
        {
            return Err(format!(
                "Options: “{unknown}” is none of {}",
                names().collect::<Vec<_>>().join(", ")
            ));
        }
        let options = read_with_levels(&query);
        if let Some(bad) = options.refusals.first() {
            return Err(format!("{}: expected {}", bad.name, bad.expected));
        }
        let game = &options.game;
        let modes: String =
            game.modes.unusual().map(|(name, value)| format!(", {name} {value}")).collect();
        let found = finding(format!("Size {}, speed {}{modes}.", game.level.size(), game.speed));
        Ok((found, playable(move || options.game.deal())).into_any())
    },
};

pub const OBJECTS: Piece = Piece {
    fields: &[("Map", YARD)],
    run: |inputs| {
        let game = rules::GameBox::new(&Setup::new(read("Map", &inputs[0])?, 1));
        let (walls, foods) = (game.board().walls().len(), game.food().cells().len());
        let found =
            format!("Walls: {walls}. Foods: {foods}. Snake: {} long.", game.snake().length());
        let (signals, size) = (Signals::new(&game), game.board().size());
        let Signals { board, food, snake } = signals;
        Ok((
            finding(found),
            figure(
                "<GameBox>",
                view! { <div class="scene"><GameBox size board>""</GameBox></div> },
            ),
            figure(
                "with <Food>",
                view! { <div class="scene"><GameBox size board><Food food /></GameBox></div> },
            ),
            figure(
                "with <Snake>",
                view! { <div class="scene"><GameBox size board><Snake snake /></GameBox></div> },
            ),
        )
            .into_any())
    },
};

pub const TABLE: Piece = Piece {
    fields: &[("Size", "10x10")],
    run: |inputs| {
        let size: Size = read("Size", &inputs[0])?;
        let game = rules::GameBox::new(&Setup::new(Level::open(size), 1));
        let board = RwSignal::new(game.board().clone());
        let found =
            format!("{} rows of {} cells: {} signals.", size.height(), size.width(), size.area());
        let table = view! { <div class="scene"><GameBox size board>""</GameBox></div> };
        Ok((finding(found), figure("<GameBox> with no children", table)).into_any())
    },
};

pub const CLOCK: Piece = Piece {
    fields: &[("Speed", "400")],
    run: |inputs| {
        let speed: Speed = read("Speed", &inputs[0])?;
        let millis =
            speed.millis().ok_or("Speed: a turn-based game has no clock; give 30 to 2000")?;
        let mut options = read_with_levels(&Query::parse("size=6x6")).game;
        options.speed = speed;
        let found = format!("One tick every {millis} ms: {} ticks a minute.", 60_000 / millis);
        Ok((finding(found), view! { <Autopilot options greedy=false whole_page=false /> })
            .into_any())
    },
};

pub const LEVEL: Piece = Piece {
    fields: &[(
        "Map",
        "edges: wrap\nxxx...xxx\nx.......x\n...p.....\n.........\nx.......x\nxxx...xxx",
    )],
    run: |inputs| {
        let level: Level = read("Map", &inputs[0])?;
        let found = format!(
            "Size {}. Walls: {}. Start: {}.",
            level.size(),
            level.walls().len(),
            level.start()
        );
        Ok((finding(found), playable(move || Setup::new(level.clone(), fresh_seed()))).into_any())
    },
};
