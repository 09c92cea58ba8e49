//! How a game is shown faster or slower than it is played.

use crate::rules::snake::Speed;

/// Ticks that are shorter than a frame are shown several at a time.
pub const FRAME_MS: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct Stride {
    /// The time between two pictures.
    pub period: u32,
    /// The ticks between them.
    pub ticks: u32,
}

impl Stride {
    /// For ticks of `tick_ms`, shown `rate` times as fast. A turn-based game goes at the usual speed.
    pub fn new(tick_ms: Option<u32>, rate: f64) -> Self {
        let tick_ms = f64::from(tick_ms.or(Speed::default().millis()).unwrap_or(1)) / rate;
        let ticks = (f64::from(FRAME_MS) / tick_ms).ceil();
        Self { period: (tick_ms * ticks).round() as u32, ticks: ticks as u32 }
    }
}
