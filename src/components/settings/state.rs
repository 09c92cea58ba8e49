//! The options in force: what the player saved, overridden by what the address says.

use leptos::prelude::*;

use super::options::{GameOptions, LevelReader, Options};
use crate::browser::address::{Address, Query};
use crate::browser::storage;
use crate::components::ui::cleanup::unsubscribe_on_cleanup;
use crate::rules::snake::Modes;
use crate::text::{self, Language, fill};

pub const KEY: &str = "settings";

/// Shared through context.
#[derive(Clone, Copy)]
pub struct Settings {
    pub address: RwSignal<Address>,
    saved: RwSignal<Query>,
    /// Until this has arrived, `level` and `map` are passed over.
    pub level_reader: RwSignal<Option<LevelReader>>,
    /// Both sources as one.
    pub query: Memo<Query>,
    pub options: Memo<Options>,
    pub game: Memo<GameOptions>,
    pub sound: Memo<bool>,
    pub language: Memo<Language>,
    /// The code of the level in the editor, while that is open; empty if the level has a mistake.
    pub edited_level: RwSignal<Option<String>>,
    /// The modes of the level that is being tried there. A mode that is chosen goes no further.
    tried: RwSignal<Option<Modes>>,
    /// An embedded game keeps its choices in memory, and leaves the browser's address alone.
    is_detached: bool,
}

impl Settings {
    /// Those of the page or the embed around the caller.
    pub fn shared() -> Self {
        use_context().expect("a page has settings")
    }

    pub fn new(address: RwSignal<Address>) -> Self {
        let settings = Self { is_detached: false, ..Self::detached(address) };
        settings.saved.set(load());
        settings
    }

    pub fn detached(address: RwSignal<Address>) -> Self {
        Self::derived(address, RwSignal::default(), RwSignal::new(None), RwSignal::new(None))
    }

    /// The same settings with memos of their own. A memo keeps an entry for each reader that has
    /// gone, so those of a page should go with it.
    pub fn for_one_page(self) -> Self {
        let derived = Self::derived(self.address, self.saved, self.level_reader, self.tried);
        Self { edited_level: self.edited_level, is_detached: self.is_detached, ..derived }
    }

    fn derived(
        address: RwSignal<Address>,
        saved: RwSignal<Query>,
        level_reader: RwSignal<Option<LevelReader>>,
        tried: RwSignal<Option<Modes>>,
    ) -> Self {
        let query = Memo::new(move |_| {
            unsubscribe_on_cleanup();
            combine(saved.get(), &address.read())
        });
        let options = Memo::new(move |_| {
            unsubscribe_on_cleanup();
            Options::read_with(&query.read(), level_reader.get())
        });
        let game = Memo::new(move |_| {
            unsubscribe_on_cleanup();
            let game = options.read().game.clone();
            GameOptions { modes: tried.get().unwrap_or(game.modes), ..game }
        });
        let sound = Memo::new(move |_| options.read().sound);
        let language =
            Memo::new(move |_| options.read().language.unwrap_or_else(Language::preferred));
        Self {
            address,
            saved,
            level_reader,
            query,
            options,
            game,
            sound,
            language,
            edited_level: RwSignal::new(None),
            tried,
            is_detached: true,
        }
    }

    /// The options that would be in force at another address.
    pub fn query_at(self, address: &Address) -> Query {
        combine(self.saved.get(), address)
    }

    /// Puts a level's modes in place of the player's, until the calling component is removed.
    pub fn use_trial(self, modes: Modes) {
        self.tried.set(Some(modes));
        on_cleanup(move || self.tried.set(None));
    }

    pub fn is_trial(self) -> bool {
        self.tried.get_untracked().is_some()
    }

    /// Takes up settings that were stored from outside.
    pub fn reload(self) {
        self.saved.set(load());
    }

    /// Saves a choice, and takes out of the address what would override it.
    /// A bad value is not saved: it goes into the address, where it gets its message.
    pub fn choose(self, name: &str, value: &str) {
        if self.is_detached {
            self.saved.write().set(name, value);
            return self.address.write().query.set(name, "");
        }
        if let Some(mut modes) = self.tried.get_untracked()
            && modes.set(name, value).is_ok()
        {
            return self.tried.set(Some(modes));
        }
        let is_saved = is_good(name, value) && !is_links_own(name, &self.address.read_untracked());
        if is_saved {
            // Read again, so that another tab's choices are kept too.
            let mut stored = load();
            stored.set(name, value);
            storage::save(KEY, &stored.to_string());
            self.saved.write().set(name, value);
        }
        self.address.update(|address| {
            address.query.set(name, if is_saved { "" } else { value });
            if name == "size" {
                address.forget_level();
            }
            address.show();
        });
    }

    /// Forgets these choices, wherever they were made.
    pub fn forget(self, names: &[&str]) {
        for name in names {
            self.choose(name, "");
        }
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

/// Our saved settings, with each good one of theirs that we have not chosen ourselves.
pub fn merge(ours: &str, theirs: &str) -> String {
    let mut merged = Query::parse(ours);
    for (name, value) in Query::parse(theirs).pairs() {
        if merged.get(name).is_none() && is_good(name, value) {
            merged.set(name, value);
        }
    }
    merged.to_string()
}

fn is_good(name: &str, value: &str) -> bool {
    let mut choice = Query::default();
    choice.set(name, value);
    Options::read(&choice).refusals.is_empty()
}

/// Whether this option, at this address, is neither saved nor taken from what was saved.
/// A level plays as its maker saw it, and a duel has a board and a rival of its own.
fn is_links_own(name: &str, address: &Address) -> bool {
    if address.path == "duel" {
        return name == "size" || name == "rival";
    }
    address.names_level() && Modes::SPELLINGS.iter().any(|&(mode, _)| mode == name)
}

fn combine(saved: Query, address: &Address) -> Query {
    let saved = saved.pairs().filter(|&(name, _)| !is_links_own(name, address));
    let mut query = Query::default();
    saved.chain(address.query.pairs()).for_each(|(name, value)| query.set(name, value));
    query
}

fn load() -> Query {
    let read = |text: &str| {
        let query = Query::parse(text);
        // Parsing passes over a part that has no value, which here can only be damage.
        let is_whole = query.pairs().count() == text.split_terminator('&').count();
        (is_whole && Options::read(&query).refusals.is_empty()).then_some(query)
    };
    storage::load(KEY, read).unwrap_or_default()
}
