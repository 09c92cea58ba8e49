//! The rules, tested natively through their public interface.

mod bots;
mod classic;
mod codes;
mod drawing;
mod duel;
mod food_lists;
mod goals;
#[path = "../shared/golden.rs"]
mod golden;
mod journey;
mod level_errors;
mod level_files;
mod level_properties;
mod levels;
mod mixes;
mod modes;
mod move_logs;
mod pilot_figures;
mod pilots;
mod properties;
mod records;
mod rivals;
#[path = "../shared/seeded.rs"]
mod seeded;
mod solver;
mod tiles;
mod timeline;
mod turns;
mod twists;
