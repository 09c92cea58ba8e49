//! The options in force: what the player saved, overridden by what the address says.

use leptos::prelude::*;

use super::options::{GameOptions, Options};
use crate::browser::address::{Address, Query};
use crate::browser::storage;
use crate::text::{self, Language, fill};

const KEY: &str = "settings";

/// Shared through context.
#[derive(Clone, Copy)]
pub struct Settings {
    pub address: RwSignal<Address>,
    saved: RwSignal<Query>,
    /// Both sources as one.
    pub query: Memo<Query>,
    pub options: Memo<Options>,
    pub game: Memo<GameOptions>,
    pub sound: Memo<bool>,
    pub language: Memo<Language>,
    /// An embedded game keeps its choices in memory, and leaves the browser's address alone.
    is_detached: bool,
}

impl Settings {
    pub fn new(address: RwSignal<Address>, read: fn(&Query) -> Options) -> Self {
        let settings = Self { is_detached: false, ..Self::detached(address, read) };
        settings.saved.set(load());
        settings
    }

    pub fn detached(address: RwSignal<Address>, read: fn(&Query) -> Options) -> Self {
        let saved = RwSignal::new(Query::default());
        let query = Memo::new(move |_| {
            let mut query = saved.get();
            address.read().query.pairs().for_each(|(name, value)| query.set(name, value));
            query
        });
        let options = Memo::new(move |_| read(&query.read()));
        let game = Memo::new(move |_| options.read().game.clone());
        let sound = Memo::new(move |_| options.read().sound);
        let language =
            Memo::new(move |_| options.read().language.unwrap_or_else(Language::preferred));
        Self { address, saved, query, options, game, sound, language, is_detached: true }
    }

    /// Saves a choice, and takes out of the address what would override it.
    /// A bad value is not saved: it goes into the address, where it gets its message.
    pub fn choose(self, name: &str, value: &str) {
        if self.is_detached {
            self.saved.write().set(name, value);
            return self.address.write().query.set(name, "");
        }
        let mut choice = Query::default();
        choice.set(name, value);
        let is_good = Options::read(&choice).refusals.is_empty();
        if is_good {
            // Read again, so that another tab's choices are kept too.
            let mut stored = load();
            stored.set(name, value);
            storage::save(KEY, &stored.to_string());
            self.saved.write().set(name, value);
        }
        self.address.update(|address| {
            address.query.set(name, if is_good { "" } else { value });
            if name == "size" {
                address.forget_level();
            }
            address.show();
        });
    }

    /// What was wrong with the options, if anything.
    pub fn complaint(self) -> Option<String> {
        let options = self.options.read();
        let lines = options
            .refusals
            .iter()
            .map(|bad| fill(text::BAD_OPTION, &[&bad.name, &bad.value, &bad.expected]));
        Some(lines.collect::<Vec<_>>().join("\n")).filter(|message| !message.is_empty())
    }
}

fn load() -> Query {
    let read = |text: &str| {
        let query = Query::parse(text);
        let is_sound = query.to_string() == text && Options::read(&query).refusals.is_empty();
        is_sound.then_some(query)
    };
    storage::load(KEY, read).unwrap_or_default()
}
