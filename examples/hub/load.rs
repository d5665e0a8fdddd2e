//! Measures a hub that it starts itself, on loopback.

mod client;
mod finding;
mod list;
mod process;
mod rooms;
mod stalls;
mod stock;

use std::io::{Write, stdout};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use madang_examples::Verdict;

use finding::tell;
use process::Hub;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Maps to store. Each takes about 7 kB
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(100..=1_000_000))]
    maps: u32,
    /// Rooms to open, with four members each
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=4000))]
    rooms: u32,
    /// Uploads to stall at once, each after 90 kB
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1..=15_000))]
    stalls: u32,
    /// Connections that read at once. Half as many send the flood of bad uploads
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..=1000))]
    connections: u32,
    /// Seconds to measure each rate for
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// An empty database to fill, and leave filled [default: a temporary SQLite file]
    #[arg(long, value_name = "POSTGRES_URL")]
    database: Option<String>,
}

// One thread, so that the other cores are the hub's.
#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(args: &Args) -> Result<Verdict> {
    let folder = tempfile::tempdir()?;
    let file = format!("sqlite://{}", folder.path().join("load.db").display());
    let database = args.database.as_ref().unwrap_or(&file);
    let time = Duration::from_secs(args.seconds);

    let mut command = Command::new(std::env::current_exe()?);
    command.args(["--log", "warn"]);
    let hub = Hub::start(command, database)?;
    let ids = stock::fill(hub.address, database, args.maps).await?;
    writeln!(stdout(), "{} maps are stored.", ids.len())?;
    let mut all_met = tell(list::fetches(hub.address, &ids, args.connections, time).await?)?;
    for sort in ["new", "plays"] {
        all_met &= tell(list::depth(hub.address, sort, time).await?)?;
    }
    all_met &= tell(list::searches(hub.address, time).await?)?;
    all_met &= tell(list::flood(hub.address, &ids, args.connections, time).await?)?;
    all_met &= tell(rooms::relay(&hub, args.rooms).await?)?;
    all_met &= tell(stalls::stall(&hub, &ids, args.stalls).await?)?;
    Ok(all_met.into())
}
