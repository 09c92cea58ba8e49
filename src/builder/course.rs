//! What the course's pages show of its programs: their changes, their downloads, and each one running.

use super::files::Source;
use super::html::{escape, escape_attribute, folded};
use super::projects::project_file;
use super::words::Words;
use super::{Outcome, change, listing};

const STEPS: &str = "learn/course/steps";

/// The step that a source file belongs to, and the file's name.
fn step_of(path: &str) -> Outcome<(usize, &str)> {
    let parts = path.strip_prefix(STEPS).and_then(|rest| rest.strip_prefix('/')?.split_once('/'));
    let found = parts.and_then(|(step, file)| Some((step.parse().ok()?, file)));
    found.filter(|&(step, _)| step > 0).ok_or(format!("expected {STEPS}/N/FILE, with N above 0"))
}

/// What a step changes in one file, and then that file whole.
pub fn change(path: &str, code: &str, words: &Words, source: Source) -> Outcome<String> {
    let (step, file) = step_of(path)?;
    // A file that the step adds was empty before.
    let before = source(&format!("{STEPS}/{}/{file}", step - 1)).unwrap_or_default();
    let name = format!("src/{file}");
    let whole = folded(words.whole_file, &listing::to_copy(&name, code, words));
    Ok(change::between(&name, &before, code) + &whole)
}

/// How a mistake differs from the example with this name.
pub fn variant(example: &str, code: &str, source: Source) -> Outcome<String> {
    let before = source(&format!("learn/course/examples/{example}.rs"))?;
    Ok(change::between("src/main.rs", &before, code))
}

pub fn downloads(path: &str, words: &Words) -> Outcome<String> {
    let (step, _) = step_of(path)?;
    let link = |step, text| format!("<a href=\"{}\">{text}</a>", project_file(step));
    let (before, after) = (link(step - 1, words.zip_before), link(step, words.zip_after));
    Ok(format!("<p class=\"downloads\">{before} {after}</p>\n"))
}

/// The program in a frame, with a button that the page makes restart it.
/// `pages/learn/programs.rs` knows it by its file's name, or by its folder's if that is `main.rs`.
pub fn running(title: &str, path: &str, words: &Words) -> String {
    let stem = path.trim_end_matches("/main.rs").trim_end_matches(".rs");
    let name = stem.rsplit('/').next().unwrap_or(stem);
    format!(
        "<figure class=\"running\"><figcaption>{} <button data-restart>{}</button></figcaption>\
         <iframe src=\"step.html#{name}\" title=\"{}\" loading=\"lazy\"></iframe></figure>\n",
        escape(title),
        words.restart,
        escape_attribute(title),
    )
}
