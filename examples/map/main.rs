//! Checks, codes, converts and generates tile maps.

mod check;
mod convert;
mod generate;
mod info;
mod source;

use std::process::ExitCode;

use clap::Parser;

/// Checks, codes, converts and generates tile maps.
///
/// Exits 0 for yes, 1 for a map that has problems, and 2 for input that cannot be used.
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
}

fn main() -> ExitCode {
    madang_examples::run(|command| match command {
        Command::Info(args) => info::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Encode(args) => convert::encode(&args),
        Command::Export(args) => convert::export(&args),
        Command::Generate(args) => generate::run(&args),
    })
}
