//! The rules, tested natively through their public interface.

mod classic;
mod drawing;
mod food_lists;
mod level_errors;
mod level_files;
mod level_properties;
mod levels;
mod modes;
mod properties;
#[path = "../shared/seeded.rs"]
mod seeded;
mod turns;
