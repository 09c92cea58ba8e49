//! Rust as HTML, in the colours of `style/features/prose.css`.

use rustc_lexer::{TokenKind, tokenize};

use super::html::escape;

const KEYWORDS: &str = "as async await break const continue crate dyn else enum extern fn for if \
    impl in let loop match mod move mut pub ref return self static struct super trait type unsafe \
    use where while";
const PRIMITIVES: &str =
    "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";

/// Each token with its text. Together the texts are the whole of `code`.
pub(super) fn tokens(code: &str) -> impl Iterator<Item = (TokenKind, &str)> {
    let mut rest = code;
    tokenize(code).map(move |token| {
        let text;
        (text, rest) = rest.split_at(token.len);
        (token.kind, text)
    })
}

fn class(kind: TokenKind, text: &str) -> Option<&'static str> {
    let among = |words: &str| words.split(' ').any(|word| word == text);
    match kind {
        TokenKind::LineComment | TokenKind::BlockComment { .. } => Some("comment"),
        TokenKind::Literal { .. } => Some("literal"),
        TokenKind::Ident if among("true false") => Some("literal"),
        TokenKind::Ident if among(KEYWORDS) => Some("keyword"),
        TokenKind::Ident if among(PRIMITIVES) || text.starts_with(char::is_uppercase) => {
            Some("type")
        }
        _ => None,
    }
}

/// The code, escaped, with a `<span>` round each token that has a colour.
pub fn highlight(code: &str) -> String {
    let span = |(kind, text)| match class(kind, text) {
        Some(class) => format!("<span class=\"{class}\">{}</span>", escape(text)),
        None => escape(text),
    };
    tokens(code).map(span).collect()
}
