//! What a player or a group may be called.

use unicode_segmentation::UnicodeSegmentation;

const LONGEST_NAME: usize = 24;
const LONGEST_GROUP_NAME: usize = 60;
/// Accents can be piled on one letter without end. The longest emoji has ten code points.
const CODE_POINTS_A_CHARACTER: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("the name is longer than {0} characters")]
    TooLong(usize),
    #[error("the name holds a control or direction character")]
    Control,
}

/// Whether a character commands, breaks or reorders the text around it.
pub(crate) fn is_control(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// Whether a character shows nothing: a space, the empty Braille cell, or one of those
/// that Unicode lists as Default_Ignorable_Code_Point.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            u32::from(letter),
            0xad | 0x34f | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200d
                | 0x2060..=0x2065 | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8
                | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
        )
}

/// The name without the spaces around it. Joiners stay: Persian, Indic scripts and emoji need them.
/// Its length is what a reader sees, so a letter with its accents counts once.
pub fn clean_name(typed: &str) -> Result<String, NameError> {
    clean(typed, LONGEST_NAME)
}

pub fn clean_group_name(typed: &str) -> Result<String, NameError> {
    clean(typed, LONGEST_GROUP_NAME)
}

fn clean(typed: &str, longest: usize) -> Result<String, NameError> {
    let is_too_long = |name: &str| {
        name.chars().count() > CODE_POINTS_A_CHARACTER * longest
            || name.graphemes(true).count() > longest
    };
    match typed.trim() {
        _ if typed.contains(is_control) => Err(NameError::Control),
        name if name.chars().all(is_blank) => Err(NameError::Empty),
        name if is_too_long(name) => Err(NameError::TooLong(longest)),
        name => Ok(name.to_owned()),
    }
}
