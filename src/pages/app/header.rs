//! The way to every page: a rail beside a wide page, and a strip above a narrow one.

use leptos::prelude::*;

use super::lazy::Lazy;
use super::parts::Part;
use crate::browser::address::Address;
use crate::components::round::Playable;
use crate::components::ui::dialog::Dialog;
use crate::components::ui::icon::{self, Icon};
use crate::rules::games::each_game;
use crate::text::{self, Phrase, say};

/// A page's path, name and picture.
type Place = (&'static str, Phrase, &'static str);

/// Always in sight.
const MAIN: [Place; 5] = [
    ("", text::NAV_PLAY, icon::SNAKE),
    ("journey", text::JOURNEY, icon::JOURNEY),
    ("daily", text::NAV_DAILY, icon::DAILY),
    ("duel", text::DUEL, icon::DUEL),
    ("learn", text::LEARN, icon::LEARN),
];
const TOOLS: [Place; 3] = [
    ("records", text::RECORDS, icon::RECORDS),
    ("replays", text::REPLAYS, icon::REPLAYS),
    ("editor", text::EDITOR, icon::EDITOR),
];

const LEAD_TO_REPLAYS: [&str; 6] = ["", "daily", "duel", "learn", "tiles", "records"];

/// A rail shows these too, and a strip has them under More.
fn others() -> Vec<Place> {
    let games = each_game!(G => (G::ROUTE, G::TITLE, G::ICON));
    let is_main = |game: &Place| MAIN.iter().any(|main| main.0 == game.0);
    games.into_iter().filter(|game| !is_main(game)).chain(TOOLS).collect()
}

#[component]
pub fn Header(address: RwSignal<Address>) -> impl IntoView {
    let marked = Memo::new(move |before: Option<&String>| tab_of(&address.read(), before));
    let link = move |(path, name, picture): Place| {
        let current = move || if *marked.read() == path { "page" } else { "false" };
        view! { <a class="place" href=format!("#/{path}") aria-current=current><Icon path=picture /> <span>{say(name)}</span></a> }
    };
    let other_links = move || others().into_iter().map(link).collect_view();
    let is_under_more = move || others().iter().any(|other| *marked.read() == other.0);
    view! {
        <header class="top">
            <h1><span>"GameBox"</span></h1>
            <nav>
                {MAIN.map(link)}
                <div class="others">{other_links()}</div>
                <div class="in-strip" class:marked=is_under_more>
                    <Dialog name="more" title=text::MORE icon=icon::MORE>{other_links()}</Dialog>
                </div>
            </nav>
            <div class:marked=move || *marked.read() == "saves">
                <Dialog name="settings" title=text::SETTINGS icon=icon::SETTINGS>
                    <Lazy part=Part::Settings path=address.get_untracked().path />
                </Dialog>
            </div>
        </header>
    }
}

/// The path of the tab to mark. A page that several tabs lead to keeps the one that was marked `before`.
fn tab_of(address: &Address, before: Option<&String>) -> String {
    let came_by = |tabs: &[&'static str]| {
        tabs.iter().find(|&tab| Some(*tab) == before.map(String::as_str)).copied()
    };
    let tab = match address.path.split('/').next().unwrap_or_default() {
        "" if address.names_level() => came_by(&["journey", "editor"]).unwrap_or(""),
        "replay" | "race" => came_by(&LEAD_TO_REPLAYS).unwrap_or("replays"),
        "challenge" => "",
        "levels" => "journey",
        "group" | "join" => "daily",
        "room" => "duel",
        "build" | "bot" | "watch" | "xray" => "learn",
        first => first,
    };
    tab.to_owned()
}
