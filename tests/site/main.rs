//! The build step that makes the lessons and the X-ray's source.

mod excerpts;
mod lessons;
mod program;
