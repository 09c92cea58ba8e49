//! One lesson, or one step of the course, as a fragment of HTML.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::files::Source;
use super::html::{blocks, folded, from_events};
use super::insert::Insert;
use super::words::Words;
use super::{Outcome, listing, quiz};
use crate::fragment::{SIGNATURE, SLOT};

/// The list after this becomes hints, which open one at a time.
const HINTS: &str = "<!--hints-->";
/// What follows this is folded away, up to the next heading.
const SOLUTION: &str = "<!--solution-->";

pub fn render(slug: &str, markdown: &str, words: &Words, source: Source) -> Outcome<String> {
    let options = Options::ENABLE_TASKLISTS | Options::ENABLE_SMART_PUNCTUATION;
    let events: Vec<_> = Parser::new_ext(markdown, options).map(demote).collect();
    let mut blocks = blocks(&events).peekable();
    let (mut html, mut slots, mut questions) = (SIGNATURE.to_owned(), 0, 0);
    let mut is_in_solution = false;
    while let Some(block) = blocks.next() {
        if is_in_solution && matches!(block[0], Event::Start(Tag::Heading { .. })) {
            is_in_solution = false;
            html += "</details>\n";
        }
        html += &if is_marker(block, SOLUTION) {
            is_in_solution = true;
            format!("<details class=\"solution\"><summary>{}</summary>\n", words.solution)
        } else if is_marker(block, HINTS) {
            hints(blocks.next().unwrap_or_default(), words)?
        } else if let Some(answers) = blocks.next_if(|next| quiz::is_answers(next)) {
            questions += 1;
            quiz::render(&format!("{slug}-{questions}"), block, answers, words)?
        } else if let Some(insert) = Insert::read(block) {
            insert.render(words, source)?
        } else {
            let prose = prose(block)?;
            slots += usize::from(prose.trim() == SLOT);
            prose
        };
    }
    // The page cuts the fragment in two at the slot, which would tear any element round it.
    if slots > 1 || html.matches(SLOT).count() != slots {
        return Err(format!(
            "expected at most one `{SLOT}`, on a line of its own at the top level"
        ));
    }
    Ok(if is_in_solution { html + "</details>\n" } else { html })
}

fn is_marker(block: &[Event], marker: &str) -> bool {
    matches!(block, [_, Event::Html(html), _] if html.trim() == marker)
}

/// Each hint holds the next, so that it shows only once the one before is open.
fn hints(list: &[Event], words: &Words) -> Outcome<String> {
    let [Event::Start(Tag::List(_)), items @ .., _] = list else {
        return Err(format!("expected a list after `{HINTS}`"));
    };
    let items: Vec<_> = blocks(items).collect();
    let mut html = String::new();
    for (index, item) in items.iter().enumerate().rev() {
        let text = prose(&item[1..item.len() - 1])?;
        html =
            folded(&format!("{} {}", words.hint, index + 1), &format!("<div>{text}</div>{html}"));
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

fn prose(block: &[Event]) -> Outcome<String> {
    if let [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), Event::Text(code), _] = block
    {
        return Ok(listing::pre(code, &**kind == "rust"));
    }
    for event in block {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            && dest_url.starts_with("../")
        {
            return Err(format!(
                "the site has no {dest_url}; to show it, write a link such as \
                 `[excerpt: NAME](../PATH)` as a paragraph of its own"
            ));
        }
    }
    Ok(from_events(block.iter().cloned()))
}
