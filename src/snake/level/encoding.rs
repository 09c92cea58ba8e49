//! From a file's bytes to its text. An encoding library would outweigh the whole game
//! in the page, and the standard library decodes both forms that editors save.

use super::{Level, LevelError, Problem};

/// The text of a file in UTF-8 or UTF-16. Bytes that are neither become U+FFFD:
/// harmless in a title or a comment, and refused in a setting or a row.
pub fn decode(bytes: &[u8]) -> Result<String, LevelError> {
    if bytes.len() > Level::MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    Ok(text_of(bytes).ok_or(Problem::NotText)?)
}

/// The same for a file of any size. `None` if it is not text.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        odd.is_empty().then(|| String::from_utf16_lossy(&units))
    };
    // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
    let zeros = |half| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ if zeros(1) > bytes.len() / 4 => utf16(u16::from_le_bytes),
        _ if zeros(0) > bytes.len() / 4 => utf16(u16::from_be_bytes),
        _ => Some(String::from_utf8_lossy(bytes).into_owned()),
    };
    let text = text.filter(|text| !text.contains('\0'))?;
    Some(text.trim_start_matches('\u{feff}').to_owned())
}
