//! Which day it is, and when a day ends.

use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

/// How long after midnight a game that began before it may still be handed in.
const GRACE: SignedDuration = SignedDuration::from_mins(15);

/// Tells the time. Tests bring their own.
pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

#[derive(Clone)]
pub struct Calendar {
    pub zone: TimeZone,
    pub clock: Clock,
}

impl Calendar {
    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    pub fn day_at(&self, time: Timestamp) -> Date {
        self.zone.to_datetime(time).date()
    }

    /// The next day's first instant, which is not 00:00 where a clock change skips midnight.
    pub fn end_of(&self, day: Date) -> Timestamp {
        let next = day.tomorrow().and_then(|next| next.to_zoned_datetime(self.zone.clone()));
        next.map_or(Timestamp::MAX, |start| start.timestamp())
    }

    /// When the day's results become final, in Unix milliseconds.
    pub fn close_of(&self, day: Date) -> i64 {
        self.end_of(day).as_millisecond() + GRACE.as_secs() * 1000
    }
}
