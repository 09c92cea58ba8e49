//! Which page a path names, in each of the lazy parts.

use leptos::prelude::*;

use crate::browser::person::use_person;
use crate::components::round::Playable;
use crate::components::settings::Settings;
use crate::components::settings::levels::choose_level;
use crate::components::ui::document::dead_end;
use crate::pages::daily::{JoinPage, daily_page, group_page};
use crate::pages::editor::EditorPage;
use crate::pages::journey::{free_play_page, journey_page};
use crate::pages::learn::{BotPage, XrayPage, course_page, learn_page};
use crate::pages::records::RecordsPage;
use crate::pages::replays::{ReplaysPage, race_page, replay_page};
use crate::pages::room::room_page;
use crate::pages::saves::SavesPage;
use crate::pages::watch::WatchPage;
use crate::rules::games::each_game;
use crate::text::{self, say};

/// From now on the router has no need to wait at an address that names a level.
fn provide_level_reader() {
    Settings::shared().level_reader.set(Some(choose_level));
}

/// Shows nothing. The router goes on to the real page once the settings have the level reader.
pub fn read_levels(_path: &str) -> AnyView {
    provide_level_reader();
    ().into_any()
}

pub fn game_page(path: &str) -> AnyView {
    let games = each_game!(G => (G::ROUTE, G::page as fn() -> AnyView));
    match games.iter().find(|&&(route, _)| route == path) {
        Some((_, page)) => page(),
        None => dead_end(say(text::NO_SUCH_PAGE)),
    }
}

/// A learner's work is their own, so the page begins anew when someone else takes over the browser.
pub fn learning_page(path: &str) -> AnyView {
    let (person, path) = (use_person(), path.to_owned());
    (move || person.with(|_| untrack(|| learners_page(&path)))).into_any()
}

fn learners_page(path: &str) -> AnyView {
    match path.split_once('/').unwrap_or((path, "")) {
        ("learn", slug) => learn_page(slug),
        ("build", name) => course_page(name),
        ("bot", "") => view! { <BotPage /> }.into_any(),
        ("xray", "") => view! { <XrayPage /> }.into_any(),
        _ => dead_end(say(text::NO_SUCH_PAGE)),
    }
}

pub fn other_page(path: &str) -> AnyView {
    provide_level_reader();
    match path.split_once('/').unwrap_or((path, "")) {
        ("levels", "") => free_play_page(),
        ("records", "") => view! { <RecordsPage /> }.into_any(),
        ("journey", rest) => journey_page(rest),
        ("editor", "") => view! { <EditorPage /> }.into_any(),
        ("replay", code) => replay_page(code),
        ("race", code) => race_page(code, false),
        ("challenge", code) => race_page(code, true),
        ("replays", "") => view! { <ReplaysPage /> }.into_any(),
        ("saves", "") => view! { <SavesPage /> }.into_any(),
        ("watch", "") => view! { <WatchPage /> }.into_any(),
        ("room", id) => room_page(id),
        ("daily", day) => daily_page(day),
        ("group", id) => group_page(id),
        ("join", "") => view! { <JoinPage /> }.into_any(),
        _ => dead_end(say(text::NO_SUCH_PAGE)),
    }
}
