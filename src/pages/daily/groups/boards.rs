//! A group's two rankings: one day's, and the week's.

use crate::pages::daily::table::lines_by_points;
use crate::rules::daily::api::StandingsRow;
use crate::rules::daily::groups::Week;

/// Every member in the week's order, with their points. Equal points share a rank.
pub fn everyone(week: &Week, you: Option<&str>) -> Vec<StandingsRow> {
    let members = week.members.iter().map(|member| (&*member.member, &*member.name, member.points));
    lines_by_points(members, you)
}

/// Those who have played on `day`, which is the one that the week was asked for by.
pub fn of_day(week: &Week, day: &str, you: Option<&str>) -> Vec<StandingsRow> {
    let weekday = week.days.iter().position(|known| known == day);
    let played =
        everyone(week, you).into_iter().zip(&week.members).filter_map(|(mut line, member)| {
            (line.entry.rank, line.entry.score) = (member.rank?, (*member.scores.get(weekday?)?)?);
            Some(line)
        });
    let mut played: Vec<_> = played.collect();
    played.sort_by_key(|line| line.entry.rank);
    played
}
