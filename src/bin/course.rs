//! The steps of the course, for `step.html` to run. While you edit, `full` has them instead.

#[path = "exports/steps.rs"]
mod steps;

fn main() {}
