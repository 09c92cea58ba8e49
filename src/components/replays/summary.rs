//! A code's result, in words.

use crate::components::round::Playable;
use crate::engine::{CodeError, Replay, by_game};
use crate::games::each_game;
use crate::text::{self, fill, say};

pub fn summary(code: &str) -> Result<String, CodeError> {
    fn of<G: Playable>(code: &str) -> Result<String, CodeError> {
        let played = Replay::<G>::from_code(code)?.play()?;
        let ending = played.game().headline().map_or("", say);
        Ok(format!("{} {ending}", fill(text::SCORE_IS, &[&played.game().score()])))
    }
    by_game(code, each_game!(G => of::<G>))
}
