//! The build step that makes the lessons and the X-ray's source, and packs the site.

mod excerpts;
mod lessons;
mod offline;
mod optimise;
mod program;
mod release;
