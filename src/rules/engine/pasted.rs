//! Finds a code in whatever people paste: a link, a sentence, a quoted mail, the program's JSON.
//! Nothing here knows those forms. The code is the run of words that its checksum vouches for.

use base64ct::{Base64UrlUnpadded, Encoding};
use percent_encoding::percent_decode_str;

use super::code::CHECKSUM;

/// How every code of format 1 begins.
const OPENING: &str = "AQ";
/// Each try reads the rest of the text.
const TRIES: usize = 8;

/// The first sound code in `text`. With none, its longest word, for a reader to say what is wrong.
#[doc(hidden)]
pub fn code_in(text: &str) -> String {
    let text = unescape(text);
    let words: Vec<_> = words(&text).collect();
    let starts = (0..words.len()).filter(|&start| words[start].starts_with(OPENING));
    let sound = starts.take(TRIES).find_map(|start| sound_start(&words[start..]));
    sound.unwrap_or_else(|| {
        words.into_iter().max_by_key(|word| word.len()).unwrap_or_default().into()
    })
}

/// Whether a word of `text` begins as a code does, sound or not.
#[doc(hidden)]
pub fn seems_to_hold_code(text: &str) -> bool {
    words(&unescape(text)).any(|word| word.starts_with(OPENING))
}

/// Twice over, because a redirect escapes a link again.
fn unescape(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into_owned()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-' && letter != '_';
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Joins words until they end with the checksum of all that went before.
fn sound_start(words: &[&str]) -> Option<String> {
    let mut joined = words.concat();
    joined.extend(std::iter::repeat_n('A', 4 - joined.len() % 4));
    let bytes = Base64UrlUnpadded::decode_vec(&joined).ok()?;
    let (mut sum, mut summed, mut length) = (CHECKSUM.digest(), 0, 0);
    for word in words {
        length += word.len();
        let Some(content) = (length * 3 / 4).checked_sub(4) else { continue };
        sum.update(&bytes[summed..content]);
        summed = content;
        if bytes[content..].starts_with(&sum.clone().finalize().to_le_bytes()) {
            joined.truncate(length);
            return Some(joined);
        }
    }
    None
}
