//! `pet battle`.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::Result;
use crossterm::style::{Color, Stylize};
use madang_examples::{Verdict, printable};
use pet_sim::{Card, FightError, Pace, Side};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::home::{self, Home};
use crate::tell;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The other side's payload, or - for standard input [default: asked for, on a terminal]
    payload: Option<String>,
    #[command(flatten)]
    home: home::Address,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Verdict> {
    let given = match arguments.payload.as_deref() {
        Some("-") => Some(madang_examples::read_text("-".as_ref(), 1 << 16)?),
        given => given.map(str::to_owned),
    };
    let theirs: Option<Card> = given.map(|text| text.parse()).transpose()?;
    let mut home = Home::open(&arguments.home, 1)?;
    let report = home.pet.settle(home.opened, &home.zone);
    home.notices.extend(report.clock.map(tell::clock));

    // The other side may have fought the card that was shown last, however long ago that was.
    let standing = home.pet.offered_card().filter(|_| theirs.is_some());
    let nonce = home::entropy()?;
    let ours = standing.map_or_else(|| home.pet.offer_card(nonce), Ok);
    home.save()?;
    home.print_notices();
    let ours = match ours {
        Ok(card) => card,
        Err(refusal) => return Ok(no_battle(&refusal.into())),
    };
    let colour = io::stdout().is_terminal();
    writeln!(io::stdout(), "{}\n{ours}", qr_code(&ours.to_string(), colour)?.join("\n"))?;

    match theirs {
        Some(theirs) => fight(&mut home, theirs),
        None => {
            let Some(theirs) = ask()? else { return Ok(Verdict::Yes) };
            let now = home.now();
            home.pet.settle(now, &home.zone);
            fight(&mut home, theirs)
        }
    }
}

fn ask() -> Result<Option<Card>> {
    if !io::stdin().is_terminal() {
        return Ok(None);
    }
    loop {
        eprint!("The other side's payload, or nothing to stop: ");
        let mut line = String::new();
        io::BufRead::read_line(&mut io::stdin().lock().take(1 << 16), &mut line)?;
        match line.parse() {
            _ if line.trim().is_empty() => return Ok(None),
            Ok(card) => return Ok(Some(card)),
            Err(error) => eprintln!("{error}"),
        }
    }
}

fn fight(home: &mut Home, theirs: Card) -> Result<Verdict> {
    let (battle, events) = match home.pet.fight(theirs, Pace::Instant, &home.zone) {
        Ok(fought) => fought,
        Err(error) => return Ok(no_battle(&error)),
    };
    home.save()?;
    home.print_notices();
    let mut out = io::stdout().lock();
    for (&side, round) in battle.rounds().iter().zip(1..) {
        let whose = if side == Side::Ours { "your" } else { "their" };
        writeln!(out, "Round {round}: {whose} {} hits.", printable(battle.species(side)))?;
    }
    writeln!(out, "You {}.", if battle.is_won() { "win" } else { "lose" })?;
    for event in events.iter().filter(|event| event.kind.species().is_some()) {
        writeln!(out, "Your pet {}!", tell::happening(&event.kind))?;
    }
    Ok(Verdict::Yes)
}

fn no_battle(why: &FightError) -> Verdict {
    eprintln!("No battle: {why}.");
    Verdict::No
}

/// Lines of half blocks. With `colour` they are black on white, as scanners need, in any terminal.
pub(crate) fn qr_code(payload: &str, colour: bool) -> Result<Vec<String>> {
    let code = QrCode::with_error_correction_level(payload, EcLevel::M);
    let text = code.map_err(anyhow::Error::msg)?.render::<Dense1x2>().build();
    let paint = |line: &str| line.with(Color::AnsiValue(16)).on(Color::AnsiValue(231)).to_string();
    Ok(text.lines().map(|line| if colour { paint(line) } else { line.into() }).collect())
}
