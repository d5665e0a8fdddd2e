//! Serves the public map list and match rooms.

mod load;
mod serve;

use std::process::ExitCode;

use clap::Parser;

/// Serves the public map list and match rooms, until Ctrl-C or SIGTERM.
///
/// The admin's token is read from HUB_ADMIN_TOKEN; without one the admin routes are off.
/// `map publish`, `map fetch` and `map admin` are the command-line client.
#[derive(Parser)]
#[command(name = "hub", args_conflicts_with_subcommands = true)]
struct Hub {
    #[command(flatten)]
    serve: serve::Args,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Start a hub of its own on loopback, and measure it under load. Exits 1 if a target is missed
    Load(load::Args),
}

fn main() -> ExitCode {
    madang_examples::run(|args: Hub| {
        // The usual limit of 1,024 files is too few for a thousand rooms.
        if let Err(error) = rlimit::increase_nofile_limit(65_536) {
            eprintln!("note: cannot raise the limit on open files: {error}");
        }
        match args.command {
            Some(Command::Load(args)) => load::run(&args),
            None => serve::run(args.serve),
        }
    })
}
