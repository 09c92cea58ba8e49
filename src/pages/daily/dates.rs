//! Days, written `YYYY-MM-DD`.

use js_sys::Date;

const DAY_MS: f64 = 86_400_000.0;

/// Whether it has the form of one, and so may be part of a request's path.
pub fn is_date(text: &str) -> bool {
    text.len() == 10 && text.chars().all(|c| c == '-' || c.is_ascii_digit())
}

/// By the device's clock.
pub fn local_day() -> String {
    let now = Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// The days since 1970 began. A bare date parses as midnight in UTC, where every day is equally long.
pub fn number(day: &str) -> i64 {
    (Date::parse(day) / DAY_MS) as i64
}

pub fn after(day: &str, days: i64) -> String {
    let date = Date::new(&((number(day) + days) as f64 * DAY_MS).into());
    format!(
        "{:04}-{:02}-{:02}",
        date.get_utc_full_year(),
        date.get_utc_month() + 1,
        date.get_utc_date()
    )
}
