//! Checks, codes, converts, generates and shares tile maps.

mod admin;
mod check;
mod convert;
mod fetch;
mod generate;
mod hub;
mod info;
mod publish;
mod source;

use std::process::ExitCode;

use clap::Parser;

/// Checks, codes, converts, generates and shares tile maps.
///
/// Exits 0 for yes, 1 for a map that has problems or a refusal, and 2 for input that cannot be used.
#[derive(Parser)]
#[command(name = "map")]
enum Command {
    /// Print a map's id, size and walkable regions
    Info(info::Args),
    /// Say whether a map is playable, and where it is not
    Check(check::Args),
    /// Print a map's share code
    Encode(convert::EncodeArgs),
    /// Write a map to standard output in another format
    Export(convert::ExportArgs),
    /// Print the knob code of a generated map
    Generate(generate::Args),
    /// Add a map to a hub's public list
    Publish(publish::Args),
    /// Print the code of a map on a hub, once its id is checked
    Fetch(fetch::Args),
    /// See reports, and hide, restore or delete maps on a hub
    Admin(admin::Args),
}

fn main() -> ExitCode {
    madang_examples::run(|command| match command {
        Command::Info(args) => info::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Encode(args) => convert::encode(&args),
        Command::Export(args) => convert::export(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Publish(args) => publish::run(&args),
        Command::Fetch(args) => fetch::run(&args),
        Command::Admin(args) => admin::run(&args),
    })
}
