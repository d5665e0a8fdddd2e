//! What the player reads.

use std::io::{self, Write};
use std::time::Duration;

use offline_settle::{ClockChange, Report};
use save_migrate::Loaded;

use crate::shop::{Ledger, STALLS, Shop};

pub(crate) fn origin<T>(loaded: &Loaded<T>) {
    if let Some(recovery) = &loaded.recovery {
        eprintln!("notice: {recovery}");
    }
    if loaded.adopted {
        eprintln!("notice: adopted an old JSON save");
    }
    for (from, to) in loaded.steps() {
        eprintln!("notice: migrated the save from version {from} to {to}");
    }
}

pub(crate) fn clock(change: ClockChange) {
    let notice = match change {
        ClockChange::Waiting { behind } => {
            format!("the clock went back {}; the shop waits for it", span(behind))
        }
        ClockChange::Reanchored { behind } => {
            format!("the clock went back {}; the shop goes on from now", span(behind))
        }
        _ => "the clock was put right; no time is paid for twice".into(),
    };
    eprintln!("notice: {notice}");
}

pub(crate) fn absence(out: &mut impl Write, report: &Report<Ledger>) -> io::Result<()> {
    if !report.settled.is_zero() {
        let Ledger { takings, stalls_opened } = report.summary;
        writeln!(out, "You were away for {}.", span(report.away))?;
        writeln!(out, "Takings: {takings:.2} coins. Stalls opened by the clerk: {stalls_opened}.")?;
    }
    if !report.dropped.is_zero() {
        writeln!(out, "The shop stood closed for {}.", span(report.dropped))?;
    }
    Ok(())
}

pub(crate) fn shop(out: &mut impl Write, shop: &Shop) -> io::Result<()> {
    writeln!(out, "You have {:.2} coins, and {:.2} in the till.", shop.coins, shop.till)?;
    for (name, ..) in STALLS {
        let price = shop.price(name).unwrap_or_default();
        writeln!(out, "  {name:<10}{:>5}   the next costs {price:.0}", shop.count(name))?;
    }
    Ok(())
}

fn span(span: Duration) -> String {
    match span.as_secs() {
        seconds @ ..60 => format!("{seconds} s"),
        seconds @ ..86_400 => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
        seconds => format!("{} d {} h", seconds / 86_400, seconds / 3600 % 24),
    }
}
