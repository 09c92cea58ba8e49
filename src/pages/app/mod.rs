//! The app: the header and the notices, round the page that the address names.

mod first_screen;
mod header;
mod lazy;
pub mod parts;
mod router;
mod routes;
mod settings;
mod shell;

pub use first_screen::first_screens;
pub use shell::App;
