//! Every word of the interface, in typed tables: English, Chinese, Spanish.
//! The translations are model-written.

/// A row that lacks a language, or whose languages differ in their gaps, does not compile.
macro_rules! table {
    ($($name:ident = $english:literal, $chinese:literal, $spanish:literal;)*) => {
        $(pub const $name: Phrase = Phrase::new(&[$english, $chinese, $spanish]);)*
    };
}

mod language;
mod levels;
mod looks;
mod modes;
mod phrase;
mod problems;
mod stages;

pub use language::{LANGUAGES, Language};
pub use levels::level_name;
pub use looks::look_word;
pub use modes::mode_word;
pub use phrase::{Phrase, fill, say};
pub use problems::level_error;
pub use stages::{stage_name, stage_tip, world_words};

use crate::rules::engine::CodeError;

// Every file of `words/`, as listed by `build.rs`.
include!(concat!(env!("OUT_DIR"), "/words.rs"));

pub fn code_error(error: CodeError) -> Phrase {
    match error {
        CodeError::Damaged | CodeError::MovesAfterEnd => CODE_DAMAGED,
        CodeError::Newer => CODE_NEWER,
        CodeError::OtherKind => CODE_OTHER,
        CodeError::TooLong => CODE_TOO_LONG,
    }
}
