//! Markdown events as HTML.

use pulldown_cmark::{Event, html};

pub fn from_events<'a>(events: impl IntoIterator<Item = Event<'a>>) -> String {
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter());
    text
}

/// For text between tags, not for attributes.
pub fn escape(text: &str) -> String {
    from_events([Event::Text(text.into())])
}

pub fn escape_attribute(text: &str) -> String {
    escape(text).replace('"', "&quot;")
}

/// Hides `html` until the reader opens it.
pub fn folded(summary: &str, html: &str) -> String {
    format!("<details><summary>{}</summary>\n{html}</details>\n", escape(summary))
}

/// Splits Markdown into its outermost elements.
pub fn blocks<'a, 'b>(events: &'b [Event<'a>]) -> impl Iterator<Item = &'b [Event<'a>]> {
    let mut depth = 0;
    events.split_inclusive(move |event| {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}
