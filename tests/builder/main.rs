//! The build step that makes the lessons and the X-ray's source.

mod course;
mod excerpts;
mod lessons;
mod program;
mod solutions;
mod translations;
