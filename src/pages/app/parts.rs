//! What the first game does not need is in lazy parts, each fetched when it is first wanted.
//!
//! A part is the functions below that name it, with all that only they can reach. Every set of
//! parts that shares some code adds a file to the site, so keep the parts few.

use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use super::routes;
use super::settings::settings_form;
use crate::browser::styles;
use crate::pages::daily::use_outbox;
use crate::pages::embed::Embeddable;
use crate::pages::learn::run_step;
use crate::rules::engine::Portable;
use crate::rules::games::each_game;
use crate::rules::snake::GameBox;

/// Makes each function `async`. Leptos's `#[lazy]` is this same attribute, but without `fallible`,
/// and so it panics when a download fails. Only the release build is split.
macro_rules! lazy {
    ($(in $part:ident: $visibility:vis fn $name:ident() -> $output:ty { $body:expr })*) => {$(
        #[cfg(feature = "split")]
        #[leptos::wasm_split::wasm_split($part, fallible, wasm_split_path = leptos::wasm_split)]
        $visibility fn $name() -> Result<$output, SplitLoaderError> {
            Ok($body)
        }

        #[cfg(not(feature = "split"))]
        $visibility async fn $name() -> Result<$output, SplitLoaderError> {
            Ok($body)
        }
    )*};
}

/// Shows the page that has this path.
pub type Page = fn(&str) -> AnyView;

lazy! {
    in levels: fn levels() -> Page { routes::read_levels }

    in games: fn game_pages() -> Page { routes::game_page }
    in games: fn embedded_games() -> Vec<Embeddable> { each_game!(G => Embeddable::of::<G>()).into() }

    in embed: fn embedded_snake() -> Embeddable { Embeddable::of::<GameBox>() }

    in pages: fn other_pages() -> Page { routes::other_page }
    in pages: fn settings() -> Page { settings_form }
    in pages: pub fn outbox() -> fn() { || _ = use_outbox() }

    in learn: fn learning_pages() -> Page { routes::learning_page }
    in learn: pub fn course_steps() -> fn(u32) { run_step }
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

/// The game with this name, or else Snake.
pub async fn embeddable(name: &str) -> Result<Embeddable, SplitLoaderError> {
    match each_game!(G => G::NAME).iter().position(|known| known.eq_ignore_ascii_case(name)) {
        None | Some(0) => embedded_snake().await,
        Some(place) => Ok(embedded_games().await?[place]),
    }
}

/// What fails here is tried again when it is needed.
pub async fn prefetch() {
    let _ = styles::fetch().await;
    for part in [Part::Settings, Part::Levels, Part::Games, Part::Learning] {
        let _ = part.load().await;
    }
}
