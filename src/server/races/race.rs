//! One race: its board, its times, and each runner's moves.

use crate::rules::daily::groups::points;
use crate::rules::engine::{Recording, Replay};
use crate::rules::race::api::{self, Entrant, MINUTES, MOST_CELLS, MOST_RUNNERS, Place};
use crate::rules::race::{Best, Runner};
use crate::rules::referee::{Foul, SLACK_MS};
use crate::rules::snake::{GameBox, Setup, Speed};
use crate::server::store::{FinishedRace, Finisher, RosterMember};

/// Long enough to look down from the projector, and to read a line about a mode.
const COUNTDOWN_MS: i64 = 5000;

/// How long the results wait for someone who was playing until this shortly before the end, and has
/// not been heard from since. It is time enough for a page to notice a dead line and connect again.
const PATIENCE_MS: i64 = 10_000;

struct Entry {
    member: RosterMember,
    runner: Runner,
    /// How much of its log the watchers have.
    passed_on: usize,
    /// When it last moved, unless its page has since said that it is done.
    moved_at: Option<i64>,
}

pub struct Race {
    id: String,
    setup: Setup,
    starts_at: i64,
    ends_at: i64,
    /// In the order in which they came.
    entries: Vec<Entry>,
}

impl Race {
    /// `None` if the board or the length is not one that a race can have.
    pub fn new(board: &str, minutes: u8, seed: u32, now: i64) -> Option<Self> {
        let mut setup = Replay::<GameBox>::from_code(board).ok()?.setup().clone();
        if !MINUTES.contains(&minutes) || setup.level.size().area() > MOST_CELLS {
            return None;
        }
        (setup.seed, setup.speed) = (seed, Speed::default());
        let starts_at = now + COUNTDOWN_MS;
        let ends_at = starts_at + i64::from(minutes) * 60_000;
        Some(Self { id: format!("{seed:08x}"), setup, starts_at, ends_at, entries: Vec::new() })
    }

    pub fn end(&mut self, now: i64) {
        self.ends_at = self.ends_at.min(now);
    }

    /// Whether even the moves that were on their way at the end have had time to arrive.
    pub fn is_over(&self, now: i64) -> bool {
        let is_awaited = |entry: &Entry| entry.moved_at > Some(self.ends_at - PATIENCE_MS);
        let wait = if self.entries.iter().any(is_awaited) { PATIENCE_MS } else { SLACK_MS };
        now >= self.ends_at + wait
    }

    pub fn note_done(&mut self, member: &str) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.member.id == member) {
            entry.moved_at = None;
        }
    }

    /// Returns whether that has added a runner.
    pub fn enter(&mut self, member: &RosterMember, now: i64) -> bool {
        let is_new = self.entries.iter().all(|entry| entry.member.id != member.id);
        let may_enter = is_new && self.entries.len() < MOST_RUNNERS && now < self.ends_at;
        if may_enter {
            let runner = Runner::new(self.setup.clone());
            self.entries.push(Entry {
                member: member.clone(),
                runner,
                passed_on: 0,
                moved_at: None,
            });
        }
        may_enter
    }

    /// Drops those who are no longer members, and takes up new names.
    pub fn follow(&mut self, members: &[RosterMember]) {
        self.entries.retain_mut(|entry| {
            let current = members.iter().find(|member| member.id == entry.member.id);
            current.map(|member| entry.member = member.clone()).is_some()
        });
    }

    /// Moves of another race, or from someone who is not in this one, are passed over.
    pub fn play(
        &mut self,
        (race, member): (&str, &str),
        from: usize,
        letters: &str,
        now: i64,
    ) -> Result<(), Foul> {
        let is_open = race == self.id && !self.is_over(now);
        let elapsed_ms = now.min(self.ends_at) - self.starts_at;
        match self.entries.iter_mut().find(|entry| entry.member.id == member) {
            Some(entry) if is_open => {
                entry.moved_at = Some(now);
                entry.runner.receive(from, letters, elapsed_ms)
            }
            _ => Ok(()),
        }
    }

    /// The letters that have come since the last call, each with its runner's place in the list.
    pub fn take_moves(&mut self) -> Vec<(usize, String)> {
        let mut moves = Vec::new();
        for (place, Entry { runner, passed_on, .. }) in self.entries.iter_mut().enumerate() {
            if *passed_on < runner.log().len() {
                moves.push((place, runner.log()[*passed_on..].to_owned()));
                *passed_on = runner.log().len();
            }
        }
        moves
    }

    pub fn place_of(&self, member: &str) -> Option<Place> {
        let own = self.entries.iter().find(|entry| entry.member.id == member)?;
        let rank = own.runner.best().rank_among(self.bests());
        Some(Place { rank, runners: self.entries.len() })
    }

    /// With one member's log, or with all.
    pub fn view(&self, only: Option<&str>) -> api::Race {
        let shown = self.entries.iter().filter(|entry| only.is_none_or(|id| entry.member.id == id));
        let entrant = |Entry { member, runner, .. }: &Entry| Entrant {
            member: member.id.clone(),
            name: member.name.clone(),
            log: runner.log().to_owned(),
        };
        api::Race {
            id: self.id.clone(),
            board: Recording::<GameBox>::new(self.setup.clone()).replay().to_code(),
            starts_at: self.starts_at,
            ends_at: self.ends_at,
            runners: shown.map(entrant).collect(),
        }
    }

    /// Someone who made no move has not raced.
    pub fn outcome(&self) -> FinishedRace {
        let top_score = self.bests().max().unwrap_or_default().score;
        let finisher = |Entry { member, runner, .. }: &Entry| Finisher {
            member: member.id.clone(),
            best: runner.best(),
            points: points(runner.best().score, top_score),
            replay: runner.best_game().replay().to_code(),
        };
        let have_moved = self.entries.iter().filter(|entry| !entry.runner.log().is_empty());
        FinishedRace { id: self.id.clone(), finishers: have_moved.map(finisher).collect() }
    }

    fn bests(&self) -> impl Iterator<Item = Best> {
        self.entries.iter().map(|entry| entry.runner.best())
    }
}
