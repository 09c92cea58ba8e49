//! The course, the tour of lessons, the bot's workshop and the X-ray.

pub mod bot;
pub mod contents;
pub mod course;
mod fetched;
pub mod handout;
mod lab;
pub mod lesson;
pub mod list;
mod progress;
mod rewrites;
mod task;
mod wakes;
pub mod xray;
