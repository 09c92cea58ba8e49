//! A phrase in every language, and how to say it in one.

use std::fmt::Display;

use super::{LANGUAGES, Language};

/// One entry of the table. `{0}`, `{1}` and so on are gaps for [`fill`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase(pub(super) &'static [&'static str; LANGUAGES.len()]);

impl Phrase {
    pub(super) const fn new(columns: &'static [&'static str; LANGUAGES.len()]) -> Self {
        let mut column = 0;
        while column < columns.len() {
            assert!(!columns[column].is_empty(), "a translation is missing");
            assert!(gaps(columns[column]) == gaps(columns[0]), "a translation has other gaps");
            column += 1;
        }
        Self(columns)
    }

    /// For matching what a server or a file says, which is in English whatever the interface's language.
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

/// The words that a table has for an option's spelling, or else the spelling itself.
pub(super) fn say_spelled(table: &[(&str, Phrase)], spelling: &'static str) -> &'static str {
    let found = table.iter().find(|&&(known, _)| known == spelling);
    found.map_or(spelling, |&(_, words)| say(words))
}

/// The words that a table has for this English, or else the English itself.
pub(super) fn say_translated<'a>(table: &[Phrase], english: &'a str) -> &'a str {
    table.iter().find(|known| known.english() == english).map_or(english, |&known| say(known))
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
