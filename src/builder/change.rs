//! Changes to files, shown as diffs: a step of the course, or a patch that solves an exercise.

use similar::TextDiff;

use super::html::escape;
use super::{Outcome, listing};

/// The unchanged lines shown on each side of a change.
const CONTEXT: usize = 3;

pub fn between(name: &str, before: &str, after: &str) -> String {
    let diff = TextDiff::from_lines(before, after);
    figure(name, &diff.unified_diff().context_radius(CONTEXT).to_string())
}

/// Each file's path and hunks, in a patch as `git diff` writes one.
fn files(patch: &str) -> impl Iterator<Item = (&str, &str)> {
    patch.split("\ndiff --git ").filter_map(|file| file.split_once("\n+++ b/")?.1.split_once('\n'))
}

pub fn of_patch(patch: &str) -> Outcome<String> {
    let html: String = files(patch).map(|(path, hunks)| figure(path, hunks)).collect();
    if html.is_empty() {
        Err("expected a patch, as `git diff` writes one".into())
    } else {
        Ok(html)
    }
}

pub fn of_file(patch: &str, wanted: &str) -> Outcome<String> {
    let found = files(patch).find(|&(path, _)| path == wanted);
    found.map(|(path, hunks)| figure(path, hunks)).ok_or(format!("it does not change {wanted}"))
}

/// The styles draw the `+` and the `-`, so that copied lines come without them.
fn figure(path: &str, hunks: &str) -> String {
    let line = |line: &str| {
        let (mark, code) = line.split_at_checked(1).unwrap_or_default();
        let coloured = listing::coloured(code, path.ends_with(".rs"));
        match mark {
            "+" => format!("<ins>{coloured}\n</ins>"),
            "-" => format!("<del>{coloured}\n</del>"),
            "@" => format!("<span class=\"gap\" data-line=\"{}\"></span>", first_line(code)),
            _ => format!("<span>{coloured}\n</span>"),
        }
    };
    let pre = listing::scrolling(&hunks.lines().map(line).collect::<String>());
    format!("<figure class=\"change\"><figcaption>{}</figcaption>{pre}</figure>\n", escape(path))
}

/// Where a hunk begins in the new file: 12 for `@@ -9,4 +12,7 @@`.
fn first_line(header: &str) -> &str {
    let after = header.split_once('+').unwrap_or_default().1;
    after.split([',', ' ']).next().unwrap_or_default()
}
