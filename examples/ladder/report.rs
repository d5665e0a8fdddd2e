//! Ladders, draws and the bias table as text, JSON or SVG.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use ladder::{BiasTable, Draw, Ladder, Origin, Rung, Seal, Setup};
use madang_examples::printable;
use serde::Serialize;
use serde_json::json;

#[derive(Args)]
pub(crate) struct Output {
    /// One JSON object, with rails counted from 0
    #[arg(long, conflicts_with = "svg")]
    json: bool,
    /// Print the ladder as SVG, and the results on standard error
    #[arg(long)]
    svg: bool,
    /// Draw only the paths from these rails, counted from 1; with no rails, draw none
    #[arg(long, requires = "svg", value_name = "RAILS", value_delimiter = ',', num_args = 0..=1,
        value_parser = crate::entries::rail)]
    paths: Option<Vec<u8>>,
}

#[derive(Serialize)]
struct LadderLine<'a> {
    rungs: &'a [Rung],
    result: &'a [usize],
    #[serde(skip_serializing_if = "Option::is_none")]
    prizes: Option<&'a [usize]>,
}

impl Output {
    pub(crate) fn announcement(
        &self,
        out: &mut impl Write,
        setup: &Setup,
        seal: Seal,
    ) -> Result<()> {
        if self.json {
            writeln!(out, "{}", json!({ "seal": seal }))?;
        } else if self.svg {
            eprintln!("seal: {seal}");
            write!(out, "{}", setup.to_svg())?;
        } else {
            writeln!(out, "seal: {seal}")?;
        }
        Ok(())
    }

    pub(crate) fn draw(&self, out: &mut impl Write, draw: &Draw) -> Result<()> {
        if self.json {
            let results: Vec<_> = draw.results().collect();
            let (origin, seal) = (origin(draw), draw.seal());
            let report =
                json!({ "results": results, "origin": origin, "seal": seal, "code": draw });
            Ok(writeln!(out, "{report}")?)
        } else if self.svg {
            let shown = |&rail: &u8| self.paths.as_ref().is_none_or(|paths| paths.contains(&rail));
            let rails = (0..draw.setup().players() as u8).filter(shown).map(usize::from);
            write!(out, "{}", draw.to_svg(rails))?;
            results(&mut std::io::stderr(), draw)
        } else {
            results(out, draw)
        }
    }
}

fn results(out: &mut impl Write, draw: &Draw) -> Result<()> {
    for result in draw.results() {
        let prize = printable(result.prize.unwrap_or("(blank)"));
        writeln!(out, "{} → {prize}", printable(result.name))?;
    }
    writeln!(out, "\ndrawn from: {}", printable(&origin(draw)))?;
    Ok(writeln!(out, "seal: {}\ncode: {}", draw.seal(), draw.code())?)
}

fn origin(draw: &Draw) -> String {
    match draw.origin() {
        Origin::PublicValue { source, value } => {
            format!("the public value {value:?} of {source:?}")
        }
        Origin::Secrets(_) => "a secret from each player".into(),
        _ => "the host's own seed".into(),
    }
}

pub(crate) fn ladder_json(out: &mut impl Write, ladder: &Ladder, shuffled: bool) -> Result<()> {
    let prizes = shuffled.then(|| ladder.prizes());
    let line = LadderLine { rungs: ladder.rungs(), result: ladder.ends(), prizes };
    Ok(writeln!(out, "{}", serde_json::to_string(&line)?)?)
}

pub(crate) fn ladder_text(out: &mut impl Write, ladder: &Ladder, seed: u64) -> Result<()> {
    write!(out, "seed {seed}, {} rungs, rail→prize:", ladder.rungs().len())?;
    for (start, &end) in (1..).zip(ladder.ends()) {
        write!(out, " {start}→{}", ladder.prizes()[end] + 1)?;
    }
    Ok(writeln!(out)?)
}

pub(crate) fn bias(out: &mut impl Write, table: &BiasTable, json: bool) -> Result<()> {
    if json {
        let chances: Vec<_> = table.rows().collect();
        return Ok(writeln!(
            out,
            "{}",
            json!({ "chances": chances, "ratio": table.worst_ratio() })
        )?);
    }
    write!(out, "start\\end")?;
    (1..=table.rows().len()).try_for_each(|end| write!(out, "{end:>8}"))?;
    for (start, row) in (1..).zip(table.rows()) {
        write!(out, "\n{start:>9}")?;
        for chance in row {
            match chance * 100.0 {
                0.0 => write!(out, "{:>8}", "never")?,
                ..0.005 => write!(out, "{:>8}", "<0.01%")?,
                percent => write!(out, "{percent:>7.2}%")?,
            }
        }
    }
    Ok(match table.worst_ratio() {
        Some(ratio) => {
            writeln!(out, "\n\nAt worst, one end is {ratio:.2} times as likely as another.")
        }
        None => writeln!(out, "\n\nSome ends cannot be reached at all."),
    }?)
}
