//! The server. For the daily challenge `routes` speak HTTP, `daily` decides, and `store` remembers.
//! Its `groups`, their `races` and the online duels' `rooms` have a folder each.

mod calendar;
mod codes;
pub mod connections;
mod daily;
mod descriptors;
mod error;
mod files;
mod groups;
mod guard;
mod limiter;
mod player;
mod public_url;
pub mod races;
mod referee;
mod request;
pub mod rooms;
mod rotation;
mod routes;
mod secret;
mod site;
mod standings;
pub mod store;

pub use calendar::{Calendar, Clock};
pub use daily::Daily;
pub use error::ApiError;
pub use guard::Limits;
pub use limiter::Limiter;
pub use public_url::PublicUrl;
pub use rotation::Rotation;
pub use routes::router;
pub use site::Site;
