//! What a player may be called.

const MAX_CHARACTERS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("the name is longer than 24 characters")]
    TooLong,
    #[error("the name holds a control or direction character")]
    Control,
}

/// Whether a character commands, breaks or reorders the text around it.
pub(crate) fn is_control(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// The name without the spaces around it. Joiners stay: Persian, Indic scripts and emoji need them.
pub fn clean_name(typed: &str) -> Result<String, NameError> {
    let is_blank = |letter: char| {
        letter.is_whitespace()
            || matches!(
                letter,
                '\u{ad}' | '\u{200b}'
                    ..='\u{200d}' | '\u{2060}' | '\u{2800}' | '\u{3164}' | '\u{feff}'
            )
    };
    match typed.trim() {
        _ if typed.contains(is_control) => Err(NameError::Control),
        name if name.chars().all(is_blank) => Err(NameError::Empty),
        name if name.chars().count() > MAX_CHARACTERS => Err(NameError::TooLong),
        name => Ok(name.to_owned()),
    }
}
