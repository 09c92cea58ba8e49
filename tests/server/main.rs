//! The server: on SQLite, or on the PostgreSQL that `GAMEBOX_TEST_POSTGRES` names.

mod api_page;
mod boards;
mod codes;
mod contract;
mod days;
mod games;
mod groups;
mod hosting;
#[path = "../shared/http.rs"]
mod http;
mod limits;
mod medals;
mod membership;
mod names;
mod program;
mod public_url;
mod race_rules;
mod race_sockets;
mod races;
#[cfg(unix)]
mod room_crowds;
mod room_limits;
mod room_play;
mod room_seats;
mod room_sockets;
mod sheet;
mod simulation;
mod standings;
mod store;
mod trouble;
mod upgrade;
mod visitor;
mod work;
mod world;
