//! A paragraph that is just a link to a file of the project, in whose place the page shows that file.
//! Being a link, it also leads there when the page is read as Markdown.

use pulldown_cmark::{Event, Tag};

use super::files::Source;
use super::html::{escape_attribute, folded};
use super::words::Words;
use super::{Outcome, change, course, excerpt, listing};

/// `[KIND: NAME](../PATH)`, or a picture.
pub struct Insert<'a> {
    kind: &'a str,
    name: &'a str,
    path: &'a str,
}

impl<'a> Insert<'a> {
    pub fn read(block: &'a [Event]) -> Option<Self> {
        let [Event::Start(Tag::Paragraph), Event::Start(tag), Event::Text(text), _, _] = block
        else {
            return None;
        };
        let (address, (kind, name)) = match tag {
            Tag::Link { dest_url, .. } => (dest_url, text.split_once(':').unwrap_or((text, ""))),
            Tag::Image { dest_url, .. } => (dest_url, ("diagram", &**text)),
            _ => return None,
        };
        let path = address.strip_prefix("../")?.trim_start_matches("../");
        Some(Self { kind, name: name.trim(), path })
    }

    pub fn render(&self, words: &Words, source: Source) -> Outcome<String> {
        let Self { kind, name, path } = *self;
        let text = source(path)?;
        let html = match kind {
            "excerpt" => excerpt::cut(&text, name).map(|code| listing::figure(path, &code)),
            "file" => Ok(folded(name, &listing::to_copy(name, &text, words))),
            "example" => Ok(listing::pre(&text, path.ends_with(".rs"))),
            "message" => Ok(listing::figure(name, &text)),
            "patch" => change::of_file(&text, name),
            "solution" => change::of_patch(&text).map(|html| folded(words.solution, &html)),
            "change" => course::change(path, &text, words, source),
            "variant" => course::variant(name, &text, source),
            "run" => Ok(course::running(name, path, words)),
            "downloads" => course::downloads(path, words),
            "diagram" => Ok(diagram(name, &text)),
            _ => Err(format!("`{kind}` is none of the kinds in docs/teaching.md")),
        };
        html.map_err(|cause| format!("{path}: {cause}"))
    }
}

/// It goes inline, so that it takes the theme's colours.
fn diagram(description: &str, svg: &str) -> String {
    let label = escape_attribute(description);
    format!("<div class=\"diagram\" role=\"img\" aria-label=\"{label}\">{svg}</div>\n")
}
