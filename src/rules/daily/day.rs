//! A day, as addresses and the database spell it and as the boards count it.

use jiff::civil::{Date, date};

/// Takes one spelling only, because a day's text is its key in the database.
pub fn parse_day(text: &str) -> Result<Date, &'static str> {
    let day = text.parse().ok().filter(|day: &Date| day.to_string() == text);
    day.ok_or("the day is not a date written YYYY-MM-DD")
}

/// The days since 1970 began.
pub fn day_number(day: Date) -> u32 {
    (day.duration_since(date(1970, 1, 1)).as_hours() / 24) as u32
}
