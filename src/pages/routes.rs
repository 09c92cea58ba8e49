//! Which page an address shows, in each of the two bundles.

use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};

use super::settings::settings_form;
use super::waiting::full_bundle_to_come;
use super::{
    Bundle, bot, build, daily, editor, journey, learn, levels, race, replay, replays, room, saves,
    watch, xray,
};
use crate::components::daily::provide_outbox;
use crate::components::round::Playable;
use crate::components::settings::Settings;
use crate::components::settings::levels::read_with_levels;
use crate::components::settings::options::Options;
use crate::components::snake_game::extras::provide_extras;
use crate::components::ui::anew::anew;
use crate::components::ui::document::dead_end;
use crate::games::each_game;
use crate::snake::GameBox;
use crate::text::{self, say};

/// The first page on an open board, in the modes that look classic.
pub const FIRST: Bundle = Bundle {
    page: first_page,
    options: Options::read,
    settings: || full_bundle_to_come(text::SETTINGS_FAILED),
    services: || {},
};
/// Everything.
pub const FULL: Bundle = Bundle {
    page: titled_page,
    options: read_with_levels,
    settings: settings_form,
    services: || {
        provide_meta_context();
        provide_outbox();
        provide_extras();
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Game,
    OtherPage,
    OtherMode,
}

fn first_page(_: &str) -> AnyView {
    // It has one title, so it is spared the weight of `<Title>`.
    document().set_title(say(text::TITLE));
    let Settings { address, game, .. } = Settings::shared();
    let wish =
        Memo::new(move |_| match address.with(|to| to.path.is_empty() && !to.names_level()) {
            true if game.read().modes.look_classic() => Wish::Game,
            true => Wish::OtherMode,
            false => Wish::OtherPage,
        });
    anew(move || match wish.get() {
        Wish::Game => GameBox::page(),
        // `boot.js` has seen the address, and is fetching the full bundle.
        Wish::OtherPage => anew(view! { <p class="message">{say(text::LOADING)}</p> }),
        Wish::OtherMode => full_bundle_to_come(text::MODE_FAILED),
    })
}

/// A page that has a `<Title>` of its own overrides this one.
fn titled_page(path: &str) -> AnyView {
    anew(view! {
        <Title text=say(text::TITLE) />
        {any_page(path)}
    })
}

fn any_page(path: &str) -> AnyView {
    let games = each_game!(G => (G::ROUTE, G::page as fn() -> AnyView));
    if let Some((_, page)) = games.iter().find(|&&(route, _)| route == path) {
        return page();
    }
    match path.split_once('/').unwrap_or((path, "")) {
        ("levels", "") => view! { <levels::LevelsPage /> }.into_any(),
        ("journey", rest) => journey::journey_page(rest),
        ("editor", "") => view! { <editor::EditorPage /> }.into_any(),
        ("replay", code) => replay::replay_page(code),
        ("race", code) => race::race_page(code, false),
        ("challenge", code) => race::race_page(code, true),
        ("replays", "") => view! { <replays::ReplaysPage /> }.into_any(),
        ("saves", "") => view! { <saves::SavesPage /> }.into_any(),
        ("watch", "") => view! { <watch::WatchPage /> }.into_any(),
        ("xray", "") => view! { <xray::XrayPage /> }.into_any(),
        ("learn", slug) => learn::learn_page(slug),
        ("build", number) => build::build_page(number),
        ("bot", "") => view! { <bot::BotPage /> }.into_any(),
        ("room", id) => room::room_page(id),
        ("daily", day) => daily::daily_page(day),
        ("group", id) => daily::group_page(id),
        _ => dead_end(say(text::NO_SUCH_PAGE)),
    }
}
