//! A file for each route. Pages only arrange components.

mod app;
mod daily;
mod editor;
pub mod embed;
mod learn;
mod levels;
mod past_day;
mod race;
mod replay;
mod replays;
mod snake;
mod tiles;
mod watch;
mod xray;

use leptos::prelude::*;
use leptos_meta::Title;

pub use app::{Bundle, mount};

use crate::components::levels::read_with_levels;
use crate::components::options::Options;
use crate::components::settings::Settings;
use crate::components::text::{self, Phrase, say};

/// The event by which the full bundle tells the first one to stop.
pub const HANDOVER: &str = "gamebox-handover";

/// The styles that the first page does without.
const STYLES: &str = concat!(
    include_str!("../../style/document.css"),
    include_str!("../../style/levels.css"),
    include_str!("../../style/editor.css"),
    include_str!("../../style/replay.css"),
    include_str!("../../style/learn.css"),
    include_str!("../../style/xray.css"),
    include_str!("../../style/daily.css"),
    include_str!("../../style/tiles.css"),
);

/// The first page on an open board.
pub const FIRST: Bundle = Bundle { page: first_page, options: Options::read };
/// Everything.
pub const FULL: Bundle = Bundle { page: any_page, options: read_with_levels };

/// At any address that this cannot show, `boot.js` is fetching the full bundle.
fn first_page(_: &str) -> AnyView {
    let address = expect_context::<Settings>().address;
    let can_show = Memo::new(move |_| address.with(|to| to.path.is_empty() && !to.names_level()));
    (move || match can_show.get() {
        true => view! { <snake::SnakePage /> }.into_any(),
        false => view! { <p class="message">{say(text::LOADING)}</p> }.into_any(),
    })
    .into_any()
}

fn any_page(path: &str) -> AnyView {
    let page = match path.split_once('/').unwrap_or((path, "")) {
        ("", "") => view! { <snake::SnakePage /> }.into_any(),
        ("levels", "") => view! { <levels::LevelsPage /> }.into_any(),
        ("editor", "") => view! { <editor::EditorPage /> }.into_any(),
        ("replay", code) => replay::replay_page(code),
        ("race", code) => race::race_page(code),
        ("replays", "") => view! { <replays::ReplaysPage /> }.into_any(),
        ("watch", "") => view! { <watch::WatchPage /> }.into_any(),
        ("xray", "") => view! { <xray::XrayPage /> }.into_any(),
        ("learn", slug) => learn::learn_page(slug),
        ("daily", "") => view! { <daily::DailyPage /> }.into_any(),
        ("daily", day) => past_day::past_day_page(day),
        ("tiles", "") => view! { <tiles::TilesPage /> }.into_any(),
        _ => dead_end(say(text::NO_SUCH_PAGE)),
    };
    (view! { <style>{STYLES}</style> }, page).into_any()
}

/// A page that cannot show what its address asks for.
fn dead_end(message: &'static str) -> AnyView {
    view! {
        <div class="message">
            <p role="alert">{message}</p>
            <a class="button primary" href="#/">{say(text::BACK_TO_GAME)}</a>
        </div>
    }
    .into_any()
}

#[component]
fn Named(title: Phrase) -> impl IntoView {
    view! { <Title text=format!("GameBox: {}", say(title)) /> }
}

/// A page to read and scroll, as opposed to a game that fills the screen.
#[component]
fn Document(title: Phrase, children: Children) -> impl IntoView {
    view! {
        <Named title />
        <div class="document">
            <h2>{say(title)}</h2>
            {children()}
        </div>
    }
}
