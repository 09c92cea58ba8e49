//! Every word of the interface, in one typed table: English, Chinese, Spanish.
//! The translations are model-written.

/// A row that lacks a language, or whose languages differ in their gaps, does not compile.
macro_rules! table {
    ($($name:ident = $english:literal, $chinese:literal, $spanish:literal;)*) => {
        $(pub const $name: Phrase = Phrase::new(&[$english, $chinese, $spanish]);)*
    };
}

mod game;
mod language;
mod pages;
mod problems;

use std::fmt::Display;

pub use game::*;
pub use language::{LANGUAGES, Language};
pub use pages::*;
pub use problems::level_error;

use crate::engine::CodeError;

/// One entry of the table. `{0}`, `{1}` and so on are gaps for [`fill`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase(&'static [&'static str; LANGUAGES.len()]);

impl Phrase {
    const fn new(columns: &'static [&'static str; LANGUAGES.len()]) -> Self {
        let mut column = 0;
        while column < columns.len() {
            assert!(!columns[column].is_empty(), "a translation is missing");
            assert!(gaps(columns[column]) == gaps(columns[0]), "a translation has other gaps");
            column += 1;
        }
        Self(columns)
    }

    /// For the lessons, which are in English whatever the interface's language.
    pub fn english(self) -> &'static str {
        self.0[0]
    }
}

/// One bit for each gap in the text.
const fn gaps(text: &str) -> u16 {
    let (mut rest, mut found) = (text.as_bytes(), 0);
    while let [first, after @ ..] = rest {
        if let (b'{', [digit @ b'0'..=b'9', ..]) = (*first, after) {
            found |= 1 << (*digit - b'0');
        }
        rest = after;
    }
    found
}

pub fn say(phrase: Phrase) -> &'static str {
    phrase.0[Language::current().0]
}

/// The phrase with its gaps filled. What fills a gap is never read for more gaps.
pub fn fill(phrase: Phrase, values: &[&dyn Display]) -> String {
    let mut filled = String::new();
    for (index, part) in say(phrase).split(['{', '}']).enumerate() {
        match part.parse().ok().filter(|_| index % 2 == 1).and_then(|gap: usize| values.get(gap)) {
            Some(value) => filled += &value.to_string(),
            None => filled += part,
        }
    }
    filled
}

pub fn code_error(error: CodeError) -> Phrase {
    match error {
        CodeError::Damaged | CodeError::MovesAfterEnd => CODE_DAMAGED,
        CodeError::Newer => CODE_NEWER,
        CodeError::OtherKind => CODE_OTHER,
        CodeError::TooLong => CODE_TOO_LONG,
    }
}
