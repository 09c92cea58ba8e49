//! What the settings dialog holds on each page.

use leptos::prelude::*;

use crate::components::round::Playable;
use crate::components::settings::form::{GameChoices, SettingsForm};
use crate::games::snake::choices::EditorChoices;
use crate::pages::embed::EmbedCode;
use crate::pages::journey;
use crate::rules::games::each_game;

/// The pages besides its own on which the first game is played as it is set.
const WITH_FIRST_GAME: [&str; 3] = ["xray", "watch", "levels"];

pub fn settings_form(path: &str) -> AnyView {
    let path = if WITH_FIRST_GAME.contains(&path) { "" } else { path };
    let games = each_game!(G => (G::ROUTE, G::choices as fn() -> GameChoices));
    let game = games.iter().find(|&&(route, _)| route == path).map(|(_, choices)| choices());
    let game = game.or_else(|| (path == "editor").then(editor_choices));
    let takes_seed = game.is_some();
    let game = game.or_else(|| (path.split('/').next() == Some("journey")).then(journey::choices));
    view! { <SettingsForm game takes_seed><EmbedCode /></SettingsForm> }.into_any()
}

fn editor_choices() -> GameChoices {
    GameChoices { view: view! { <EditorChoices /> }.into_any(), options: Vec::new() }
}
