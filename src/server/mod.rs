//! The server. For the daily challenge `routes` speak HTTP, `daily` decides, and `store` remembers.
//! Online duels are in `rooms`.

mod calendar;
pub mod connections;
mod daily;
mod fault;
mod files;
mod guard;
mod limiter;
mod referee;
pub mod rooms;
mod routes;
mod secret;
mod site;
pub mod store;

pub use calendar::{Calendar, Clock, parse_day};
pub use daily::Daily;
pub use fault::Fault;
pub use guard::Limits;
pub use limiter::Limiter;
pub use routes::router;
pub use site::Site;
