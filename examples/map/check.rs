use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use madang_examples::{Verdict, printable, read_text};
use map_model::Cell;
use map_validate::{Fairness, Reconnection, Report, Stranded, Survey, Validator};
use serde::Serialize;

use crate::source::Source;

const MOST_CELLS_SHOWN: usize = 12;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    rules: RulesFile,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also report each start's resources, and its ways to rivals and expansions
    #[arg(long)]
    fairness: bool,
    /// Also report the fewest cells to clear to reconnect what is cut off
    #[arg(long)]
    reconnect: bool,
    /// Also report what a square unit this many cells wide cannot get to
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    unit_width: Option<u16>,
}

#[derive(clap::Args)]
pub(crate) struct RulesFile {
    /// A JSON file of rules that differ from the strategy preset
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
}

#[derive(Serialize)]
struct Findings {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    fairness: Option<Fairness>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reconnection: Option<Reconnection>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stranded: Option<Stranded>,
}

impl RulesFile {
    pub(crate) fn validator(&self) -> Result<Validator> {
        let Some(path) = &self.rules else { return Ok(Validator::default()) };
        let text = read_text(path, 1 << 20)?;
        let load = || anyhow::Ok(Validator::new(serde_json::from_str(&text)?)?);
        load().with_context(|| path.display().to_string())
    }
}

pub(crate) fn run(args: &Args) -> Result<Verdict> {
    let (validator, map) = (args.rules.validator()?, args.source.load()?);
    let survey = validator.survey(&map);
    if let Some(other) =
        map.markers().iter().find(|marker| validator.rules().resource_kind(marker).is_none())
    {
        let count = counted(map.markers().len() - survey.resources().len(), "marker");
        eprintln!("note: the rules know no resource {:?}, and pass over {count}", other.kind());
    }
    let findings = Findings {
        report: survey.report(),
        fairness: args.fairness.then(|| survey.fairness()).transpose()?,
        reconnection: args.reconnect.then(|| survey.reconnection()),
        stranded: args.unit_width.map(|side| survey.stranded(side)),
    };
    let lines = if args.json {
        vec![serde_json::to_string(&findings)?]
    } else {
        describe(&survey, &findings)
    };
    lines.iter().try_for_each(|line| {
        writeln!(stdout(), "{}", if args.json { line.clone() } else { printable(line) })
    })?;
    Ok(findings.report.is_playable().into())
}

fn describe(survey: &Survey, findings: &Findings) -> Vec<String> {
    let (map, problems) = (survey.map(), findings.report.problems());
    let verdict = if problems.is_empty() {
        "Playable".into()
    } else {
        format!("Not playable, {}", counted(problems.len(), "problem"))
    };
    let mut lines = vec![format!(
        "{verdict}: a {} map with {}, {} and {}.",
        map.size(),
        counted(map.starts().len(), "start"),
        counted(survey.resources().len(), "resource"),
        counted(survey.expansions().len(), "expansion")
    )];
    for problem in problems {
        lines.extend([
            String::new(),
            format!("{}: {}", problem.kind(), problem.kind().explain(survey.rules())),
        ]);
        lines.extend(
            (!problem.cells().is_empty()).then(|| format!("  at {}", listed(problem.cells()))),
        );
    }
    if let Some(found) = &findings.reconnection {
        let how = if found.exact { "the fewest" } else { "perhaps not the fewest" };
        lines.extend([
            String::new(),
            format!("Cells to clear to reconnect it ({how}): {}", listed(&found.cells)),
        ]);
    }
    if let Some(stranded) = &findings.stranded {
        lines.extend([
            String::new(),
            format!("Starts that the wide unit cannot get to: {}", listed(&stranded.starts)),
        ]);
        lines.push(format!("Resources that it cannot get to: {}", listed(&stranded.resources)));
    }
    lines.extend(findings.fairness.iter().flat_map(describe_fairness));
    lines
}

fn describe_fairness(fairness: &Fairness) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, start) in fairness.starts.iter().enumerate() {
        let owned: Vec<_> =
            start.resources.iter().map(|(kind, count)| format!("{kind} ×{count}")).collect();
        lines.extend([
            String::new(),
            format!("Start {index} at {} owns {}", start.at, owned.join(", ")),
        ]);
        lines.push(format!("  steps to expansions: {}", listed(&start.expansions)));
        lines.extend(start.rivals.iter().map(|rival| {
            format!(
                "  steps to start {}: {}, and the narrowest passage is {} wide",
                rival.start, rival.distance, rival.passage
            )
        }));
    }
    lines
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn listed(items: &[impl ToString]) -> String {
    let mut shown: Vec<_> = items.iter().take(MOST_CELLS_SHOWN).map(ToString::to_string).collect();
    if items.len() > shown.len() {
        shown.push(format!("and {} more", items.len() - shown.len()));
    }
    if shown.is_empty() { "none".into() } else { shown.join(", ") }
}

/// The cells of all problems.
pub(crate) fn cells_to_outline(report: &Report) -> Vec<Cell> {
    report.problems().iter().flat_map(|problem| problem.cells()).copied().collect()
}
