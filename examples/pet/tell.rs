//! A pet and its events, in words and in JSON.

use std::time::Duration;

use jiff::tz::TimeZone;
use madang_examples::printable;
use pet_sim::{ClockChange, Event, EventKind, Pet, Report, Summary, Timestamp};
use serde_json::{Value, json};

const WEEK: Duration = Duration::from_secs(7 * 86_400);

pub(crate) fn state_json(pet: &Pet) -> Value {
    let status = pet.status();
    json!({
        "species": pet.species().id,
        "growth_minutes": pet.growth().as_secs() / 60,
        "hunger": status.hunger,
        "strength": status.strength,
        "poop": status.poop,
        "sick": status.sick,
        "asleep": status.asleep,
        "lights": status.lights,
        "dead": status.dead,
        "counters": status.counters,
        "lifetime": status.lifetime,
    })
}

pub(crate) fn time(at: Timestamp, zone: &TimeZone, pattern: &str) -> String {
    let local =
        |time: jiff::Timestamp| time.to_zoned_datetime(zone.clone()).strftime(pattern).to_string();
    jiff::Timestamp::from_millisecond(at.unix_millis()).map_or_else(|_| at.to_string(), local)
}

pub(crate) fn span(span: Duration) -> String {
    match span.as_secs() {
        seconds @ ..60 => format!("{seconds} s"),
        seconds @ ..3600 => format!("{} min", seconds / 60),
        seconds @ ..86_400 => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
        seconds => format!("{} d {} h", seconds / 86_400, seconds / 3600 % 24),
    }
}

pub(crate) fn event(event: &Event, zone: &TimeZone) -> String {
    format!("{}  {}", time(event.at, zone, "%b %d %H:%M"), happening(&event.kind))
}

pub(crate) fn happening(kind: &EventKind) -> String {
    match kind {
        EventKind::Begin(id) => format!("began life as {}", printable(id)),
        EventKind::Evolve(id) => format!("became {}", printable(id)),
        EventKind::Fuse(id) => format!("fused into {}", printable(id)),
        EventKind::Sick(why) => format!("fell sick from {}", why.name()),
        EventKind::Death(why) => format!("died of a sickness from {}", why.name()),
        EventKind::Sleep => "fell asleep".into(),
        EventKind::Wake => "woke up".into(),
        EventKind::Call => "called for you".into(),
        EventKind::Disturbance => "disturbed by the lights".into(),
        other => other.name().replace('_', " "),
    }
}

/// What happened while the player was away, with at most `most` events.
pub(crate) fn absence(report: &Report<Summary>, zone: &TimeZone, most: usize) -> Vec<String> {
    let Summary { events, care_mistakes, disturbances, latest, .. } = &report.summary;
    if report.away < Duration::from_secs(60) && *events == 0 {
        return Vec::new();
    }
    let mut lines = vec![format!("You were away for {}.", span(report.away))];
    let shown = latest.len().min(most);
    if *events > shown as u64 {
        lines.push(format!("  ({} earlier events)", events - shown as u64));
    }
    lines.extend(latest.range(latest.len() - shown..).map(|e| format!("  {}", event(e, zone))));
    lines.push(format!("Care mistakes: {care_mistakes}. Disturbances: {disturbances}."));
    lines
}

pub(crate) fn clock(change: ClockChange) -> String {
    match change {
        ClockChange::Waiting { behind } => {
            format!("the clock was set back by {}; the pet waits for it to catch up", span(behind))
        }
        ClockChange::Reanchored { behind } => {
            format!("the clock was set back by {}; the pet goes on from the new time", span(behind))
        }
        _ => "the clock was put forward again; time already played is not played twice".into(),
    }
}

pub(crate) fn state(pet: &Pet, zone: &TimeZone) -> Vec<String> {
    let (status, species, rules) = (pet.status(), pet.species(), pet.rulebook().rules());
    let name =
        format!("{} ({}), {} old", printable(&species.id), species.stage.name(), span(pet.age()));
    if let Some(life) = pet.life_summary() {
        let counts = life.lifetime;
        return vec![
            format!("{name}, has died of a sickness from {}.", life.cause.name()),
            format!("It was {}.", printable(&life.lineage.join(", then "))),
            format!(
                "Care mistakes: {}. Battles won: {} of {}.",
                counts.care_mistakes, counts.wins, counts.battles
            ),
            "The action new_egg starts again.".into(),
        ];
    }
    let flags = [
        (status.asleep, ", asleep"),
        (status.sick, ", sick"),
        (status.calling, ", calling"),
        (!status.lights, ", lights off"),
    ];
    let flags: String = flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
    let (hunger, strength) = (rules.hunger.full, rules.strength.full);
    let mut lines = vec![
        format!("{name}{flags}."),
        format!(
            "Food {}/{hunger}, strength {}/{strength}, poop {}.",
            status.hunger, status.strength, status.poop
        ),
    ];
    let next = pet.forecast(WEEK, zone);
    let coming = [
        ("call", next.call),
        ("bedtime", next.bedtime),
        ("sickness", next.sickness),
        ("death", next.death),
    ];
    let coming = coming
        .into_iter()
        .filter_map(|(what, at)| Some(format!("{what} {}", time(at?, zone, "%a %H:%M"))));
    let coming = coming.collect::<Vec<_>>().join(", ");
    lines.extend((!coming.is_empty()).then(|| format!("If left alone: {coming}.")));
    lines
}
