//! Who may race in a group, and what the races of its latest lesson have come to.

use std::cmp::Reverse;

use sqlx::Row;

use super::{Store, Stored, groups, names, number};
use crate::rules::race::Best;
use crate::rules::race::api::{ResultRow, Results};

/// A race that ends within this time of the one before belongs to the same lesson.
const LESSON_GAP_MS: i64 = 3 * 3_600_000;

/// All that a group's races need of the database.
#[derive(Clone, Default, PartialEq)]
pub struct Roster {
    pub link: String,
    /// A digest of the maker's secret.
    pub owner: String,
    pub members: Vec<RosterMember>,
    pub results: Option<Results>,
}

#[derive(Clone, PartialEq)]
pub struct RosterMember {
    pub id: String,
    /// A digest of their player's id.
    pub player: String,
    pub name: String,
}

pub struct FinishedRace {
    pub id: String,
    pub finishers: Vec<Finisher>,
}

pub struct Finisher {
    pub member: String,
    pub best: Best,
    pub points: u32,
    pub replay: String,
}

impl Store {
    /// `None` if the group is gone.
    pub async fn roster(&self, group: &str, now: i64) -> Stored<Option<Roster>> {
        let query = sqlx::query_as("SELECT link, owner FROM daily_groups WHERE id = $1");
        let Some((link, owner)) = query.bind(group).fetch_optional(&self.reads).await? else {
            return Ok(None);
        };
        let query =
            sqlx::query_as("SELECT id, player, name FROM members WHERE group_id = $1 ORDER BY id");
        let rows = query.bind(group).fetch_all(&self.reads).await?;
        let members = rows.into_iter().map(|(id, player, name): (String, _, _)| RosterMember {
            name: names::shown(name, &id),
            id,
            player,
        });
        let results = self.race_results(group, now).await?;
        Ok(Some(Roster { link, owner, members: members.collect(), results }))
    }

    async fn race_results(&self, group: &str, now: i64) -> Stored<Option<Results>> {
        let query = sqlx::query(
            "SELECT races.id AS latest, number, ended_at, name, race_results.* FROM races
             JOIN members ON members.group_id = races.group_id
             JOIN race_results ON member = members.id
             WHERE races.group_id = $1 ORDER BY points DESC, member",
        );
        let stored = query.bind(group).fetch_all(&self.reads).await?;
        let Some(first) = stored.first() else { return Ok(None) };
        let race: String = first.try_get("latest")?;
        let mut rows = Vec::new();
        for row in &stored {
            let best = Best { score: number(row, "score")?, ticks: number(row, "ticks")? };
            let member: String = row.try_get("member")?;
            let result = ResultRow {
                name: names::shown(row.try_get("name")?, &member),
                member,
                best: (row.try_get::<String, _>("race")? == race).then_some(best),
                points: number(row, "points")?,
            };
            rows.push((result, row));
        }
        rows.sort_by_key(|(result, _)| Reverse(result.best));
        let winner = rows.first().filter(|(result, _)| result.best > Some(Best::default()));
        Ok(Some(Results {
            race,
            races: number(first, "number")?,
            is_current: now - number::<i64>(first, "ended_at")? < LESSON_GAP_MS,
            replay: winner.map(|(_, row)| row.try_get("replay")).transpose()?,
            rows: rows.into_iter().map(|(result, _)| result).collect(),
        }))
    }

    /// Adds the race to its lesson, or begins a new lesson with it. A second call changes nothing,
    /// and nor does a race in which nobody moved.
    pub async fn add_race(&self, group: &str, race: &FinishedRace, now: i64) -> Stored<()> {
        let mut transaction = self.begin().await?;
        if race.finishers.is_empty() || !groups::touch(&mut transaction, group, now).await? {
            return Ok(());
        }
        let count = sqlx::query_scalar(
            "INSERT INTO races (group_id, id, number, ended_at) VALUES ($1, $2, 1, $3)
             ON CONFLICT (group_id) DO UPDATE SET id = $2, ended_at = $3,
                 number = CASE WHEN races.ended_at > $4 THEN races.number + 1 ELSE 1 END
             WHERE races.id <> $2 RETURNING number",
        );
        let count = count.bind(group).bind(&race.id).bind(now).bind(now - LESSON_GAP_MS);
        let counted: Vec<i64> = count.fetch_all(&mut *transaction).await?;
        let [number] = counted[..] else { return Ok(()) };
        if number == 1 {
            let clear = sqlx::query(
                "DELETE FROM race_results WHERE member IN (SELECT id FROM members WHERE group_id = $1)",
            );
            clear.bind(group).execute(&mut *transaction).await?;
        }
        for Finisher { member, best, points, replay } in &race.finishers {
            // Nothing is selected for a member who has left meanwhile.
            let add = sqlx::query(
                "INSERT INTO race_results (member, points, race, score, ticks, replay)
                 SELECT id, $2, $3, $4, $5, $6 FROM members WHERE id = $1
                 ON CONFLICT (member) DO UPDATE SET points = race_results.points + $2,
                     race = $3, score = $4, ticks = $5, replay = $6",
            );
            let add = add.bind(member).bind(i64::from(*points)).bind(&race.id);
            let add = add.bind(i64::from(best.score)).bind(i64::from(best.ticks)).bind(replay);
            add.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
