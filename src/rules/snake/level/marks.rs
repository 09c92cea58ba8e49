//! The letters that a drawing is made of.

/// Free cell, wall, start, head, body, food. Codes store places in this list.
pub(super) const MARKS: &[u8] = b".xpcsf";

/// The mark that a letter stands for. Most Snake maps draw walls with `#`, so that is one too.
#[doc(hidden)]
pub fn known_mark(letter: char) -> Option<u8> {
    let letter = if letter == '#' { 'x' } else { letter.to_ascii_lowercase() };
    u8::try_from(letter).ok().filter(|mark| MARKS.contains(mark))
}
