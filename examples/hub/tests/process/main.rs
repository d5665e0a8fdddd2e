//! The `hub` example as a process, on SQLite or on the PostgreSQL that `MADANG_POSTGRES` names.

#![cfg(unix)]

#[path = "../../load/client.rs"]
#[allow(dead_code, reason = "the load tool uses the rest")]
mod client;
mod common;
mod games;
mod load;
mod migration;
mod outage;
#[path = "../../load/process.rs"]
#[allow(dead_code, reason = "the load tool uses the rest")]
mod process;
mod serving;
