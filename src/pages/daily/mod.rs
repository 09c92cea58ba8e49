//! The daily challenge's parts: its requests, what the browser keeps of it, and its views.

mod board;
mod calendar;
mod client;
mod countdown;
mod groups;
mod lobby;
mod medals;
mod name;
mod name_field;
mod outbox;
mod outcome;
mod page;
mod past_day;
mod people;
mod profile;
mod races;
mod ranked;
mod ranking;
mod record;
mod serverless;
mod standings;
mod table;
mod today;
mod update;
mod welcome;
mod withheld;

pub use groups::{INVITATIONS, JoinPage, SavedGroup, SendWork};
pub use outbox::{AppOwner, use_outbox};
pub use page::{daily_page, group_page};
pub use profile::{MEDALS, PLAYER, Profile, has_unsent_result};
pub use withheld::release_replays;
