//! Opens a level that a browser stored in the first text format. There, a name ran to the end of
//! its line, and most loosely written settings, such as `Goal = 10`, were titles.

use super::setting::{Parts, Setting, is_choice};
use super::{Mark, Sheet, blanks, lines};

/// The settings that the first format found however they were typed.
const LOOSE: [&str; 7] = ["name", "food", "max-length", "edges", "foods", "speed-up", "peaceful"];

/// A text that means today what `text` meant in the first format. Most texts stay as they are.
pub fn upgrade(text: &str) -> String {
    let (mut text, mut settings) = (text.to_owned(), Sheet::scan(text).settings);
    let name = settings.iter().find(|setting| setting.key == "name");
    if let Some(quoted) = name.and_then(|name| with_whole_name(&text, name)) {
        settings = Sheet::scan(&quoted).settings;
        text = quoted;
    }
    let lines = lines::split(&text);
    // From the end backwards, so that the offsets still to come stay true.
    for setting in settings.iter().rev() {
        let line = &lines[setting.key_place.line - 1];
        if was_a_title(setting, line) {
            text.insert_str(line[0].offset, "// ");
        }
    }
    text
}

fn was_a_title(setting: &Setting, line: &[Mark]) -> bool {
    let line = lines::without_comments(line, &mut false);
    let was_read = Parts::of(&line).is_some_and(|parts| {
        parts.has_colon() && (parts.is_lower() && !parts.is_code() || is_choice(parts.value))
    });
    !was_read && !LOOSE.contains(&setting.key.as_str())
}

/// The text with its name in quotes, if the name would otherwise lose a part.
fn with_whole_name(text: &str, name: &Setting) -> Option<String> {
    let line = lines::split(text).swap_remove(name.key_place.line - 1);
    let then = lines::spell(Parts::of(&line[name.key_place.column - 1..])?.value);
    let lost = then.strip_prefix(&lines::spell(&name.value));
    if lost.is_some_and(|lost| lost.chars().all(blanks::is_separator)) {
        return None;
    }
    let mut text = text.to_owned();
    text.replace_range(Sheet::line_of(&text, "name")?, &format!("name: {}", lines::quote(&then)));
    Some(text)
}
