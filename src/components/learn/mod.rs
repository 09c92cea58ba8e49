//! The lessons and the X-ray.

pub mod contents;
mod fetched;
mod lab;
pub mod lesson;
pub mod list;
mod progress;
mod rewrites;
pub mod xray;
