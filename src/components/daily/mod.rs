//! The daily challenge's parts: its requests, what the browser keeps of it, and its views.

mod client;
mod entry;
mod lobby;
mod outbox;
mod past_day;
mod ranked;
mod record;
mod standings;
mod today;
mod update;

pub use outbox::provide_outbox;
pub use past_day::PastDay;
pub use today::TodaysChallenge;
