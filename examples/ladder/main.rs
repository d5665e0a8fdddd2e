//! Draws, verifies and measures ladder lotteries.

mod entries;
mod report;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::{Args, Parser, Subcommand};
use ladder::{BiasTable, Classic, Draw, Ladder, Mode, Seal, Seed, VerifyError};
use madang_examples::{Verdict, progress, read_text};

use entries::Entries;
use report::Output;

const MOST_INPUT_BYTES: u64 = 1 << 20;

/// Draws, verifies and measures ladder lotteries.
#[derive(Parser)]
#[command(name = "ladder")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make bare ladders from seeds, and say where each rail leads
    Draw(Ladders),
    /// Run a draw with names and prizes, and print its results and its code
    Run {
        #[command(flatten)]
        entries: Box<Entries>,
        #[command(flatten)]
        randomness: Randomness,
        #[command(flatten)]
        output: Output,
    },
    /// Replay a code; exit 1 if it was altered or is not the announced draw
    Verify {
        /// The code, or - for standard input
        code: String,
        /// The seal that was announced before the draw
        #[arg(long)]
        seal: Option<Seal>,
        #[command(flatten)]
        output: Output,
    },
    /// Print the chance of each start reaching each end on the customary ladder
    Bias {
        /// How many rails
        #[arg(long)]
        players: usize,
        /// How many rows of rungs
        #[arg(long, default_value_t = Classic::default().rows)]
        rows: u8,
        /// The chance of a rung where one can go
        #[arg(long, default_value_t = Classic::default().rung_percent)]
        rung_percent: u8,
        /// One JSON object
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
struct Ladders {
    /// How many rails, from 2 to 64
    #[arg(long)]
    players: usize,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many ladders, from seeds that count up
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Customary rungs and shuffled prizes
    #[arg(long)]
    classic: bool,
    /// One JSON object a line, with rails counted from 0
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
struct Randomness {
    /// Draw from this number, not from the system's entropy
    #[arg(long, conflicts_with = "source")]
    seed: Option<u64>,
    /// Where a public value will appear. Without --value, only prints the seal to announce
    #[arg(long)]
    source: Option<String>,
    /// The public value that appeared there
    #[arg(long, requires = "source")]
    value: Option<String>,
}

fn mode(classic: bool) -> Mode {
    if classic { Mode::Classic(Classic::default()) } else { Mode::Fair }
}

fn main() -> ExitCode {
    madang_examples::run(|Arguments { command }| {
        let out = &mut BufWriter::new(io::stdout().lock());
        let mut verdict = Verdict::Yes;
        match command {
            Command::Draw(ladders) => draw(out, &ladders)?,
            Command::Run { entries, randomness, output } => {
                run(out, *entries, randomness, &output)?;
            }
            Command::Verify { code, seal, output } => verdict = verify(out, code, seal, &output)?,
            Command::Bias { players, rows, rung_percent, json } => {
                report::bias(out, &BiasTable::new(players, Classic { rows, rung_percent })?, json)?;
            }
        }
        out.flush()?;
        Ok(verdict)
    })
}

fn draw(out: &mut impl Write, ladders: &Ladders) -> Result<()> {
    let last = ladders.seed.checked_add(ladders.count - 1);
    let last = last.with_context(|| format!("--count goes past the last seed, {}", u64::MAX))?;
    let bar = progress("drawing", ladders.count);
    for seed in bar.wrap_iter(ladders.seed..=last) {
        let ladder = Ladder::new(ladders.players, mode(ladders.classic), Seed::from_u64(seed))?;
        if ladders.json {
            report::ladder_json(out, &ladder, ladders.classic)?;
        } else {
            report::ladder_text(out, &ladder, seed)?;
        }
    }
    Ok(())
}

fn run(
    out: &mut impl Write,
    entries: Entries,
    randomness: Randomness,
    output: &Output,
) -> Result<()> {
    let setup = entries.setup()?;
    let draw = match (randomness.source, randomness.value, randomness.seed) {
        (Some(source), Some(value), _) => Draw::from_public_value(setup, &source, &value)?,
        (Some(source), None, _) => {
            return output.announcement(out, &setup, Seal::of_public_source(&setup, &source)?);
        }
        (None, _, Some(number)) => Draw::from_seed(setup, Seed::from_u64(number)),
        (None, _, None) => {
            let mut entropy = [0; 32];
            getrandom::fill(&mut entropy).map_err(|error| anyhow!("no entropy: {error}"))?;
            Draw::from_seed(setup, Seed::from_bytes(entropy))
        }
    };
    output.draw(out, &draw)
}

fn verify(
    out: &mut impl Write,
    code: String,
    seal: Option<Seal>,
    output: &Output,
) -> Result<Verdict> {
    let text = if code == "-" { read_text(Path::new("-"), MOST_INPUT_BYTES)? } else { code };
    match seal.map_or_else(|| Draw::from_code(&text), |seal| Draw::verify(&text, seal)) {
        Ok(draw) => output.draw(out, &draw)?,
        Err(error @ VerifyError::Unreadable(_)) => return Err(error.into()),
        Err(error) => {
            eprintln!("not verified: {error}");
            return Ok(Verdict::No);
        }
    }
    out.flush()?;
    match seal {
        Some(_) => eprintln!("verified: this is the draw that was announced"),
        None => eprintln!("the code is intact; add --seal to check that it is the announced draw"),
    }
    Ok(Verdict::Yes)
}
