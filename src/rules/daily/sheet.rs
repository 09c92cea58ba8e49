//! A group's week and its work, as a file for a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::groups::{Week, tag_of};
use super::work::{GroupWork, Work};
use crate::rules::bot::mean_text;

/// By this mark Excel knows UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";
const TRUTH_VALUES: [&str; 4] = ["true", "false", "verdadero", "falso"];
const MONTHS: &str = "january february march april may june july august september october \
    november december enero febrero marzo abril mayo junio julio agosto septiembre octubre \
    noviembre diciembre";
/// The other words that a number, a date or a time may have.
const UNITS: &str = "e a p m am pm de 年 月 日 时 分 秒 上午 下午";
/// These columns are there once anyone has something for them.
const WORK_COLUMNS: [&str; 6] =
    ["race points", "bot mean", "lessons", "tasks", "which lessons", "which tasks"];

/// `separator` is the one that the reader's spreadsheet expects. Each name is quoted and comes
/// first in its line, so that it stays one cell even in a spreadsheet that expects another.
pub fn week_as_csv(week: &Week, work: &GroupWork, separator: u8) -> Result<String, csv::Error> {
    let mut sheet = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    let days = week.days.iter().map(String::as_str);
    let mut heads: Vec<_> = ["name", "member"].into_iter().chain(days).collect();
    heads.extend(["total", "points"]);
    let has_work = work.members.iter().any(|work| !work.is_empty());
    if has_work {
        heads.extend(WORK_COLUMNS);
    }
    sheet.write_record(heads)?;
    for member in &week.members {
        let mut row = vec![as_text(&member.name), format!("#{}", tag_of(&member.member))];
        for score in &member.scores {
            row.push(score.map(|score| score.to_string()).unwrap_or_default());
        }
        row.extend([member.total.to_string(), member.points.to_string()]);
        if has_work {
            let own = work.members.iter().find(|work| work.member == member.member);
            row.extend(work_cells(own.unwrap_or(&Work::default()), separator));
        }
        sheet.write_record(row)?;
    }
    sheet.flush()?;
    Ok(format!("{BYTE_ORDER_MARK}{}", String::from_utf8_lossy(sheet.get_ref())))
}

fn work_cells(work: &Work, separator: u8) -> [String; WORK_COLUMNS.len()] {
    let decimal_mark = if separator == b';' { "," } else { "." };
    [
        work.race_points.map(|points| points.to_string()).unwrap_or_default(),
        work.bot_total.map(|total| mean_text(total, decimal_mark)).unwrap_or_default(),
        work.lessons.len().to_string(),
        work.tasks.len().to_string(),
        as_text(&work.lessons.join(" ")),
        as_text(&work.tasks.join(" ")),
    ]
}

/// An apostrophe goes before what a spreadsheet would turn into a formula or a value.
fn as_text(name: &str) -> String {
    let lowercase = name.to_lowercase();
    let is_formula = name.starts_with(|first| FORMULA_SIGNS.contains(first));
    if is_formula || TRUTH_VALUES.contains(&lowercase.as_str()) || is_number_or_date(&lowercase) {
        format!("'{name}")
    } else {
        name.to_owned()
    }
}

/// True of `007`, `1e5` and `may 5`, but not of `ana 2`.
fn is_number_or_date(text: &str) -> bool {
    let is_month =
        |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let is_unit = |word: &str| UNITS.split(' ').any(|unit| unit == word);
    // The first is empty unless the text begins with a letter, and a unit never comes first.
    let mut words = text.split(|letter: char| !letter.is_alphabetic()).enumerate();
    text.contains(char::is_numeric)
        && words
            .all(|(place, word)| word.is_empty() || is_month(word) || place > 0 && is_unit(word))
}
