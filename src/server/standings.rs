//! A day as its page shows it: where it stands, its leaders, and one player's place.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::daily::{TOP_ENTRIES, public};
use super::{ApiError, Daily, secret};
use crate::rules::daily::api::{DayState, Standings, StandingsRow};

const TAG_LENGTH: usize = 4;

/// An attempt that has no entry on this day is passed over.
pub async fn standings(daily: &Daily, date: Date, attempt: &str) -> Result<Standings, ApiError> {
    let (day, stored) = (date.to_string(), daily.settled(date).await?);
    let state = match date.cmp(&daily.date().await) {
        _ if daily.is_final_as(date, stored.as_ref()) => DayState::Final,
        std::cmp::Ordering::Less => DayState::Grace,
        std::cmp::Ordering::Equal => DayState::Open,
        std::cmp::Ordering::Greater => DayState::Future,
    };
    let closes_at =
        daily.calendar.close_of(date).max(stored.as_ref().map_or(0, |day| day.closes_at));
    let left = u32::try_from(closes_at - daily.calendar.now().as_millisecond()).unwrap_or(0);

    let mut rows: BTreeMap<_, _> =
        (1..).zip(daily.store.leaders(&day, TOP_ENTRIES).await?).collect();
    let around = match secret::is_token(attempt) {
        true => daily.store.around(&day, attempt).await?,
        false => None,
    };
    let removed = match around {
        None if secret::is_token(attempt) => {
            daily.store.finished(attempt).await?.is_some_and(|entry| entry.is_removed)
        }
        _ => false,
    };
    let (own_rank, below) = around.as_ref().map(|around| (around.rank, around.below)).unzip();
    for (rank, leader) in around.into_iter().flat_map(|around| around.entries) {
        // An entry that came in between the two reads may have moved a leader down.
        rows.retain(|_, known| known.id != leader.id);
        rows.insert(rank, leader);
    }
    let entries = rows.into_iter().map(|(rank, leader)| StandingsRow {
        tag: leader.id.chars().take(TAG_LENGTH).collect(),
        you: own_rank == Some(rank),
        entry: public(rank, leader, state == DayState::Final),
    });
    Ok(Standings {
        state,
        has_board: stored.is_some(),
        minutes_left: (state == DayState::Grace).then_some(left.div_ceil(60_000)),
        players: daily.store.players(&day).await?,
        below,
        removed,
        entries: entries.collect(),
    })
}
