//! A tiny shop game on `save-migrate` and `offline-settle`.

mod shop;
mod tell;
mod versions;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use madang_examples::{Verdict, progress, read_text};
use offline_settle::{FixedStep, FixedStepSettings, Policy, Report, Slice, Timeline, Timestamp};
use save_migrate::{FileStore, Slot};

use crate::shop::{Ledger, STALLS, Shop};
use crate::versions::V3;

/// A shop that earns while it is closed. Each run loads, settles the absence, and saves.
///
/// To see an old save adopted, copy examples/idle/old-save.json and give the copy to --save.
#[derive(Parser)]
#[command(name = "idle")]
struct Arguments {
    /// The save file. Its backups are kept beside it
    #[arg(long, global = true, value_name = "FILE", default_value = "idle.sav")]
    save: PathBuf,
    /// The time now, such as 2026-01-02T09:00:00Z [default: the system's clock]
    #[arg(long, global = true, value_name = "TIME")]
    now: Option<jiff::Timestamp>,
    /// Play at most this much of an absence
    #[arg(long, global = true, value_name = "HOURS")]
    cap_hours: Option<u32>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a stall. Exits 1 if the coins do not suffice
    Buy {
        #[arg(value_parser = STALLS.map(|(name, ..)| name))]
        stall: String,
    },
    /// Print the save as text that survives a chat message
    Export,
    /// Take the shop from exported text in FILE, or - for standard input. The old save is set aside
    Import { file: PathBuf },
    /// Open a new shop, even if the save does not load. The old save is set aside
    StartOver,
}

fn main() -> ExitCode {
    madang_examples::run(play)
}

fn play(Arguments { save, now, cap_hours, command }: Arguments) -> Result<Verdict> {
    ensure!(save.as_os_str() != "-", "--save must name a file, since it is written too");
    let now =
        Timestamp::from_unix_millis(now.unwrap_or_else(jiff::Timestamp::now).as_millisecond());
    let mut slot = Slot::new(versions::format(), FileStore::open(&save)?);
    let loaded = match &command {
        Some(Command::StartOver) => None,
        Some(Command::Import { file }) => {
            Some(slot.format().import_with(&read_text(file, 1 << 20)?, &now)?)
        }
        _ => slot.load_with(&now).with_context(|| save.display().to_string())?,
    };
    let new_game = || V3 { shop: Shop::new(), timeline: Timeline::new(now) };
    let mut game = loaded.inspect(tell::origin).map_or_else(new_game, |loaded| loaded.state);

    let report = settle(&mut game, now, cap_hours)?;
    report.clock.into_iter().for_each(tell::clock);
    let refused = matches!(&command, Some(Command::Buy { stall }) if !game.shop.buy(stall));
    let saved = match command {
        Some(Command::Import { .. } | Command::StartOver) => slot.overwrite_anything(&game)?,
        _ => slot.save(&game)?,
    };
    if let Some(error) = saved.backup_error {
        eprintln!("notice: saved, but with no backup: {error}");
    }

    let out = &mut io::stdout().lock();
    if let Some(Command::Export) = command {
        writeln!(out, "{}", slot.format().export(&game)?)?;
    } else {
        tell::absence(out, &report)?;
        tell::shop(out, &game.shop)?;
    }
    if refused {
        eprintln!("There are not enough coins for that stall.");
    }
    Ok((!refused).into())
}

fn settle(game: &mut V3, now: Timestamp, cap_hours: Option<u32>) -> Result<Report<Ledger>> {
    let cap_ms = cap_hours.map(|hours| u64::from(hours) * 3_600_000);
    let mut policy = Policy::default();
    policy.cap_ms = cap_ms;
    let mut settings = FixedStepSettings::default();
    settings.step_ms = 1_000;
    settings.max_steps = Some(10_000_000);
    settings.policy = policy;
    let (driver, bar) = (FixedStep::new(settings)?, progress("Catching up", 1_000));
    loop {
        match driver.settle_slice(&mut game.timeline, now, &mut game.shop, 50_000) {
            Slice::Pending(progress) => bar.set_position((progress.fraction() * 1_000.0) as u64),
            Slice::Done(report) => return Ok(report),
        }
    }
}
