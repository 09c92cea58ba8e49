//! The shape of a deterministic game.

use std::fmt::Debug;

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It takes more moves.
    Running,
    /// It is lost.
    Over,
    /// It is won.
    Won,
}

// excerpt: game
/// A game that follows from its setup and one move a tick, and from nothing else.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// All that is chosen before the first move, the seed included.
    type Setup: Clone + Debug + PartialEq + Send + Sync;
    /// What the player does in one tick.
    type Move: Copy + Debug + PartialEq + Send + Sync;
    /// What one tick changed.
    type Event: Copy + Send + Sync;

    /// The game before its first tick.
    fn new(setup: &Self::Setup) -> Self;
    /// Plays one tick. After the end it changes nothing.
    fn step(&mut self, chosen: Self::Move) -> Self::Event;
    /// Whether the game goes on.
    fn status(&self) -> Status;
    /// The points so far.
    fn score(&self) -> u32;
    /// The ticks played so far.
    fn ticks(&self) -> u32;
    /// How long the next tick lasts, or `None` if the game waits for the player.
    fn tick_ms(&self) -> Option<u32>;
}
