//! Members' attempts, as their groups see them.

use sqlx::Row;

use super::{Store, Stored, names};

pub struct WeekRow {
    pub member: String,
    pub name: String,
    pub scores: Vec<Option<u32>>,
    /// On the chosen day. Lower is better.
    pub standing: Option<(i64, i64)>,
}

/// A row for each member keeps the answer small. -1 stands for no result.
const WEEK: &str = "
    SELECT id, name,
        MAX(CASE WHEN day = $2 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $3 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $4 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $5 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $6 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $7 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $8 THEN COALESCE(score, -1) ELSE -1 END),
        MAX(CASE WHEN day = $9 THEN COALESCE(standing, -1) ELSE -1 END),
        MAX(CASE WHEN day = $9 THEN COALESCE(place, -1) ELSE -1 END)
    FROM members LEFT JOIN results ON member = id AND day BETWEEN $2 AND $8
    WHERE group_id = $1 GROUP BY id, name ORDER BY name, id";

impl Store {
    /// Every member, by name.
    pub async fn week(
        &self,
        group: &str,
        days: &[String; 7],
        chosen: &str,
    ) -> Stored<Vec<WeekRow>> {
        let query = days.iter().fold(sqlx::query(WEEK).bind(group), |query, day| query.bind(day));
        let rows = query.bind(chosen).fetch_all(&self.reads).await?;
        let read = rows.iter().map(|row| {
            let numbers: Vec<i64> =
                (2..11).map(|column| row.try_get(column)).collect::<Result<_, _>>()?;
            Ok(WeekRow {
                member: row.try_get("id")?,
                name: names::shown(row.try_get("name")?, row.try_get("id")?),
                scores: numbers[..7].iter().map(|&score| score.try_into().ok()).collect(),
                standing: (numbers[7] >= 0).then_some((numbers[7], numbers[8])),
            })
        });
        read.collect()
    }
}
