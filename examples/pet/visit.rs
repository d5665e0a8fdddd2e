//! `pet do`.

use std::io::{self, Write};

use anyhow::Result;
use pet_sim::{Action, Pace, Summary};

use crate::home::{self, Home};
use crate::{data, tell};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// feed, vitamin, clean, treat, lights_on, lights_off, train_hit, train_miss, battle_win,
    /// battle_loss or new_egg. One that is refused changes nothing, and gets a notice
    #[arg(value_name = "ACTION", value_parser = data::action)]
    actions: Vec<Action>,
    #[command(flatten)]
    home: home::Address,
    /// Print the state as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut home = Home::open(&arguments.home, 1)?;
    let report = home.pet.settle(home.opened, &home.zone);
    home.notices.extend(report.clock.map(tell::clock));
    let mut lines = tell::absence(&report, &home.zone, Summary::TAIL);
    for &action in &arguments.actions {
        match home.pet.act(action, Pace::Instant, &home.zone) {
            Ok(events) => lines
                .extend(events.iter().map(|event| format!("> {}", tell::happening(&event.kind)))),
            Err(refusal) => home
                .notices
                .push(format!("{} was refused: {refusal}", serde_json::to_string(&action)?)),
        }
    }
    home.save()?;
    home.print_notices();

    let text = if arguments.json {
        format!("{:#}", tell::state_json(&home.pet))
    } else {
        [lines, tell::state(&home.pet, &home.zone)].concat().join("\n")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
