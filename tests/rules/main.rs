//! The rules, tested natively through their public interface.

mod classic;
mod drawing;
mod properties;
#[path = "../shared/seeded.rs"]
mod seeded;
mod turns;
