//! The build step that makes the lessons and the X-ray's source, and packs the site.

mod course;
mod excerpts;
mod lessons;
mod offline;
mod optimise;
mod program;
mod release;
mod translations;
