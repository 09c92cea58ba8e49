//! The lessons, tasks and bots' games that members have sent. They go with the member.

use std::collections::BTreeSet;

use sqlx::Row;

use super::{Store, Stored, groups, names, number};
use crate::rules::daily::work::{MOST_FINISHED, TASK, Work};

impl Store {
    /// `bot` is the sum of its scores, and its games as JSON. False if the player is no member.
    pub async fn put_work(
        &self,
        (group, player): (&str, &str),
        finished: &[String],
        bot: Option<(u32, String)>,
        now: i64,
    ) -> Stored<bool> {
        let mut transaction = self.begin().await?;
        groups::touch(&mut transaction, group, now).await?;
        let find = sqlx::query_as(
            "INSERT INTO work (member, finished)
             SELECT id, '' FROM members WHERE group_id = $1 AND player = $2
             ON CONFLICT (member) DO UPDATE SET finished = work.finished RETURNING member, finished",
        );
        let found: Vec<(String, String)> =
            find.bind(group).bind(player).fetch_all(&mut *transaction).await?;
        let [(member, before)] = &found[..] else { return Ok(false) };
        // The same person may have finished other lessons at another computer.
        let all = before.split_whitespace().chain(finished.iter().map(String::as_str));
        let all: Vec<_> = BTreeSet::from_iter(all).into_iter().take(MOST_FINISHED).collect();
        let put = sqlx::query("UPDATE work SET finished = $2 WHERE member = $1");
        put.bind(member).bind(all.join(" ")).execute(&mut *transaction).await?;
        if let Some((total, games)) = bot {
            let put =
                sqlx::query("UPDATE work SET bot_total = $2, bot_games = $3 WHERE member = $1");
            put.bind(member).bind(i64::from(total)).bind(games).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }

    /// A row for every member.
    pub async fn work(&self, group: &str) -> Stored<Vec<Work>> {
        let query = sqlx::query(
            "SELECT id, name, COALESCE(finished, '') AS finished,
                 COALESCE(bot_total, -1) AS bot_total, COALESCE(points, -1) AS points
             FROM members LEFT JOIN work ON work.member = id
             LEFT JOIN race_results ON race_results.member = id WHERE group_id = $1",
        );
        let mut all = Vec::new();
        for row in query.bind(group).fetch_all(&self.reads).await? {
            let member: String = row.try_get("id")?;
            let mut work = Work {
                name: names::shown(row.try_get("name")?, &member),
                member,
                bot_total: number(&row, "bot_total").ok(),
                race_points: number(&row, "points").ok(),
                ..Work::default()
            };
            for name in row.try_get::<String, _>("finished")?.split_whitespace() {
                match name.strip_prefix(TASK) {
                    Some(task) => work.tasks.push(task.into()),
                    None => work.lessons.push(name.into()),
                }
            }
            all.push(work);
        }
        Ok(all)
    }

    /// As JSON.
    pub async fn bot_games(&self, group: &str, member: &str) -> Stored<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT bot_games FROM work JOIN members ON id = member
             WHERE group_id = $1 AND id = $2 AND bot_games IS NOT NULL",
        );
        Ok(query.bind(group).bind(member).fetch_optional(&self.reads).await?)
    }
}
