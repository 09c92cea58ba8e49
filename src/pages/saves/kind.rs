//! The kinds of thing that are stored: which keys each has, its name, and how two are merged.

use crate::browser::person::Person;
use crate::browser::storage;
use crate::components::round::records;
use crate::components::settings;
use crate::games::snake::progress;
use crate::pages::daily::{MEDALS, SavedGroup};
use crate::pages::editor::my_levels;
use crate::rules::records::Record;
use crate::text::{self, Phrase};

/// In the order in which they are named to the player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Settings,
    Best,
    Records,
    Finished,
    Unfinished,
    Journey,
    Level,
    Lessons,
    Daily,
    Name,
    /// The file's owner, who was not the one playing.
    Person,
    /// What the page notes for itself, and keys that this version does not know.
    Other,
}

impl Kind {
    pub fn of(name: &str) -> Self {
        match name {
            settings::KEY => Self::Settings,
            "recent-games" | "best-games" => Self::Finished,
            "game" | "tiles.game" | "journey.game" => Self::Unfinished,
            "lessons" | "bot" => Self::Lessons,
            "challenger" => Self::Name,
            _ if name.starts_with("best.") => Self::Best,
            _ if name.starts_with(records::PREFIX) => Self::Records,
            _ if name.starts_with("unfinished.") => Self::Unfinished,
            _ if name.starts_with("journey.") || name.starts_with(progress::RESULT) => {
                Self::Journey
            }
            _ if name.starts_with("daily.") => Self::Daily,
            _ if my_levels::is_level(name) => Self::Level,
            _ => Self::Other,
        }
    }

    pub fn words(self) -> Option<Phrase> {
        Some(match self {
            Self::Settings => text::KIND_SETTINGS,
            Self::Best => text::KIND_BEST,
            Self::Records => text::KIND_RECORDS,
            Self::Finished => text::KIND_FINISHED,
            Self::Unfinished => text::KIND_UNFINISHED,
            Self::Journey => text::KIND_JOURNEY,
            Self::Level => text::KIND_LEVELS,
            Self::Lessons => text::KIND_LESSONS,
            Self::Daily => text::KIND_DAILY,
            Self::Name => text::KIND_NAME,
            Self::Person | Self::Other => return None,
        })
    }

    /// Whether each person who shares the browser has their own.
    pub fn is_personal(self) -> bool {
        matches!(self, Self::Daily | Self::Lessons | Self::Name)
    }

    /// Adds a value from a file to what is stored under `key`. Returns whether that changed anything.
    pub fn add(self, key: &str, theirs: &str) -> bool {
        if self == Self::Level {
            let keys_before = storage::names().len();
            my_levels::add(theirs);
            return storage::names().len() > keys_before;
        }
        // Settings are taken one by one even where there are none, so that a bad one spoils no other.
        let ours = storage::load_text(key).or((self == Self::Settings).then(String::new));
        let merged = match &ours {
            Some(ours) => {
                self.merge(Person::split(key).1, ours, theirs).filter(|merged| merged != ours)
            }
            None => Some(theirs.to_owned()),
        };
        merged.inspect(|merged| storage::save(key, merged)).is_some()
    }

    /// What to store under `name`, where both have a value. `None` keeps ours.
    fn merge(self, name: &str, ours: &str, theirs: &str) -> Option<String> {
        let if_better = |is_better: bool| is_better.then(|| theirs.to_owned());
        let numbers = || ours.parse::<u32>().ok().zip(theirs.parse::<u32>().ok());
        match (self, name) {
            (Self::Settings, _) => Some(settings::merge(ours, theirs)),
            // This one is a time.
            (Self::Best, "best.tiles.classic") => {
                if_better(numbers().is_some_and(|(ours, theirs)| theirs < ours))
            }
            (Self::Best, _) => if_better(numbers().is_some_and(|(ours, theirs)| theirs > ours)),
            // Only one browser writes to each, so the one with more games is the later.
            (Self::Records, _) => {
                let games = |record| Record::read(record).map(|record| record.games());
                if_better(games(theirs) > games(ours))
            }
            (Self::Journey, progress::MISSES) => Some(progress::merge_misses(ours, theirs)),
            (Self::Journey, _) => if_better(progress::merit(theirs) > progress::merit(ours)),
            (Self::Finished, _) | (_, "game-dates" | "unfinished") => {
                Some(union(ours, theirs, "\n")? + "\n")
            }
            (_, "modes-met") => Some(union(ours, theirs, " ")? + " "),
            (_, "lessons" | "daily.days" | MEDALS) => union(ours, theirs, " "),
            (Self::Daily, _) => SavedGroup::merge(name, ours, theirs),
            _ => None,
        }
    }
}

/// Our items and then their others, with `gap` between. `None` if they have no others.
fn union(ours: &str, theirs: &str, gap: &str) -> Option<String> {
    let mut items: Vec<_> = ours.split_terminator(gap).collect();
    let own = items.len();
    for item in theirs.split_terminator(gap) {
        if !items[..own].contains(&item) {
            items.push(item);
        }
    }
    (items.len() > own).then(|| items.join(gap))
}
