//! `pet simulate`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::tz::TimeZone;
use pet_sim::{Action, Event, EventKind, Pace, Pet, Rulebook, Rules, Settings, Species};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::data::{self, instant};
use crate::tell;

/// Every event is printed, so the span must have a bound.
const MOST_YEARS: i64 = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    zone: String,
    start: jiff::Timestamp,
    end: jiff::Timestamp,
    pet: String,
    #[serde(default)]
    rules: Rules,
    species: Option<Vec<Species>>,
    #[serde(default)]
    visits: Vec<Visit>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Visit {
    at: jiff::Timestamp,
    #[serde(rename = "do")]
    actions: Vec<Action>,
}

pub(crate) fn run(file: &Path, json: bool) -> Result<()> {
    let (pet, events, zone) =
        play(data::read(file)?).with_context(|| file.display().to_string())?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    if json {
        let events: Vec<Value> = events.iter().map(|event| event_json(event, &zone)).collect();
        writeln!(out, "{:#}", json!({ "events": events, "final": tell::state_json(&pet) }))?;
    } else {
        for line in
            events.iter().map(|event| tell::event(event, &zone)).chain(tell::state(&pet, &zone))
        {
            writeln!(out, "{line}")?;
        }
    }
    Ok(out.flush()?)
}

fn play(scenario: Scenario) -> Result<(Pet, Vec<Event>, TimeZone)> {
    let Scenario { zone, start, end, pet, rules, species, mut visits } = scenario;
    let zone = data::zone(&zone).context("zone")?;
    let mut settings = Settings::default();
    settings.rules = rules;
    settings.species = species.unwrap_or(settings.species);
    let book = Rulebook::new(settings)?;
    ensure!(start <= end, "`end` is before `start`");
    ensure!(
        end.duration_since(start).as_hours() / (366 * 24) < MOST_YEARS,
        "`end` is over {MOST_YEARS} years after `start`"
    );
    if let Some(early) = visits.iter().position(|visit| visit.at < start) {
        anyhow::bail!("visits[{early}].at is before `start`");
    }
    visits.retain(|visit| visit.at <= end);
    visits.sort_by_key(|visit| visit.at);

    let mut pet = Pet::new(&book, &pet, instant(start), &zone).context("pet")?;
    let mut events: Vec<Event> = pet.log().cloned().collect();
    for Visit { at, actions } in visits.into_iter().chain([Visit { at: end, actions: Vec::new() }])
    {
        pet.settle_with(instant(at), &zone, |event| events.push(event.clone()));
        for action in actions {
            events.extend(pet.act(action, Pace::Instant, &zone).unwrap_or_default());
        }
    }
    events.retain(|event| is_a_turn_of_life(&event.kind));
    Ok((pet, events, zone))
}

/// The scenario itself lists what the player did.
fn is_a_turn_of_life(kind: &EventKind) -> bool {
    use EventKind::{CareMistake, Death, Disturbance, Evolve, Sick, Sleep, Wake};
    matches!(kind, Evolve(_) | Sleep | Wake | CareMistake | Disturbance | Sick(_) | Death(_))
}

fn event_json(event: &Event, zone: &TimeZone) -> Value {
    let at = tell::time(event.at, zone, "%Y-%m-%dT%H:%M:%S%.f%:z");
    let mut json = json!({ "at": at, "kind": event.kind.name() });
    if let Some(id) = event.kind.species() {
        json["to"] = id.into();
    }
    json
}
