//! The course, the tour of lessons, the bot's editor and the X-ray.

mod bot;
mod contents;
mod course;
mod course_page;
mod fetched;
mod handout;
mod lab;
mod lesson;
mod page;
mod programs;
mod progress;
mod rewrites;
mod task;
mod wakes;
mod xray;
mod xray_page;

pub use bot::BotPage;
pub use course_page::course_page;
pub use page::learn_page;
pub use programs::run_program;
pub use xray_page::XrayPage;
