//! A player, as a request names one. The id itself is never stored.

use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::store::PlayerKeys;
use super::{ApiError, secret};
use crate::rules::daily::{NameError, clean_name};

#[derive(Clone, Copy)]
pub struct Player(Uuid);

impl Player {
    pub fn read(id: &str) -> Result<Self, ApiError> {
        Uuid::try_parse(id).map(Self).map_err(|_| ApiError::invalid("the player is not a UUID"))
    }

    /// The player, and their name as it is stored.
    pub fn with_name(id: &str, name: &str) -> Result<(Self, String), ApiError> {
        Ok((Self::read(id)?, stored_name(clean_name(name))?))
    }

    /// What finds the player's groups. It is stored only while they are in one.
    pub fn as_member(self) -> String {
        secret::digest(&format!("member {}", self.0))
    }

    pub fn on(self, day: &str) -> PlayerKeys {
        // With the day mixed in, the database cannot link a player's days, except through a group.
        let of_day = secret::digest(&format!("{day} {}", self.0));
        PlayerKeys { day: day.to_owned(), of_day, as_member: self.as_member() }
    }
}

/// A name in the one form in which names are stored.
pub fn stored_name(cleaned: Result<String, NameError>) -> Result<String, ApiError> {
    Ok(cleaned.map_err(ApiError::invalid)?.nfc().collect())
}
