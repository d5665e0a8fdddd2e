//! Builds and serves the playground: `cargo xtask play`.

mod bindings;
mod serve;

use std::{net::SocketAddr, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;
use madang_tasks::{api, examples, folders, games, manual, part::Part, site, vectors};

/// Builds and serves the playground.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the pages, and serve them with the map list and rooms on one port
    Play {
        /// The address to serve on; port 0 picks a free one
        #[arg(long, default_value = "127.0.0.1:8080")]
        listen: SocketAddr,
        /// The SQLite file of the map list [default: target/playground.sqlite]
        #[arg(long)]
        database: Option<PathBuf>,
        /// Serve the bindings as they were last built
        #[arg(long)]
        no_build: bool,
    },
    /// Write the pages as a folder for any static host
    Site {
        /// The folder to write [default: target/site]
        #[arg(long)]
        out: Option<PathBuf>,
    },
    /// Build the npm package, as a folder that `npm pack` accepts
    Bindings {
        /// The folder to write [default: examples/web/pages/pkg]
        #[arg(long)]
        out: Option<PathBuf>,
    },
    /// Run every crate's golden vectors on wasm32, in Node.js
    Vectors,
    /// Fail if the crates of one folder of rustdoc's JSON have lost any of their API in another
    Api { released: PathBuf, today: PathBuf },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play { listen, database, no_build } => {
            serve::check_free(listen)?;
            if !no_build {
                build()?;
            }
            let database = database.unwrap_or_else(|| folders::target().join("playground.sqlite"));
            serve::serve(listen, &database)
        }
        Task::Site { out } => {
            let out = out.unwrap_or_else(|| folders::target().join("site"));
            build()?;
            site::write(&out)?;
            println!("{}", out.display());
            Ok(())
        }
        Task::Bindings { out } => {
            let out = out.map_or_else(|| gather().map(|()| folders::package()), Ok)?;
            bindings::build(&Part::ALL, &out)?;
            println!("{}", out.display());
            Ok(())
        }
        Task::Api { released, today } => api::compare(&released, &today),
        Task::Vectors => vectors::run(),
    }
}

/// Everything among the pages that is not in the repository.
fn build() -> Result<()> {
    gather()?;
    bindings::build(Part::OF_THE_PAGES, &folders::package())
}

/// Copies what the pages show of the rest of the repository.
fn gather() -> Result<()> {
    examples::write()?;
    games::write()?;
    manual::write()
}
