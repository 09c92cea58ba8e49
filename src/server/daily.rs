//! The daily challenge's decisions. It keeps nothing itself, so any instance can answer anyone.

use axum::http::StatusCode;
use jiff::civil::Date;

use super::player::Player;
use super::rotation::Rotation;
use super::store::{Day, ERASED, Leader, NewAttempt, NewEntry, Store, Trail};
use super::{ApiError, Calendar, referee, secret};
use crate::rules::daily::api::{Attempt, Challenge, Days, Enrolment, Entry, Placing, Today, Top};
use crate::rules::daily::parse_day;
use crate::rules::snake::{Level, Modes};

pub(super) const TOP_ENTRIES: u32 = 10;
const LISTED_DAYS: u32 = 60;

#[derive(Clone)]
pub struct Daily {
    pub store: Store,
    pub calendar: Calendar,
    pub rotation: Rotation,
}

impl Daily {
    /// The day that is being played. After a move to a zone further west, the date here may be
    /// one whose results are public already, and then the next day begins early.
    pub(super) async fn date(&self) -> Date {
        let now = self.calendar.now();
        let mut date = self.calendar.day_at(now);
        while let (Ok(Some(day)), Ok(next)) =
            (self.store.day(&date.to_string()).await, date.tomorrow())
            && day.is_sealed
            && now.as_millisecond() >= day.closes_at
        {
            date = next;
        }
        date
    }

    pub async fn today(&self) -> Today {
        let (day, now) = (self.date().await, self.calendar.now());
        // A day that has begun keeps its game, even if the rotation has changed since.
        let stored = self.store.day(&day.to_string()).await.ok().flatten();
        let (game, tick_ms, modes) = match stored {
            Some(Day { challenge, .. }) => {
                let modes = challenge.level.parse().map(|level: Level| level.modes());
                (challenge.game, challenge.tick_ms, modes.unwrap_or_default())
            }
            None => {
                let game = self.rotation.kind_on(day);
                (game, game.tick_ms(), self.rotation.modes_on(day))
            }
        };
        let switched_on = Modes::DECK.into_iter().filter(|mode| modes.value_of(mode) == "on");
        Today {
            day: day.to_string(),
            ends_at: self.calendar.end_of(day).to_string(),
            now: format!("{now:.3}"),
            rules: game.rules(),
            game,
            tick_ms,
            modes: switched_on.map(String::from).collect(),
            edges: modes.value_of("edges").to_owned(),
            foods: modes.value_of("foods").to_owned(),
        }
    }

    /// The player's one attempt of today, and whether this call began it.
    pub async fn enrol(&self, enrolment: &Enrolment) -> Result<(Attempt, bool), ApiError> {
        let (player, name) = Player::with_name(&enrolment.player, &enrolment.name)?;
        let now = self.calendar.now();
        let Day { challenge, .. } = self.open(self.date().await).await?;
        let id = secret::token::<16>()?;
        let new = NewAttempt {
            id: id.clone(),
            player: player.on(&challenge.day),
            name,
            public: enrolment.public,
            started_at: now.as_millisecond(),
        };
        let attempt = self.store.enrol(new).await?.ok_or_else(too_late)?;
        let is_new = attempt == id;
        if !is_new && self.store.finished(&attempt).await?.is_some() {
            return Err(ApiError::new(
                StatusCode::CONFLICT,
                "this player has already played today",
            ));
        }
        Ok((Attempt { attempt, challenge }, is_new))
    }

    /// Gives the player this name in all of their groups, and wherever the public sees it.
    pub async fn rename(&self, enrolment: &Enrolment) -> Result<(), ApiError> {
        let (player, name) = Player::with_name(&enrolment.player, &enrolment.name)?;
        let today = player.on(&self.date().await.to_string());
        Ok(self.store.rename(&today, &self.trail(player).await?, &name, enrolment.public).await?)
    }

    /// Leaves an alias wherever the player's name was, in their groups too.
    pub async fn erase_name(&self, player: &str) -> Result<(), ApiError> {
        let player = Player::read(player)?;
        let today = player.on(&self.date().await.to_string());
        Ok(self.store.rename(&today, &self.trail(player).await?, ERASED, Some(false)).await?)
    }

    /// Only a request that brings a player's id can find their attempts of other days.
    pub(super) async fn trail(&self, player: Player) -> Result<Trail, ApiError> {
        let days = self.store.days().await?;
        Ok(Trail(days.iter().map(|day| player.on(day).of_day).collect()))
    }

    pub async fn submit(&self, id: &str, log: &str) -> Result<Placing, ApiError> {
        let unknown = || ApiError::new(StatusCode::NOT_FOUND, "there is no such attempt");
        if !secret::is_token(id) {
            return Err(unknown());
        }
        let attempt = self.store.attempt(id).await?.ok_or_else(unknown)?;
        let now = self.calendar.now().as_millisecond();
        let is_late = attempt.day.is_sealed || self.is_over(&attempt.day);
        let digest = referee::digest(attempt.day.challenge.game, log);

        if !attempt.is_finished && !is_late {
            let challenge = attempt.day.challenge;
            let verdict = referee::judge(&challenge, log, now - attempt.started_at)?;
            let entry = NewEntry {
                attempt: id.to_owned(),
                day: challenge.day,
                id: secret::token::<6>()?,
                score: verdict.score,
                ticks: verdict.ticks,
                log: digest.clone(),
                replay: verdict.replay,
            };
            self.store.finish(entry).await?;
        }

        // The answer comes from what is stored: another log, or the day's seal, may have come first.
        match self.store.finished(id).await? {
            Some(stored) if stored.log == digest && stored.is_removed => {
                Err(ApiError::new(StatusCode::FORBIDDEN, "the host removed this entry"))
            }
            Some(stored) if stored.log == digest => Ok(stored.placing),
            Some(_) if !is_late => {
                Err(ApiError::new(StatusCode::CONFLICT, "this attempt finished with another log"))
            }
            _ => Err(too_late()),
        }
    }

    pub async fn top(&self, date: Date) -> Result<Top, ApiError> {
        let (day, is_final) = (date.to_string(), self.is_final(date).await?);
        let leaders = self.store.leaders(&day, TOP_ENTRIES).await?;
        let entries = (1..).zip(leaders).map(|(rank, leader)| public(rank, leader, is_final));
        Ok(Top { day, is_final, entries: entries.collect() })
    }

    pub(super) async fn is_final(&self, date: Date) -> Result<bool, ApiError> {
        Ok(self.is_final_as(date, self.settled(date).await?.as_ref()))
    }

    /// The same, for a caller that has the `settled` day already.
    pub(super) fn is_final_as(&self, date: Date, settled: Option<&Day>) -> bool {
        match settled {
            Some(stored) => stored.is_sealed,
            None => self.calendar.now().as_millisecond() >= self.calendar.close_of(date),
        }
    }

    pub async fn past_days(&self) -> Result<Days, ApiError> {
        Ok(Days {
            days: self.store.days_before(&self.date().await.to_string(), LISTED_DAYS).await?,
        })
    }

    /// Kept back until the day is final, or it could be practised before the one attempt.
    pub async fn past_challenge(&self, date: Date) -> Result<Challenge, ApiError> {
        let day = self.settled(date).await?.filter(|day| day.is_sealed);
        let missing =
            || ApiError::new(StatusCode::NOT_FOUND, "that day had no board, or is not final yet");
        day.map(|day| day.challenge).ok_or_else(missing)
    }

    /// The stored day, generated on first use. Of instances that generate at once, the first wins.
    pub(super) async fn open(&self, date: Date) -> Result<Day, ApiError> {
        if let Some(stored) = self.store.day(&date.to_string()).await? {
            return Ok(stored);
        }
        // Generating a board is slow. When a class starts together, one generates and the rest find it.
        let _turn = self.store.turn_to_open().await?;
        if let Some(stored) = self.store.day(&date.to_string()).await? {
            return Ok(stored);
        }
        self.store.drop_idle_groups(self.calendar.now().as_millisecond()).await?;
        let challenge = self.rotation.generate(date)?;
        Ok(self.store.add_day(&challenge, self.calendar.close_of(date)).await?)
    }

    /// A day that began in another time zone lasts until the later of its two ends: each was promised.
    fn is_over(&self, day: &Day) -> bool {
        let here = parse_day(&day.challenge.day).map_or(0, |date| self.calendar.close_of(date));
        self.calendar.now().as_millisecond() >= day.closes_at.max(here)
    }

    /// The stored day, sealed if its time is up. Only a sealed day is ever called final.
    pub(super) async fn settled(&self, date: Date) -> Result<Option<Day>, ApiError> {
        let Some(mut day) = self.store.day(&date.to_string()).await? else { return Ok(None) };
        if !day.is_sealed && self.is_over(&day) {
            self.store.seal(&day.challenge.day).await?;
            day.is_sealed = true;
        }
        Ok(Some(day))
    }
}

/// A replay would give the board away, so it waits until the day is final.
pub(super) fn public(rank: u32, leader: Leader, is_final: bool) -> Entry {
    Entry {
        rank,
        name: leader.name,
        score: leader.score,
        replay: is_final.then_some(leader.replay),
    }
}

fn too_late() -> ApiError {
    ApiError::new(StatusCode::GONE, "the day's results are already final")
}
