//! Snake's part of the settings dialog, and the pictures for it.

use leptos::prelude::*;

use super::looks::LookChoices;
use super::modes::ModeChoices;
use crate::components::settings::Settings;
use crate::components::settings::options::GameOptions;
use crate::components::settings::picker::{Choice, Tile, drawn};
use crate::components::ui::icon;
use crate::rules::snake::{Modes, Size};
use crate::text::{self, Phrase, say};

const SIDES: [u8; 6] = [6, 10, 15, 20, 30, 64];
const SPEEDS: [(&str, Phrase, &str); 5] = [
    (
        "300",
        text::SPEED_SLOW,
        "M3 19h14c3 0 3-5 3-9M15 19a6.5 6.5 0 1 0-6 0M12 16a2.5 2.5 0 1 0-2.5-3M20 10l-1.5-3M20 10l2-3",
    ),
    ("180", text::SPEED_NORMAL, "M9 6l6 6-6 6"),
    ("120", text::SPEED_FAST, "M5 6l6 6-6 6M13 6l6 6-6 6"),
    ("70", text::SPEED_WILD, "M14 2L5 14h6l-1 8 9-12h-6z"),
    ("turn", text::SPEED_TURN, "M3 19h6v-6h6V7h6"),
];

/// Every option that is set here.
pub fn options() -> Vec<&'static str> {
    let modes = Modes::SPELLINGS.iter().map(|&(name, _)| name);
    ["size", "speed", "colour", "fruit"].into_iter().chain(modes).collect()
}

#[component]
pub fn SnakeChoices() -> impl IntoView {
    let game = Settings::shared().game;
    let size = Signal::derive(move || game.read().board.clone());
    view! {
        <Choice name="size" label=say(text::SIZE) value=size tiles=boards(&game.read_untracked()) />
        <SpeedChoice />
        <ModeChoices />
        <LookChoices />
    }
}

/// The editor's level has its own board and modes. Others can be tried while it is played.
#[component]
pub fn EditorChoices() -> impl IntoView {
    view! {
        <SpeedChoice />
        {Settings::shared().is_trial().then(|| view! { <ModeChoices /> })}
        <LookChoices />
    }
}

#[component]
fn SpeedChoice() -> impl IntoView {
    let game = Settings::shared().game;
    let value = Signal::derive(move || game.read().speed.to_string());
    view! { <Choice name="speed" label=say(text::SPEED) value tiles=speeds(&value.get_untracked()) /> }
}

/// A tile for each of these sides. A size that only the address gave joins them.
pub fn sizes(sides: &[u8], in_force: Option<Size>) -> Vec<Tile> {
    let mut sizes: Vec<_> = sides.iter().filter_map(|&side| Size::new(side, side)).collect();
    sizes.extend(in_force.filter(|size| !sizes.contains(size)));
    let tile = |size: Size| {
        // Finer squares than these would be a grey blur.
        let style = format!("--side:{}", size.width().min(44) / 3 + 1);
        let value = size.to_string();
        Tile::new(
            &value,
            &value.replace('x', "×"),
            view! { <span class="squares" style=style></span> },
        )
    };
    sizes.into_iter().map(tile).collect()
}

/// A level joins the sizes too.
fn boards(game: &GameOptions) -> Vec<Tile> {
    let open = Some(game.level.size()).filter(|size| game.board == size.to_string());
    let mut tiles = sizes(&SIDES, open);
    if open.is_none() {
        tiles.push(
            Tile::new(&game.board, say(text::THIS_LEVEL), drawn(icon::LEVELS)).gone_once_left(),
        );
    }
    tiles
}

/// A speed that only the address gave joins the others.
pub fn speeds(in_force: &str) -> Vec<Tile> {
    let tile = |(value, name, path)| Tile::new(value, say(name), drawn(path));
    let mut tiles: Vec<_> = SPEEDS.into_iter().map(tile).collect();
    if !in_force.is_empty() && SPEEDS.iter().all(|&(value, ..)| value != in_force) {
        tiles.push(Tile::new(in_force, &format!("{in_force} ms"), drawn(icon::CLOCK)));
    }
    tiles
}
