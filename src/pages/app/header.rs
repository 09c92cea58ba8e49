//! The way to every page: a rail beside a wide page, and a strip above a narrow one.

use leptos::prelude::*;

use super::lazy::Lazy;
use super::parts::Part;
use crate::browser::address::Address;
use crate::components::round::Playable;
use crate::components::ui::dialog::Dialog;
use crate::components::ui::icon::{self, Icon};
use crate::rules::games::each_game;
use crate::text::{self, Language, Phrase, say};

/// Always in sight: each one's path, name and picture.
const PLACES: [(&str, Phrase, &str); 4] = [
    ("", text::NAV_PLAY, icon::SNAKE),
    ("daily", text::NAV_DAILY, icon::DAILY),
    ("levels", text::LEVELS, icon::LEVELS),
    ("learn", text::LEARN, icon::LEARN),
];
/// Under More, after the other games.
const MORE: [(&str, Phrase, &str); 6] = [
    ("#/journey", text::JOURNEY, icon::JOURNEY),
    ("#/editor", text::EDITOR, icon::EDITOR),
    ("#/replays", text::REPLAYS, icon::REPLAYS),
    ("#/watch", text::WATCH_COMPUTER, icon::COMPUTER),
    ("css-snake.html#", text::NO_SCRIPT, icon::NO_SCRIPT),
    ("#/saves", text::SAVES, icon::SAVES),
];

#[component]
pub fn Header(address: RwSignal<Address>) -> impl IntoView {
    let link = move |href: String, name: Phrase, picture| {
        let own = href.clone();
        let current = move || {
            let section = format!("#/{}", section_of(&address.read().path));
            if section == own { "page" } else { "false" }
        };
        view! { <a class="place" href=href aria-current=current><Icon path=picture /> <span>{say(name)}</span></a> }
    };
    let more = move || {
        let mut links = Vec::new();
        for (route, name, picture) in
            each_game!(G => (G::ROUTE, G::TITLE, G::ICON)).into_iter().skip(1)
        {
            links.push(link(format!("#/{route}"), name, picture));
        }
        for (href, name, picture) in MORE {
            // The page with no script reads its language from the end of its address.
            let language = if href.ends_with('#') { Language::current().value() } else { "" };
            links.push(link(format!("{href}{language}"), name, picture));
        }
        links
    };
    let places = PLACES.map(|(path, name, picture)| link(format!("#/{path}"), name, picture));
    view! {
        <header class="top">
            <h1><span>"GameBox"</span></h1>
            <nav>
                {places}
                <Dialog name="more" title=text::MORE icon=icon::MORE>{more()}</Dialog>
            </nav>
            <XrayToggle address />
            <Dialog name="settings" title=text::SETTINGS icon=icon::SETTINGS>
                <Lazy part=Part::Settings path=address.get_untracked().path />
            </Dialog>
        </header>
    }
}

/// The path of the header's link that leads to a page.
fn section_of(path: &str) -> &str {
    match path.split('/').next().unwrap_or_default() {
        "build" | "bot" => "learn",
        "group" => "daily",
        "challenge" => "",
        first => first,
    }
}

/// The X-ray is a page of its own with the same game, so it costs nothing while it is off.
#[component]
fn XrayToggle(address: RwSignal<Address>) -> impl IntoView {
    let is_on = move || address.read().path == "xray";
    let toggle = move |_| {
        let path = if is_on() { "" } else { "xray" }.into();
        Address { path, ..address.get() }.visit();
    };
    view! {
        <button
            class="place x-ray"
            aria-pressed=move || if is_on() { "true" } else { "false" }
            hidden=move || !is_on() && !address.read().path.is_empty()
            on:click=toggle
        >
            <Icon path=icon::XRAY />
            <span>{say(text::XRAY)}</span>
        </button>
    }
}
