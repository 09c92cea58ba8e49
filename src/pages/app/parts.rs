//! What the first game does not need is in lazy parts, each fetched when it is first wanted.
//!
//! Every set of parts that shares some code adds a file to the site, so keep the parts few.

use futures::future::join;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use super::routes;
use super::settings::settings_form;
use crate::browser::{public_url, styles};
use crate::components::round::history::RECENT;
use crate::pages::daily::use_outbox;
use crate::pages::learn::run_program;
use crate::pages::records::count_earlier_games;
use crate::pages::split::lazy;

/// Shows the page that has this path.
pub type Page = fn(&str) -> AnyView;

lazy! {
    feature = "split-page";

    in levels: fn levels() -> Page { routes::read_levels }

    in games: fn game_pages() -> Page { routes::game_page }

    in pages: fn other_pages() -> Page { routes::other_page }
    in pages: fn settings() -> Page { settings_form }
    in pages: fn earlier_games() -> fn() { count_earlier_games }
    in pages: pub fn outbox() -> fn() { || _ = use_outbox() }

    in learn: fn learning_pages() -> Page { routes::learning_page }
    in learn: pub fn course_programs() -> fn(&str) { run_program }
}

/// What `<Lazy>` can show.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Settings,
    Levels,
    Games,
    OtherPages,
    Learning,
}

impl Part {
    pub async fn load(self) -> Result<Page, SplitLoaderError> {
        match self {
            Self::Settings => settings().await,
            Self::Levels => levels().await,
            Self::Games => game_pages().await,
            Self::OtherPages => other_pages().await,
            Self::Learning => learning_pages().await,
        }
    }
}

/// What fails here is tried again when it is needed.
pub async fn prefetch() {
    let _ = join(styles::fetch(), public_url::fetch()).await;
    for part in [Part::Settings, Part::Levels, Part::Games, Part::Learning] {
        let _ = part.load().await;
    }
    // By the end of the first game, its average can then include them.
    if !RECENT.games().is_empty()
        && let Ok(count) = earlier_games().await
    {
        count();
    }
}
