//! The letters that a drawing is made of.

/// Free cell, wall, start, head, body, food. Codes store places in this list.
pub(super) const MARKS: &[u8] = b".xpcsf";

pub(super) fn known_mark(letter: char) -> Option<u8> {
    u8::try_from(letter.to_ascii_lowercase()).ok().filter(|mark| MARKS.contains(mark))
}
