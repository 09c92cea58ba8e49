//! Cuts the item or statement below a marker comment out of a source file.

use rustc_lexer::TokenKind;

use super::Outcome;
use super::highlight::tokens;

/// A marker is a line that holds this and a name. In a style sheet it is `/* excerpt: NAME */`.
const MARKER: &str = "// excerpt:";

fn marker(line: &str) -> Option<&str> {
    let in_a_sheet =
        line.trim().strip_prefix("/* excerpt:").and_then(|rest| rest.strip_suffix("*/"));
    line.trim_start().strip_prefix(MARKER).or(in_a_sheet).map(str::trim)
}

/// The source as a reader should see it.
pub fn without_markers(source: &str) -> String {
    source.split_inclusive('\n').filter(|line| marker(line).is_none()).collect()
}

/// What the marker `name` stands above, with its comments and attributes, dedented.
pub fn cut(source: &str, name: &str) -> Outcome<String> {
    let lines: Vec<_> = source.lines().collect();
    let mut places = (0..lines.len()).filter(|&index| marker(lines[index]) == Some(name));
    let place = places.next().ok_or_else(|| format!("there is no marker `{MARKER} {name}`"))?;
    if let Some(again) = places.next() {
        let (first, second) = (place + 1, again + 1);
        return Err(format!("the marker `{name}` is on both line {first} and line {second}"));
    }
    let below = without_markers(&lines[place + 1..].join("\n"));
    let length = item_length(&below)
        .ok_or_else(|| format!("no whole item or statement follows the marker `{name}`"))?;
    let indent = &lines[place][..lines[place].len() - lines[place].trim_start().len()];
    let dedented = below[..length].lines().map(|line| line.strip_prefix(indent).unwrap_or(line));
    Ok(dedented.collect::<Vec<_>>().join("\n"))
}

/// An item ends at a `;` outside all brackets, or at such a `}` if nothing carries it on.
/// Counting tokens, not characters, passes over brackets in strings and comments.
fn item_length(code: &str) -> Option<usize> {
    let (mut depth, mut length) = (0_usize, 0);
    for (kind, text) in tokens(code) {
        length += text.len();
        match kind {
            TokenKind::OpenBrace | TokenKind::OpenBracket | TokenKind::OpenParen => depth += 1,
            TokenKind::CloseBrace | TokenKind::CloseBracket | TokenKind::CloseParen => {
                depth = depth.checked_sub(1)?;
            }
            _ => {}
        }
        let ends = kind == TokenKind::Semi
            || (kind == TokenKind::CloseBrace && !carries_on(&code[length..]));
        if depth == 0 && ends {
            return Some(length);
        }
    }
    None
}

fn carries_on(rest: &str) -> bool {
    let next = tokens(rest).find(|&(kind, _)| kind != TokenKind::Whitespace);
    matches!(next, Some((_, ";" | "." | "?" | "=" | "else")))
}
