//! A group's week as a file for a spreadsheet.

use super::groups::Week;

/// It begins with the mark by which Excel knows UTF-8. The name comes first in each line, so that
/// its quotes hold even where a spreadsheet splits at semicolons.
pub fn week_as_csv(week: &Week) -> String {
    let mut csv = format!("\u{feff}name,member,{},total\r\n", week.days.join(","));
    for member in &week.members {
        let score = |score: &Option<u32>| score.map(|score| score.to_string()).unwrap_or_default();
        let scores: Vec<_> = member.scores.iter().map(score).collect();
        let name = as_text(&member.name).replace('"', "\"\"");
        csv += &format!("\"{name}\",#{},{},{}\r\n", member.tag(), scores.join(","), member.total);
    }
    csv
}

/// An apostrophe goes before whatever a spreadsheet might take for a formula, a number, a date or a truth.
fn as_text(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !["true", "false", "verdadero", "falso"].contains(&name.to_lowercase().as_str());
    if is_plain { name.to_owned() } else { format!("'{name}") }
}
