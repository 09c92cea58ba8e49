//! A paragraph that is just a link to a file of the project, in whose place the page shows that file.
//! Being a link, it also leads there when the page is read as Markdown.

use pulldown_cmark::{Event, Tag};

use super::html::escape;
use super::projects::project_file;
use super::words::Words;
use super::{Outcome, change, excerpt, listing};

/// Gives a file's text by its path from the project's root.
pub type Source<'a> = &'a dyn Fn(&str) -> Outcome<String>;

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
            "patch" => change::of_file(&text, name),
            "solution" => change::of_patch(&text).map(|html| folded(words.solution, &html)),
            "step" => step(path, &text, words, source),
            "diagram" => Ok(diagram(name, &text)),
            _ => Err(format!("`{kind}` is none of excerpt, file, patch, solution and step")),
        };
        html.map_err(|cause| format!("{path}: {cause}"))
    }
}

fn folded(summary: &str, html: &str) -> String {
    format!("<details><summary>{}</summary>\n{html}</details>\n", escape(summary))
}

/// It goes inline, so that it takes the theme's colours.
fn diagram(description: &str, svg: &str) -> String {
    let label = escape(description).replace('"', "&quot;");
    format!("<div class=\"diagram\" role=\"img\" aria-label=\"{label}\">{svg}</div>\n")
}

/// What `learn/course/steps/N.rs` changes in the step before it, and the ways to take it whole.
fn step(path: &str, code: &str, words: &Words, source: Source) -> Outcome<String> {
    let number = path.strip_prefix("learn/course/steps/").and_then(|name| name.strip_suffix(".rs"));
    let number: usize =
        number.and_then(|number| number.parse().ok()).ok_or("expected learn/course/steps/N.rs")?;
    let before = match number {
        0 | 1 => String::new(),
        _ => source(&format!("learn/course/steps/{}.rs", number - 1))?,
    };
    let (name, project) = ("src/main.rs", project_file(number));
    let whole = listing::to_copy(name, code, words)
        + &format!("<p><a href=\"{project}\">{}</a></p>\n", words.download);
    Ok(change::between(name, &before, code) + &folded(words.whole_file, &whole))
}
