//! Characters that keyboards and word processors put in, and that JavaScript cannot read.

/// Each with what was probably meant.
const LOOKALIKES: [(&str, &str); 12] = [
    ("“”„«»″", "\""),
    ("‘’‚′´", "'"),
    ("–−‐‑", "-"),
    ("—", "--"),
    ("…", "..."),
    ("。", "."),
    ("【", "["),
    ("】", "]"),
    ("×", "*"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
];
const UNSEEN: [char; 5] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'];
/// A full-width form is this far after its ASCII character.
const FULL_WIDTH: u32 = 0xfee0;

/// The first in a line, outside strings and comments, and what to type in its place.
pub fn lookalike_in(line: &str) -> Option<(char, String)> {
    let mut rest = line;
    while let Some(letter) = rest.chars().next().filter(|_| !rest.starts_with("//")) {
        if let Some(meant) = meant_by(letter) {
            return Some((letter, meant));
        }
        let (this, after) = rest.split_at(letter.len_utf8());
        let closing = match letter {
            '"' | '\'' | '`' => this,
            '/' if after.starts_with('*') => "*/",
            _ => "",
        };
        match after.split_once(closing) {
            Some((_, beyond)) => rest = beyond,
            // A string is never closed, so one of the line's may have been ended with a curly quote.
            None => {
                return line
                    .chars()
                    .find(|&odd| meant_by(odd).as_deref() == Some(closing))
                    .map(|odd| (odd, closing.into()));
            }
        }
    }
    None
}

fn meant_by(letter: char) -> Option<String> {
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - FULL_WIDTH).map(String::from),
        _ if UNSEEN.contains(&letter) => Some(String::new()),
        _ => {
            LOOKALIKES.iter().find(|(odd, _)| odd.contains(letter)).map(|&(_, meant)| meant.into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::lookalike_in;

    #[test]
    fn only_one_that_is_in_the_code_itself_is_named() {
        for (line, expected) in [
            ("return “U”;", Some(('“', "\""))),
            ("return 'U’;", Some(('’', "'"))),
            ("if (a == \"U”) return \"D\";", Some(('”', "\""))),
            ("if （x) y", Some(('（', "("))),
            ("log(\"蛇，\", /* a – b */ x – 1)", Some(('–', "-"))),
            ("x\u{200b}++", Some(('\u{200b}', ""))),
            ("log(\"it’s\", `“a”`); // 向上，", None),
            ("const 蛇 = año;", None),
        ] {
            assert_eq!(
                lookalike_in(line),
                expected.map(|(odd, meant)| (odd, meant.into())),
                "{line}"
            );
        }
    }
}
