//! What a group shows: its week, and one day of that.

use std::cmp::Reverse;

use jiff::ToSpan;
use jiff::civil::Date;

use super::decisions::Groups;
use crate::rules::daily::api::{Entry, Top};
use crate::rules::daily::groups::{Member, Week, points};
use crate::server::ApiError;

impl Groups {
    /// The week from Monday to Sunday that has `date` in it.
    pub async fn week(&self, link: &str, date: Date) -> Result<Week, ApiError> {
        let group = self.at(link).await?;
        let weekday = date.weekday().to_monday_zero_offset();
        let days = [0, 1, 2, 3, 4, 5, 6]
            .map(|day: i8| date.saturating_add((day - weekday).days()).to_string());
        let mut rows = self.0.store.week(&group.id, &days, &date.to_string()).await?;
        rows.sort_by_key(|row| (row.standing.is_none(), row.standing));
        let best_of = |day: usize| rows.iter().filter_map(|row| row.scores[day]).max();
        let bests: Vec<_> = (0..days.len()).map(best_of).collect();
        let members = (1..).zip(rows).map(|(rank, row)| Member {
            member: row.member,
            name: row.name,
            rank: row.standing.map(|_| rank),
            total: row.scores.iter().flatten().sum(),
            points: row
                .scores
                .iter()
                .zip(&bests)
                .filter_map(|(&own, &best)| Some(points(own?, best?)))
                .sum(),
            scores: row.scores,
        });
        let mut members: Vec<_> = members.collect();
        members.sort_by_key(|member| Reverse(member.points));
        Ok(Week {
            name: group.name,
            open: group.is_open,
            removed: self.0.store.removals(&group.id).await?,
            days: days.into(),
            members,
        })
    }

    pub async fn day(&self, link: &str, date: Date) -> Result<Top, ApiError> {
        // Asked first, so that what is called final has every entry in it.
        let is_final = self.0.is_final(date).await?;
        let weekday = date.weekday().to_monday_zero_offset() as usize;
        let entry = |member: Member| {
            Some(Entry {
                rank: member.rank?,
                name: member.name,
                score: member.scores[weekday]?,
                replay: None,
            })
        };
        let mut entries: Vec<_> =
            self.week(link, date).await?.members.into_iter().filter_map(entry).collect();
        entries.sort_by_key(|entry| entry.rank);
        Ok(Top { day: date.to_string(), is_final, entries })
    }
}
