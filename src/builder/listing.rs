//! Code, set apart from the prose.

use super::highlight::highlight;
use super::html::escape;
use super::words::Words;

/// It takes focus so that keys can scroll it.
pub fn scrolling(html: &str) -> String {
    format!("<pre tabindex=\"0\" translate=\"no\"><code>{html}</code></pre>")
}

pub fn coloured(code: &str, is_rust: bool) -> String {
    if is_rust { highlight(code) } else { escape(code) }
}

pub fn pre(code: &str, is_rust: bool) -> String {
    scrolling(&coloured(code.trim_end(), is_rust))
}

/// The code under its file's path.
pub fn figure(path: &str, code: &str) -> String {
    let pre = pre(code, path.ends_with(".rs"));
    format!("<figure><figcaption>{}</figcaption>{pre}</figure>\n", escape(path))
}

/// A whole file, after a button that the page makes copy it.
pub fn to_copy(name: &str, code: &str, words: &Words) -> String {
    let pre = pre(code, name.ends_with(".rs"));
    let button = format!("<button aria-live=\"polite\" data-copy>{}</button>", words.copy);
    format!("<div class=\"to-copy\">{button}{pre}</div>\n")
}
