//! Snake's part of the settings dialog, and the pictures for it.

use leptos::prelude::*;

use crate::components::settings::Settings;
use crate::components::settings::options::{COLOURS, FRUITS, GameOptions, THEMES};
use crate::components::settings::picker::{Choice, Group, Switch, Tile, drawn};
use crate::components::ui::icon;
use crate::snake::Modes;
use crate::text::{self, Phrase, look_word, mode_word, say};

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
/// By a mode's name. One that is missing gets a snake.
const MODE_PICTURES: &[(&str, &str)] = &[
    ("edges", "M4 4v3M4 17v3M20 4v3M20 17v3M1 12h8M7 9l3 3-3 3M15 12h8"),
    ("speed-up", "M4 18a9 9 0 1 1 16 0M12 14l5-5"),
    ("peaceful", "M12 20C2 13 2 8 5 5.5s6 0 7 2c1-2 4-4.5 7-2S22 13 12 20"),
];
/// Themes in which the snake and the food have one look only.
const FIXED_LOOKS: [&str; 3] = ["plain", "lcd", "contrast"];

/// Every option that is set here.
pub fn options() -> Vec<&'static str> {
    let modes = Modes::SPELLINGS.iter().map(|&(name, _)| name);
    ["size", "speed", "colour", "fruit"].into_iter().chain(modes).collect()
}

#[component]
pub fn SnakeChoices() -> impl IntoView {
    let Settings { options, game, .. } = expect_context();
    let size = Signal::derive(move || game.read().board.clone());
    let speed = Signal::derive(move || game.read().speed.to_string());
    let colour = Signal::derive(move || options.read().colour.to_owned());
    let fruit = Signal::derive(move || options.read().fruit.to_owned());
    let colours = COLOURS.map(|colour| {
        let picture = view! { <span class="swatch" data-colour=colour></span> };
        Tile::new(colour, look_word(colour), picture)
    });
    let fruits = FRUITS.map(|fruit| {
        Tile::new(fruit, look_word(fruit), view! { <span class="fruit" data-fruit=fruit></span> })
    });
    let (switches, lists): (Vec<_>, Vec<_>) =
        Modes::SPELLINGS.iter().partition(|(_, values)| Modes::words(values).count() == 2);
    view! {
        <Choice name="size" label=say(text::SIZE) value=size tiles=sizes(&game.read_untracked()) />
        <Choice name="speed" label=say(text::SPEED) value=speed tiles=speeds(&speed.get_untracked()) />
        <div class="pair">
            <Group label=say(text::MODES)>{switches.into_iter().map(|mode| switch(mode, game)).collect_view()}</Group>
            {lists.into_iter().map(|mode| list(mode, game)).collect_view()}
        </div>
        <fieldset class="looks" disabled=move || FIXED_LOOKS.contains(&THEMES[options.read().theme].0)>
            <Choice name="colour" label=say(text::SNAKE_COLOUR) value=colour tiles=colours.into() />
            <Choice name="fruit" label=say(text::FRUIT) value=fruit tiles=fruits.into() />
        </fieldset>
    }
}

/// A size that only the address gave joins the others, and so does a level.
fn sizes(game: &GameOptions) -> Vec<Tile> {
    // Finer squares than these would be a grey blur.
    let squares = |side: u8| view! { <span class="squares" style=format!("--side:{}", side.min(44) / 3 + 1)></span> };
    let tile =
        |side| Tile::new(&format!("{side}x{side}"), &format!("{side}×{side}"), squares(side));
    let mut tiles = Vec::from(SIDES.map(tile));
    if SIDES.iter().all(|side| game.board != format!("{side}x{side}")) {
        let size = game.level.size();
        tiles.push(match game.board == size.to_string() {
            true => Tile::new(&game.board, &game.board.replace('x', "×"), squares(size.width())),
            false => {
                Tile::new(&game.board, say(text::THIS_LEVEL), drawn(icon::LEVELS)).gone_once_left()
            }
        });
    }
    tiles
}

fn speeds(in_force: &str) -> Vec<Tile> {
    let mut tiles =
        Vec::from(SPEEDS.map(|(value, name, path)| Tile::new(value, say(name), drawn(path))));
    if SPEEDS.iter().all(|&(value, ..)| value != in_force) {
        tiles.push(Tile::new(in_force, &format!("{in_force} ms"), drawn(icon::CLOCK)));
    }
    tiles
}

type Spelling = (&'static str, &'static str);

fn in_force(game: Memo<GameOptions>, (name, values): Spelling) -> &'static str {
    let unusual = game.read().modes.unusual().find(|&(known, _)| known == name);
    unusual.map(|(_, value)| value).or(Modes::words(values).next()).unwrap_or_default()
}

fn switch((name, values): Spelling, game: Memo<GameOptions>) -> impl IntoView {
    let [off, on] = [0, 1].map(|place| Modes::words(values).nth(place).unwrap_or_default());
    let picture = MODE_PICTURES.iter().find(|&&(known, _)| known == name);
    let label = mode_word(if on == "on" { name } else { on });
    let tile = Tile::new(on, label, drawn(picture.map_or(icon::SNAKE, |&(_, path)| path)));
    view! { <Switch name off is_on=Signal::derive(move || in_force(game, (name, values)) == on) tile /> }
}

/// A value that is a number is shown as that many fruits.
fn list((name, values): Spelling, game: Memo<GameOptions>) -> impl IntoView {
    let tile = |value: &'static str| {
        let fruits =
            (0..value.parse().unwrap_or(1)).map(|_| view! { <span class="fruit small"></span> });
        Tile::new(value, mode_word(value), fruits.collect_view())
    };
    let value = Signal::derive(move || in_force(game, (name, values)).to_owned());
    view! { <Choice name label=mode_word(name) value tiles=Modes::words(values).map(tile).collect() /> }
}
