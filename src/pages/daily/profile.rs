//! What the browser keeps of one person's daily challenge: their secret, their name, their latest
//! attempt and the days that they played, with their medals.

use std::iter::successors;

use jiff::civil::Date;
use uuid::Uuid;

use super::record::{Progress, SavedAttempt};
use crate::browser::person::Person;
use crate::browser::storage;
use crate::rules::daily::api::{Attempt, Challenge};
use crate::rules::daily::{Medal, Targets, parse_day};

pub const PLAYER: &str = "daily.player";
const NAME: &str = "daily.name";
const PUBLIC: &str = "daily.public";
const ATTEMPT: &str = "daily.attempt";
const GAME: &str = "daily.game";
const DAYS: &str = "daily.days";
/// A word for each result, such as `2031-03-11:14:silver`.
pub const MEDALS: &str = "daily.medals";

pub struct DayResult {
    pub day: Date,
    pub score: u32,
    pub medal: Option<Medal>,
}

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

    pub fn attempt(self) -> Option<SavedAttempt> {
        storage::load(&self.0.key(ATTEMPT), |json| serde_json::from_str(json).ok())
    }

    /// What another tab has handed in for this attempt. The first game counts.
    pub fn handed_in(self, attempt: &Attempt) -> Option<SavedAttempt> {
        self.attempt()
            .filter(|saved| saved.attempt == *attempt && saved.progress != Progress::Playing)
    }

    /// Moves an attempt on to `progress`, and saves that.
    pub fn reach(self, attempt: Attempt, progress: Progress) -> SavedAttempt {
        let saved = SavedAttempt { attempt, progress };
        if let Ok(json) = serde_json::to_string(&saved) {
            storage::save(&self.0.key(ATTEMPT), &json);
        }
        if let Progress::Placed { placing, .. } = saved.progress {
            self.keep_result(&saved.attempt.challenge, placing.score);
        }
        saved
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

    pub fn days_played(self) -> Vec<Date> {
        self.days().split_whitespace().flat_map(parse_day).collect()
    }

    /// Marks the day as played, and keeps the score and its medal unless the day has a better one.
    pub fn keep_result(self, board: &Challenge, score: u32) {
        let day = &board.day;
        if !self.days().contains(day) {
            storage::save(&self.0.key(DAYS), format!("{} {day}", self.days()).trim());
            storage::ask_to_keep();
        }
        if self.best_score(day) < Some(score) {
            let medal = Targets::of(board).medal(score).map_or("none", Medal::name);
            let stored = storage::load_text(&self.0.key(MEDALS)).unwrap_or_default();
            let others: Vec<_> =
                stored.split_whitespace().filter(|word| !word.starts_with(day)).collect();
            storage::save(
                &self.0.key(MEDALS),
                format!("{} {day}:{score}:{medal}", others.join(" ")).trim(),
            );
        }
    }

    /// A saves file can bring a second result for a day.
    pub fn results(self) -> Vec<DayResult> {
        let read = |word: &str| {
            let [day, score, medal] = word.split(':').collect::<Vec<_>>()[..] else { return None };
            let medal = Medal::ALL.into_iter().find(|known| known.name() == medal);
            Some(DayResult { day: parse_day(day).ok()?, score: score.parse().ok()?, medal })
        };
        storage::load_text(&self.0.key(MEDALS))
            .unwrap_or_default()
            .split(' ')
            .filter_map(read)
            .collect()
    }

    pub fn best_score(self, day: &str) -> Option<u32> {
        let day = parse_day(day).ok()?;
        self.results().iter().filter(|result| result.day == day).map(|result| result.score).max()
    }

    /// The days in a row that were played. Today does not break the row before it is over.
    pub fn streak(self, today: &str) -> usize {
        let played = self.days_played();
        let Ok(today) = parse_day(today) else { return 0 };
        let last = if played.contains(&today) { Ok(today) } else { today.yesterday() };
        let backwards = successors(last.ok(), |day| day.yesterday().ok());
        backwards.take_while(|day| played.contains(day)).count()
    }
}

/// Whether anybody's attempt is at [`Progress::Unsent`]. The first page asks this, and has no JSON reader.
pub fn has_unsent_result() -> bool {
    let attempts = storage::durable_names().filter(|name| name.ends_with(ATTEMPT));
    attempts.filter_map(|name| storage::load_text(&name)).any(|json| json.contains(r#""unsent":"#))
}
