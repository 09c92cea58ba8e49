//! A rate limit for each address, in bounded memory.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, PoisonError};

use jiff::Timestamp;

const SECOND: i64 = 1_000_000;
const MINUTE: i64 = 60 * SECOND;

/// Each address may spend a minute's allowance at once, and earns it back evenly.
pub struct Limiter {
    per_minute: u32,
    capacity: usize,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    /// When each allowance is full again, in Unix microseconds. Addresses that find no space share
    /// the one under `None`.
    full_at: HashMap<Option<IpAddr>, i64>,
    swept_at: i64,
}

impl Limiter {
    /// Tracks at most `capacity` addresses. A `per_minute` of 0 means no limit.
    pub fn new(per_minute: u32, capacity: usize) -> Self {
        Self { per_minute, capacity, ledger: Mutex::default() }
    }

    /// Counts a request, or gives the seconds until one would pass.
    pub fn admit(&self, address: IpAddr, now: Timestamp) -> Result<(), i64> {
        if self.per_minute == 0 {
            return Ok(());
        }
        let now = now.as_microsecond();
        let mut ledger = self.ledger.lock().unwrap_or_else(PoisonError::into_inner);
        if (now - ledger.swept_at).abs() >= 10 * SECOND {
            ledger.full_at.retain(|_, full_at| *full_at > now);
            ledger.swept_at = now;
        }
        let key = Some(subscriber(address));
        let has_space = ledger.full_at.len() < self.capacity || ledger.full_at.contains_key(&key);
        let full_at = ledger.full_at.entry(key.filter(|_| has_space)).or_insert(now);
        // Only a clock that was set back puts it so far ahead, and that must lock no one out.
        if !(now..now + 2 * MINUTE).contains(full_at) {
            *full_at = now;
        }
        let cost = MINUTE / i64::from(self.per_minute);
        let excess = *full_at + cost - (now + MINUTE);
        if excess > 0 {
            return Err((excess + SECOND - 1) / SECOND);
        }
        *full_at += cost;
        Ok(())
    }
}

/// One IPv6 subscriber has a whole /64 to choose addresses from.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
