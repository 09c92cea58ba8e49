//! What `<game-box>` shows: one game, which leaves the host's address and title alone.

use js_sys::Function;
use leptos::prelude::*;

use super::kit::Kit;
use crate::browser::address::{Address, Query};
use crate::components::round::Playable;
use crate::components::round::host::Host;
use crate::components::settings::options::{self, one_of};
use crate::components::settings::{Settings, themed};
use crate::components::ui::anew::anew;
use crate::components::ui::effect::effect;
use crate::components::ui::notice::Notice;
use crate::engine::Portable;
use crate::games::each_game;
use crate::text::{self, fill};

/// A game to embed. A bundle holds the code of only those that it names.
#[derive(Clone, Copy)]
pub struct Embeddable {
    name: &'static str,
    options: &'static [&'static str],
    view: fn() -> AnyView,
    complaint: fn(Settings) -> Option<String>,
}

impl Embeddable {
    pub const ALL: &[Self] = &each_game!(G => Embeddable {
        name: G::NAME,
        options: G::OPTIONS,
        view: G::embedded,
        complaint: G::complaint,
    });

    /// The one of `games` with this name, or else the first.
    pub const fn named(name: &str, games: &[Self]) -> Self {
        // The compiler runs this to pick a bundle's game, and it cannot run a `for` loop.
        let mut place = games.len() - 1;
        while place > 0 && !games[place].name.eq_ignore_ascii_case(name) {
            place -= 1;
        }
        games[place]
    }

    /// The attributes that it follows.
    pub fn option_names(self) -> impl Iterator<Item = &'static str> {
        options::names().chain(["game"]).chain(self.options.iter().copied())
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
pub fn Embed(game: Embeddable, kit: Kit, remote: Remote, announce: Function) -> impl IntoView {
    provide_context(Host {
        pauses: StoredValue::new(remote.pauses),
        announce: StoredValue::new_local(announce),
    });
    let given = RwSignal::from(remote.given);
    let query = move || {
        let (mut query, level) = given.get();
        if let Some(code) = (kit.level_code)(&level) {
            query.set("map", &code);
        }
        query
    };
    let address = RwSignal::new(Address { path: String::new(), query: untrack(query) });
    effect(move || address.write().query = query());
    let settings = Settings::detached(address, kit.options);
    (kit.provide)();
    provide_context(settings);
    let complaint = move || {
        let level = (kit.level_fault)(&given.read().1);
        let own = (game.complaint)(settings);
        unknown_game(&settings.query.read()).or(level).or(own).or_else(|| settings.complaint())
    };
    move || {
        let language = settings.language.get();
        provide_context(language);
        anew(themed(settings, view! { <Notice message=complaint /> {untrack(game.view)} }))
    }
}

fn unknown_game(query: &Query) -> Option<String> {
    let game = query.get("game")?.to_ascii_lowercase();
    let known = one_of(&game, each_game!(G => G::NAME).to_vec()).err()?;
    Some(fill(text::BAD_OPTION, &[&"game", &game, &known]))
}
