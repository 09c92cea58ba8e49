//! The work that members send, which only the group's maker sees.

use axum::http::StatusCode;

use super::decisions::Groups;
use crate::rules::bot::{SEEDS, Trial};
use crate::rules::daily::work::{BotGame, BotGames, GroupWork, MOST_FINISHED, Submission};
use crate::rules::engine::Game;
use crate::rules::snake::read_moves;
use crate::server::player::Player;
use crate::server::{ApiError, secret};

const LONGEST_NAME: usize = 40;

impl Groups {
    pub async fn accept_work(&self, link: &str, sent: Submission) -> Result<(), ApiError> {
        let (group, player) = (self.at(link).await?, Player::read(&sent.player)?.as_member());
        let finished = checked_names(sent.finished)?;
        let bot = match sent.bot {
            Some(logs) => {
                let games = verify(&logs)?;
                let total = games.iter().map(|game| game.score).sum();
                Some((total, serde_json::json!(BotGames { games }).to_string()))
            }
            None => None,
        };
        if self.0.store.put_work((&group.id, &player), &finished, bot, self.now()).await? {
            Ok(())
        } else {
            Err(ApiError::new(StatusCode::FORBIDDEN, "this player is not in the group"))
        }
    }

    pub async fn work(&self, link: &str, proof: &str) -> Result<GroupWork, ApiError> {
        let mut members = self.0.store.work(&self.owned(link, proof).await?.id).await?;
        members.sort_by_cached_key(|work| (work.name.to_lowercase(), work.member.clone()));
        Ok(GroupWork { members })
    }

    pub async fn bot_games(
        &self,
        link: &str,
        member: &str,
        proof: &str,
    ) -> Result<BotGames, ApiError> {
        let (group, store) = (self.owned(link, proof).await?, &self.0.store);
        let stored =
            if secret::is_token(member) { store.bot_games(&group.id, member).await? } else { None };
        let games = stored.and_then(|json| serde_json::from_str(&json).ok());
        games.ok_or_else(|| ApiError::new(StatusCode::NOT_FOUND, "that member has sent no bot"))
    }
}

/// The server does not know which lessons there are, since the site may be of any edition.
fn checked_names(names: Vec<String>) -> Result<Vec<String>, ApiError> {
    let is_name = |name: &String| {
        let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
        (1..=LONGEST_NAME).contains(&name.len()) && name.bytes().all(is_plain)
    };
    if names.len() > MOST_FINISHED || !names.iter().all(is_name) {
        return Err(ApiError::invalid(format!(
            "\"finished\" takes {MOST_FINISHED} names, each of 1 to {LONGEST_NAME} small letters, digits, dots and hyphens"
        )));
    }
    Ok(names)
}

/// Plays each log on its seed.
fn verify(logs: &[String]) -> Result<Vec<BotGame>, ApiError> {
    if logs.len() != SEEDS.count() {
        return Err(ApiError::invalid(format!("a bot's result has {} logs", SEEDS.count())));
    }
    let play = |(seed, log): (u32, &String)| {
        let moves =
            read_moves(log).map_err(|error| ApiError::invalid(format!("seed {seed}: {error}")))?;
        let trial = Trial::replayed(seed, moves).ok_or_else(|| {
            ApiError::invalid(format!("seed {seed}: the log and its game do not end together"))
        })?;
        let replay = trial.recording().replay().to_code();
        Ok(BotGame { seed, score: trial.game().score(), replay })
    };
    SEEDS.zip(logs).map(play).collect()
}
