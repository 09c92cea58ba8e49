//! Groups: boards of their own for a class or for friends, fed by the one daily attempt.

mod decisions;
mod rankings;
mod routes;
mod work;

pub use decisions::Groups;
pub use routes::routes;
