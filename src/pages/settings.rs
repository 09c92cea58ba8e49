//! What the settings dialog holds on each page, in each of the two bundles.

use leptos::prelude::*;

use crate::browser::bundle::use_full_bundle;
use crate::components::embed::EmbedCode;
use crate::components::round::Playable;
use crate::components::settings::Settings;
use crate::components::settings::form::{GameChoices, SettingsForm};
use crate::components::ui::anew::anew;
use crate::games::each_game;
use crate::text::{self, say};

/// The pages besides its own on which the first game is played as it is set.
const WITH_FIRST_GAME: [&str; 4] = ["xray", "watch", "editor", "levels"];

pub fn settings_form() -> AnyView {
    let path = expect_context::<Settings>().address.get_untracked().path;
    let path = if WITH_FIRST_GAME.contains(&path.as_str()) { "" } else { &path };
    let games = each_game!(G => (G::ROUTE, G::choices as fn() -> GameChoices));
    let game = games.iter().find(|&&(route, _)| route == path).map(|(_, choices)| choices());
    view! { <SettingsForm game><EmbedCode /></SettingsForm> }.into_any()
}

/// The first bundle has no form, and sends for the bundle that has.
pub fn settings_to_come() -> AnyView {
    let has_failed = RwSignal::new(false);
    use_full_bundle(move || has_failed.set(true));
    let words = move || {
        say(if has_failed.get() { text::SETTINGS_FAILED } else { text::LOADING }).to_owned()
    };
    anew(view! { <p class="message" role="status" prop:textContent=words></p> })
}
