//! The two lines that put the game, as it is now set, in another page.

use leptos::prelude::*;

use crate::components::round::Playable;
use crate::components::settings::controls::CONTROL_NAMES;
use crate::components::settings::{Settings, options};
use crate::components::ui::copy::CopyButton;
use crate::rules::engine::Portable;
use crate::rules::games::each_game;
use crate::text;

#[component]
pub fn EmbedCode() -> impl IntoView {
    let settings = Settings::shared();
    let has_game = move || settings.edited_level.read().as_deref() != Some("");
    move || {
        has_game().then(|| view! { <CopyButton label=text::COPY_EMBED content=Signal::derive(move || code(settings)) /> })
    }
}

fn code(settings: Settings) -> String {
    let page = window().location().href().unwrap_or_default();
    let script =
        web_sys::Url::new_with_base("embed.js", &page).map(|url| url.href()).unwrap_or_default();
    let games = each_game!(G => (G::ROUTE, G::NAME, G::OPTIONS));
    let shown = games.into_iter().find(|&(route, ..)| route == settings.address.read().path);
    let (_, game, own_options) = shown.unwrap_or(games[0]);
    let mut code =
        format!("<script type=\"module\" src=\"{script}\"></script>\n<game-box game=\"{game}\"");
    let mut address = settings.address.get();
    if let Some(edited_level) = settings.edited_level.get() {
        address.query.set("map", &edited_level);
    }
    let (query, options) = (settings.query_at(&address), settings.options.read());
    // Only names that we know, and only values that passed, since an address may hold anything.
    // How this player steers is no part of the game that others get.
    for name in options::names()
        .filter(|name| !CONTROL_NAMES.contains(name))
        .chain(own_options.iter().copied())
    {
        let is_plain = |value: &&str| !value.contains(['"', '<', '&']);
        let is_good = options.refusals.iter().all(|bad| bad.name != name);
        if let Some(value) = query.get(name).filter(is_plain).filter(|_| is_good) {
            code += &format!(" {name}=\"{value}\"");
        }
    }
    code + "></game-box>"
}
