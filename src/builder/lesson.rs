//! Turns `lessons/NN-SLUG.md` into `lessons/SLUG.html`, and lists the lessons.

use std::collections::BTreeSet;
use std::path::Path;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::highlight::figure;
use super::html::{blocks, from_events};
use super::{Outcome, excerpt, files, quiz};
use crate::fragment::{LESSON_LIST, SIGNATURE, SLOT};

/// How the text of a link to an excerpt begins.
const EXCERPT: &str = "excerpt:";

pub(super) fn write_all(root: &Path, site: &Path) -> Outcome {
    let (mut slugs, mut list) = (BTreeSet::new(), SIGNATURE.to_owned());
    for file in files::list(&root.join("lessons"), "md")? {
        let blame = |cause: String| format!("{}: {cause}", file.display());
        let slug = slug(&file).map_err(blame)?;
        if !slugs.insert(slug.to_owned()) {
            return Err(blame(format!("another lesson has the slug `{slug}`")));
        }
        let source = |path: &str| files::read(&root.join(path));
        let markdown = files::read(&file)?;
        let html = render(slug, &markdown, source).map_err(blame)?;
        let title = markdown.lines().find_map(|line| line.strip_prefix("# "));
        list += &format!("\n{slug} {}", title.ok_or_else(|| blame("there is no title".into()))?);
        files::write(&site.join(format!("lessons/{slug}.html")), html)?;
    }
    files::write(&site.join(LESSON_LIST), list)
}

/// The slug goes unescaped into an address and an attribute, so it must be plain.
fn slug(file: &Path) -> Outcome<&str> {
    let is_plain = |slug: &&str| {
        !slug.is_empty()
            && slug.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    let slug = file.file_stem().and_then(|name| Some(name.to_str()?.split_once('-')?.1));
    slug.filter(is_plain).ok_or("expected a name in lower case, like 04-food.md".into())
}

/// One lesson's fragment. `source` gives a file's text by its path from the project's root.
pub fn render(
    slug: &str,
    markdown: &str,
    source: impl Fn(&str) -> Outcome<String>,
) -> Outcome<String> {
    let options = Options::ENABLE_TASKLISTS | Options::ENABLE_SMART_PUNCTUATION;
    let events: Vec<_> = Parser::new_ext(markdown, options).map(demote).collect();
    let mut blocks = blocks(&events).peekable();
    let (mut html, mut slots, mut questions) = (SIGNATURE.to_owned(), 0, 0);
    while let Some(block) = blocks.next() {
        html += &if let Some(answers) = blocks.next_if(|next| quiz::is_answers(next)) {
            questions += 1;
            quiz::render(slug, block, answers)?
        } else if let Some((path, name)) = excerpt_link(block) {
            let code = excerpt::cut(&source(path)?, name);
            figure(path, &code.map_err(|cause| format!("{path}: {cause}"))?)
        } else {
            let prose = prose(block)?;
            slots += usize::from(prose.trim() == SLOT);
            prose
        };
    }
    // The page cuts the fragment in two at the slot, which would tear any element round it.
    if slots != 1 || html.matches(SLOT).count() != 1 {
        return Err(format!(
            "expected exactly one `{SLOT}`, on a line of its own at the top level"
        ));
    }
    if questions != 1 {
        return Err(format!("expected one question with a task list, and found {questions}"));
    }
    Ok(html)
}

/// The page has its own `<h1>`, so every heading goes down a level.
fn demote(mut event: Event) -> Event {
    if let Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) =
        &mut event
    {
        *level = HeadingLevel::try_from(*level as usize + 1).unwrap_or(HeadingLevel::H6);
    }
    event
}

/// The path and the name in a paragraph that is just `[excerpt: NAME](../PATH)`.
/// Being a link, it also leads to the code when the lesson is read as Markdown.
fn excerpt_link<'a>(block: &'a [Event]) -> Option<(&'a str, &'a str)> {
    match block {
        [_, Event::Start(Tag::Link { dest_url, .. }), Event::Text(text), _, _] => {
            Some((dest_url.strip_prefix("../")?, text.strip_prefix(EXCERPT)?.trim()))
        }
        _ => None,
    }
}

fn prose(block: &[Event]) -> Outcome<String> {
    let is_astray = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(EXCERPT));
    if block.iter().any(is_astray) {
        return Err(format!("write `[{EXCERPT} NAME](../PATH)` as a paragraph of its own"));
    }
    Ok(from_events(block.iter().cloned()))
}
