//! The journey's part of the settings dialog. Each stage sets its own board and modes.

use leptos::prelude::*;

use crate::components::settings::Settings;
use crate::components::settings::form::GameChoices;
use crate::components::settings::picker::{Choice, Tile, drawn};
use crate::components::ui::icon;
use crate::games::snake::choices::speeds;
use crate::games::snake::looks::LookChoices;
use crate::text::{self, say};

pub fn choices() -> GameChoices {
    let query = Settings::shared().query;
    let value = Signal::derive(move || query.read().get("speed").unwrap_or_default().to_owned());
    let mut tiles = vec![Tile::new("", say(text::WORLDS_SPEED), drawn(icon::JOURNEY))];
    tiles.extend(speeds(&value.get_untracked()));
    let view = view! { <Choice name="speed" label=say(text::SPEED) value tiles /> <LookChoices /> };
    GameChoices { view: view.into_any(), options: Vec::new() }
}
