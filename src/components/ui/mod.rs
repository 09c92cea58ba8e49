//! Buttons, messages and layouts that know nothing of any game.

pub mod cleanup;
pub mod confirm;
pub mod copy;
pub mod dialog;
pub mod document;
pub mod icon;
pub mod notice;
pub mod open_file;
