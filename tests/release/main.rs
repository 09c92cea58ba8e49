//! The builder's steps that ready a site for release.

mod offline;
mod optimise;
mod pack;
mod site;
