//! Turns a folder of Markdown, `learn/lessons` or `learn/course`, into pages and a list for each language.

use std::collections::BTreeSet;
use std::path::Path;

use super::words::{LANGUAGES, Words};
use super::{Outcome, files, markdown};
use crate::fragment::{GROUPS, SIGNATURE, list_file, page_file};

/// `BOOK/NN-SLUG.md` is the English page, and `BOOK/zh/NN-SLUG.md` the Chinese one.
pub(super) fn write_all(root: &Path, site: &Path, book: &str) -> Outcome {
    LANGUAGES.iter().try_for_each(|words| write_language(root, site, book, words))
}

fn write_language(root: &Path, site: &Path, book: &str, words: &Words) -> Outcome {
    let (mut slugs, mut list) = (BTreeSet::new(), SIGNATURE.to_owned());
    let folder = root.join("learn").join(book);
    for original in files::list(&folder, "md")? {
        let name = original.file_name().unwrap_or_default();
        let translation = folder.join(words.language).join(name);
        // A page that is still being written shows in English. A test asks for its translations.
        let file = if translation.exists() { &translation } else { &original };
        let blame = |cause: String| format!("{}: {cause}", file.display());
        let slug = slug(file).map_err(blame)?;
        if !slugs.insert(slug.to_owned()) {
            return Err(blame(format!("another page has the slug `{slug}`")));
        }
        let text = files::read(file)?;
        let html = markdown::render(slug, &text, words, &|path| files::read(&root.join(path)));
        files::write(&site.join(page_file(book, words.language, slug)), html.map_err(blame)?)?;
        let title = text.lines().find_map(|line| line.strip_prefix("# "));
        let title = title.ok_or_else(|| blame("there is no title".into()))?;
        list += &format!("\n{slug} {} {title}", group(&files::read(&original)?));
    }
    files::write(&site.join(list_file(book, words.language)), list)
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

/// A page is in the first group, unless it begins by naming another: `<!--optional-->`.
fn group(markdown: &str) -> &'static str {
    let named = GROUPS.into_iter().find(|group| markdown.starts_with(&format!("<!--{group}-->")));
    named.unwrap_or(GROUPS[0])
}
