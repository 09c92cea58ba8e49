//! The daily challenge's parts: its requests, what the browser keeps of it, and its views.

pub mod client;
pub mod entry;
pub mod outbox;
pub mod record;
pub mod standings;
