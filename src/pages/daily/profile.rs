//! What the browser keeps of one person's daily challenge: their secret, their name, their latest
//! attempt and the days that they played.

use uuid::Uuid;

use super::dates::number;
use super::record::{Kept, Stage};
use crate::browser::person::Person;
use crate::browser::storage;
use crate::rules::daily::api::Attempt;

pub const PLAYER: &str = "daily.player";
const NAME: &str = "daily.name";
const PUBLIC: &str = "daily.public";
const ATTEMPT: &str = "daily.attempt";
const GAME: &str = "daily.game";
const DAYS: &str = "daily.days";

/// A request holds on to the profile that began it, since someone else may be playing by its end.
#[derive(Clone, Copy, PartialEq)]
pub struct Profile(pub Person);

impl Profile {
    /// Everyone who has used the daily in this browser.
    pub fn all() -> Vec<Self> {
        Person::all().into_iter().map(Self).filter(|profile| profile.is_used()).collect()
    }

    pub fn is_used(self) -> bool {
        self.stored_player().is_some() || !self.name().is_empty()
    }

    pub fn stored_player(self) -> Option<String> {
        storage::load(&self.0.key(PLAYER), |id| Uuid::try_parse(id).ok().map(|_| id.to_owned()))
    }

    /// The person's secret, made on first use: a version 4 UUID.
    pub fn player(self) -> Option<String> {
        self.stored_player().or_else(|| {
            let mut bytes = [0; 16];
            getrandom::fill(&mut bytes).ok()?;
            let id = uuid::Builder::from_random_bytes(bytes).into_uuid().to_string();
            storage::save(&self.0.key(PLAYER), &id);
            Some(id)
        })
    }

    /// Empty until one has been given.
    pub fn name(self) -> String {
        storage::load_text(&self.0.key(NAME)).unwrap_or_default()
    }

    /// Whether the name is to be public, once that is settled.
    pub fn public(self) -> Option<bool> {
        storage::load(&self.0.key(PUBLIC), |public| public.parse().ok())
    }

    pub fn keep_name(self, name: &str, public: Option<bool>) {
        storage::save(&self.0.key(NAME), name);
        if let Some(public) = public {
            storage::save(&self.0.key(PUBLIC), &public.to_string());
        }
    }

    pub fn attempt(self) -> Option<Kept> {
        storage::load(&self.0.key(ATTEMPT), |json| serde_json::from_str(json).ok())
    }

    /// What another tab has handed in for this attempt. The first game counts.
    pub fn handed_in(self, attempt: &Attempt) -> Option<Kept> {
        self.attempt().filter(|kept| kept.attempt == *attempt && kept.stage != Stage::Playing)
    }

    /// Moves an attempt on to `stage`, and saves that.
    pub fn reach(self, attempt: Attempt, stage: Stage) -> Kept {
        let kept = Kept { attempt, stage };
        if let Ok(json) = serde_json::to_string(&kept) {
            storage::save(&self.0.key(ATTEMPT), &json);
        }
        if matches!(kept.stage, Stage::Placed { .. }) {
            self.mark_played(kept.day());
        }
        kept
    }

    pub fn forget_attempt(self) {
        storage::remove(&self.0.key(ATTEMPT));
    }

    /// Where the unfinished ranked game is kept.
    pub fn game_key(self) -> String {
        self.0.key(GAME)
    }

    /// Whether a ranked game has been begun and not handed in.
    pub fn has_game(self) -> bool {
        storage::load_text(&self.game_key()).is_some()
    }

    fn days(self) -> String {
        storage::load_text(&self.0.key(DAYS)).unwrap_or_default()
    }

    pub fn mark_played(self, day: &str) {
        if !self.days().contains(day) {
            storage::save(&self.0.key(DAYS), format!("{} {day}", self.days()).trim());
            storage::ask_to_keep();
        }
    }

    /// The days in a row that were played. Today does not break the row before it is over.
    pub fn streak(self, today: &str) -> usize {
        let played: Vec<i64> = self.days().split_whitespace().map(number).collect();
        let last = number(today) - i64::from(!played.contains(&number(today)));
        (0..).take_while(|back| played.contains(&(last - back))).count()
    }
}

/// Whether anybody's attempt is at [`Stage::Unsent`]. The first page asks this, and has no JSON reader.
pub fn has_unsent_result() -> bool {
    let attempts = storage::durable_names().filter(|name| name.ends_with(ATTEMPT));
    attempts.filter_map(|name| storage::load_text(&name)).any(|json| json.contains(r#""unsent":"#))
}
