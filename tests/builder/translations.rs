//! A translation changes the words of a page, and nothing else.

use std::fs;
use std::path::Path;

use gamebox::builder::words::LANGUAGES;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::lessons::LESSON;
use crate::program::ROOT;

/// For each outermost block, all that is not words: links, code, the piece, the ticks of the
/// answers and the numbers in them. Within a block, a language may put these in another order.
fn outline(markdown: &str) -> Vec<Vec<String>> {
    let (mut blocks, mut depth) = (vec![Vec::new()], 0);
    let (mut answers, mut in_answer, mut is_verbatim) = (0, false, false);
    for event in Parser::new_ext(markdown, Options::ENABLE_TASKLISTS) {
        let block = blocks.last_mut().unwrap();
        let mut note = |what: String| block.push(format!("answer {answers}: {what}"));
        match &event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                is_verbatim = dest_url.starts_with("../");
                note(dest_url.trim_start_matches("../").into());
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                note(dest_url.trim_start_matches("../").into())
            }
            Event::Start(Tag::Heading { level, .. }) => note(level.to_string()),
            Event::Start(Tag::CodeBlock(_)) => is_verbatim = true,
            Event::End(TagEnd::Link | TagEnd::CodeBlock) => is_verbatim = false,
            Event::Start(Tag::BlockQuote(_)) => in_answer = false,
            Event::TaskListMarker(is_right) => {
                (answers, in_answer) = (answers + 1, true);
                block.push(format!("answer {answers} is {is_right}"));
            }
            Event::Code(text) | Event::Html(text) => note(text.trim().into()),
            // A running program and a message have a caption, which is words.
            Event::Text(text) if text.starts_with("run: ") || text.starts_with("message: ") => {
                note(text[..3].into());
            }
            Event::Text(text) if is_verbatim => note(text.to_string()),
            // Stars that are left over are emphasis that did not take.
            Event::Text(text) if text.contains("**") => note(text.to_string()),
            Event::Text(text) if in_answer => {
                let numbers = text.split(|letter: char| !letter.is_ascii_digit());
                numbers.filter(|number| !number.is_empty()).for_each(|number| note(number.into()));
            }
            _ => {}
        }
        depth += i32::from(matches!(event, Event::Start(_)));
        depth -= i32::from(matches!(event, Event::End(_)));
        if depth == 0 {
            block.sort();
            blocks.push(Vec::new());
        }
    }
    blocks
}

#[test]
fn each_translation_has_the_excerpts_pieces_and_answers_of_its_original() {
    for book in ["lessons", "course"].map(|book| Path::new(ROOT).join("learn").join(book)) {
        let pages = |folder: &Path| {
            let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
            let mut names: Vec<_> = files.map(|name| name.into_string().unwrap()).collect();
            names.retain(|name| name.ends_with(".md"));
            names.sort();
            names
        };
        for language in LANGUAGES[1..].iter().map(|words| words.language) {
            let folder = book.join(language);
            assert_eq!(pages(&folder), pages(&book), "{}", folder.display());
            for name in pages(&book) {
                let original = fs::read_to_string(book.join(&name)).unwrap();
                // Only the original names its group, above its title.
                let original = &original[original.find("# ").unwrap()..];
                let translation = fs::read_to_string(folder.join(&name)).unwrap();
                assert_ne!(translation, original, "{name} is not translated");
                // A link to the page with no script asks for it in the translation's language.
                let translation = translation.replace(&format!(".html#{language})"), ".html)");
                let (ours, theirs) = (outline(original), outline(&translation));
                let drift = ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs);
                assert_eq!(
                    (drift, ours.len()),
                    (None, theirs.len()),
                    "{}/{name}",
                    folder.display()
                );
            }
        }
    }
}

#[test]
fn drift_is_noticed_and_other_words_are_not() {
    let same =
        LESSON.replace("Title", "标题").replace("Too near", "Muy cerca").replace("../", "../../");
    assert_eq!(outline(&same), outline(LESSON));
    for (from, to) in [
        ("excerpt: go", "excerpt: stop"),
        ("a.rs", "b.rs"),
        ("<!--piece-->", ""),
        ("`one`", "`uno`"),
        ("This", "These 4"),
        ("[ ] This\n  > Too near.\n- [x]", "[x] This\n  > Too near.\n- [ ]"),
        ("- [ ] This\n  > Too near.\n", ""),
        ("## Try it", "## Try it\n\n**目标：**一"),
    ] {
        assert_ne!(outline(&LESSON.replace(from, to)), outline(LESSON), "{from} to {to}");
    }
}
