//! Takes the comments and the indentation out of the styles and our own two scripts. Trunk's
//! minifier would also rewrite the media queries, into a form that Safari 16 cannot read.

use std::path::Path;

use super::{Outcome, files};

pub fn apply(site: &Path) -> Outcome {
    let sheets = files::list(&site.join("assets"), "css")?;
    let others = ["index.html", "embed.js", "assets/boot.js"].map(|name| site.join(name));
    for file in sheets.into_iter().chain(others) {
        // A script's other comments in this form are notes for bundlers.
        let opening = if file.extension().is_some_and(|kind| kind == "js") { "/**" } else { "/*" };
        let text = without("<!--", "-->", &without(opening, "*/", &files::read(&file)?));
        let is_kept = |line: &&str| !line.is_empty() && !line.starts_with("//");
        let lines: Vec<_> = text.lines().map(str::trim).filter(is_kept).collect();
        files::write(&file, lines.join("\n"))?;
    }
    Ok(())
}

fn without(opening: &str, closing: &str, text: &str) -> String {
    let mut parts = text.split(opening);
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |kept, part| {
        kept + part.split_once(closing).map_or(part, |(_, after)| after)
    })
}
