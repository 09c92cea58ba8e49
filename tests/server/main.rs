//! The server: on SQLite, or on the PostgreSQL that `GAMEBOX_TEST_POSTGRES` names.

mod boards;
mod contract;
mod days;
mod games;
mod groups;
mod hosting;
#[path = "../shared/http.rs"]
mod http;
mod limits;
mod program;
mod room_play;
mod room_sockets;
mod simulation;
mod standings;
mod store;
mod trouble;
mod upgrade;
mod world;
