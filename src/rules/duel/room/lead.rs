//! How far a page must run ahead of the server, for its turns to arrive before their tick.

use std::collections::VecDeque;

/// About five seconds of beats.
const SAMPLES: usize = 12;
/// For a message that is slower than most, and a timer that is late.
const MARGIN_MS: i64 = 40;

/// The latest offsets. Each is the difference between the two clocks plus one trip to the server.
/// The two cannot be told apart, and need not be: their sum says when a message will arrive.
#[derive(Default)]
pub(super) struct Lead(VecDeque<i64>);

impl Lead {
    pub fn note(&mut self, offset: i64) {
        self.0.push_front(offset);
        self.0.truncate(SAMPLES);
    }

    /// The server's time by which a message that is sent `now` will have arrived.
    pub fn arrival(&self, now: i64) -> i64 {
        let mut offsets = Vec::from(self.0.clone());
        offsets.sort_unstable();
        // The slowest quarter is left out, so that one stall does not rush the game.
        now + offsets.get(offsets.len() * 3 / 4).unwrap_or(&0) + MARGIN_MS
    }
}
