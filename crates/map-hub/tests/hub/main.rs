//! The hub over real HTTP and WebSockets, on loopback.
//!
//! The list's tests run on SQLite, or on the PostgreSQL that `MADANG_POSTGRES` names, where each
//! makes a database of its own. Those that only PostgreSQL can pass are ignored by default.

mod browsing;
mod common;
mod counting;
mod database;
mod limits;
mod maps;
mod openapi;
mod permission;
mod rooms;
mod server;
