//! Who plays: one of the built-in players, or a program.

use std::ffi::OsString;

use crate::rules::duel::Strength;
use crate::rules::snake::BuiltIn;

#[derive(Clone)]
pub enum Entrant<Own> {
    BuiltIn(Own),
    Program(Vec<OsString>),
}

/// A command is split at spaces, and quotes keep words together. No shell sees it.
fn read<Own>(text: &str, own: Option<Own>) -> Result<Entrant<Own>, String> {
    match (own, shlex::split(text)) {
        (Some(own), _) => Ok(Entrant::BuiltIn(own)),
        (None, None) => Err("a quote is not closed".into()),
        (None, Some(words)) if words.is_empty() => Err(format!("expected a command. {}", names())),
        (None, Some(words)) => Ok(Entrant::Program(words.into_iter().map(Into::into).collect())),
    }
}

pub fn for_snake(text: &str) -> Result<Entrant<BuiltIn>, String> {
    read(text, BuiltIn::named(text.trim()))
}

pub fn for_duel(text: &str) -> Result<Entrant<Strength>, String> {
    let is_named = |strength: &Strength| strength.name().eq_ignore_ascii_case(text.trim());
    read(text, Strength::ALL.into_iter().find(is_named))
}

/// For someone who has given a name that is neither built in nor a program.
pub fn names() -> String {
    let pilots = BuiltIn::ALL.map(BuiltIn::name).join(", ");
    let rivals = Strength::ALL.map(Strength::name).join(", ");
    format!("Snake's pilots are {pilots}, and a duel's rivals are {rivals}")
}
