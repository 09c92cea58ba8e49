//! What `<game-box>` shows: one game, which leaves the host's address and title alone.

use js_sys::Function;
use leptos::prelude::*;

use crate::browser::address::{Address, Query};
use crate::components::round::Playable;
use crate::components::round::host::Host;
use crate::components::settings::levels::choose_level;
use crate::components::settings::values::one_of;
use crate::components::settings::{Settings, themed};
use crate::components::ui::notice::Notice;
use crate::rules::engine::Portable;
use crate::rules::games::each_game;
use crate::rules::snake::Level;
use crate::text::{self, fill};

/// A game to embed.
#[derive(Clone, Copy)]
pub struct Embeddable {
    /// The attributes that it alone follows.
    pub(super) options: &'static [&'static str],
    pub(super) view: fn(Remote, Function) -> AnyView,
}

impl Embeddable {
    pub fn of<G: Playable>() -> Self {
        let view = |remote, announce| {
            view! { <Embed remote announce game=G::embedded complaint=G::complaint /> }.into_any()
        };
        Self { options: G::OPTIONS, view }
    }
}

/// How the element reaches its game.
#[derive(Clone, Default)]
pub struct Remote {
    /// The options, and the text of a level.
    given: ArcRwSignal<(Query, String)>,
    pauses: ArcTrigger,
}

impl Remote {
    pub fn configure(&self, options: &str, level: &str) {
        self.given.set((Query::parse(options), level.to_owned()));
    }

    pub fn pause(&self) {
        self.pauses.notify();
    }
}

#[component]
fn Embed(
    remote: Remote,
    announce: Function,
    game: fn() -> AnyView,
    /// What is wrong with that game's own options, if anything.
    complaint: fn(Settings) -> Option<String>,
) -> impl IntoView {
    provide_context(Host {
        pauses: StoredValue::new(remote.pauses),
        announce: StoredValue::new_local(announce),
    });
    let given = RwSignal::from(remote.given);
    let query = move || {
        let (mut query, level) = given.get();
        if let Ok(level) = level.parse::<Level>() {
            query.set("map", &level.to_code());
        }
        query
    };
    let address = RwSignal::new(Address { path: String::new(), query: untrack(query) });
    Effect::new(move || address.write().query = query());
    let settings = Settings::detached(address);
    settings.level_reader.set(Some(choose_level));
    provide_context(settings);
    let complaint = move || {
        let level = level_mistake(&given.read().1);
        let own = complaint(settings);
        unknown_game(&settings.query.read()).or(level).or(own).or_else(|| settings.complaint())
    };
    move || {
        let language = settings.language.get();
        provide_context(language);
        themed(settings, view! { <Notice message=complaint /> {untrack(game)} })
    }
}

/// What is wrong with the element's text, unless that is blank.
fn level_mistake(level: &str) -> Option<String> {
    let error = level.parse::<Level>().err().filter(|_| !level.trim().is_empty())?;
    Some(text::level_error(&error))
}

fn unknown_game(query: &Query) -> Option<String> {
    let game = query.get("game")?.to_ascii_lowercase();
    let known = one_of(&game, each_game!(G => G::NAME).to_vec()).err()?;
    Some(fill(text::BAD_OPTION, &[&"game", &game, &known]))
}
