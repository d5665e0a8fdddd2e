//! `pet balance`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::civil::Time;
use madang_examples::{printable, progress};
use pet_sim::{Action, FixedOffset, Pace, Pet, Rulebook, Timestamp};
use seed_stream::{Seed, Stream};

use crate::data;

const ZONE: FixedOffset = FixedOffset(0);
const DAY_MINUTES: i64 = 24 * 60;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Visits a day, spread evenly from 09:00 to 21:00. Several numbers are compared side by side
    #[arg(long, value_name = "N,..", value_delimiter = ',', default_value = "2,3,5", value_parser = clap::value_parser!(u8).range(1..=48))]
    visits: Vec<u8>,
    /// The times of the visits instead, such as 09:00,13:00,19:00
    #[arg(long, value_name = "TIME,..", value_delimiter = ',', conflicts_with = "visits")]
    at: Vec<Time>,
    /// Lives to play under each schedule
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    lives: u32,
    /// How long each life is followed
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u16).range(1..=3650))]
    days: u16,
    /// How early or late a visit may be
    #[arg(long, value_name = "MINUTES", default_value_t = 45)]
    jitter: u8,
    /// The share of visits that are missed
    #[arg(long, value_name = "PERCENT", default_value_t = 10, value_parser = clap::value_parser!(u32).range(..=100))]
    missed: u32,
    /// The same seed gives the same lives
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    game: data::Game,
}

/// What one player tends to do, beyond meeting the pet's needs. Chances are in quarters.
struct Habits {
    trainings: u32,
    battles: u32,
    overfeeding: u32,
    lights_out: u32,
}

#[derive(Default)]
struct Tally {
    days: f64,
    care_mistakes: u64,
    disturbances: u64,
    fell_sick: u32,
    died: u32,
    reached: BTreeMap<String, u32>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let book = arguments.game.rulebook()?;
    let spread = |count: i64| {
        (0..count).map(|visit| 9 * 60 + visit * 12 * 60 / (count - 1).max(1)).collect()
    };
    let schedules: Vec<Vec<i64>> = if arguments.at.is_empty() {
        arguments.visits.iter().map(|&count| spread(count.into())).collect()
    } else {
        vec![
            arguments
                .at
                .iter()
                .map(|time| i64::from(time.hour()) * 60 + i64::from(time.minute()))
                .collect(),
        ]
    };
    let bar = progress("Raising pets", schedules.len() as u64 * u64::from(arguments.lives));
    let mut tallies = Vec::new();
    for schedule in &schedules {
        let mut tally = Tally::default();
        for life in bar.wrap_iter(0..arguments.lives) {
            let mut random = Seed::from_u64(arguments.seed).stream("life", life.into());
            live(&book, &visits(schedule, arguments, &mut random), &mut random, &mut tally)?;
        }
        tallies.push((schedule.len(), tally));
    }
    drop(bar);
    print(&book, &tallies, arguments.lives)
}

/// The instants of a life's visits. The first, when the egg is laid, and the last are never missed.
fn visits(schedule: &[i64], arguments: &Arguments, random: &mut Stream) -> Vec<Timestamp> {
    let (jitter, days) = (i32::from(arguments.jitter), i64::from(arguments.days));
    let first = schedule.iter().copied().min().unwrap_or_default();
    let last = first + days * DAY_MINUTES;
    let mut minutes = vec![first, last];
    for planned in
        (0..days).flat_map(|day| schedule.iter().map(move |minute| day * DAY_MINUTES + minute))
    {
        let minute = planned + i64::from(random.between(-jitter, jitter));
        if !random.chance(arguments.missed, 100) && planned != first {
            minutes.push(minute.clamp(first, last));
        }
    }
    minutes.sort_unstable();
    minutes.into_iter().map(|minute| Timestamp::from_unix_millis(minute * 60_000)).collect()
}

fn live(
    book: &Rulebook,
    visits: &[Timestamp],
    random: &mut Stream,
    tally: &mut Tally,
) -> Result<()> {
    let [trainings, battles, overfeeding, lights_out] =
        [6, 3, 4, 5].map(|bound| random.below(bound));
    let habits = Habits { trainings, battles, overfeeding, lights_out };
    let egg = book.egg().context("no species is an egg, so there is none to lay")?;
    let mut pet = Pet::new(book, &egg.id, visits[0], &ZONE)?;
    // The player stays to see it hatch.
    let hatched = visits[0] + Duration::from_secs(u64::from(book.rules().growth.egg_minutes) * 60);
    let mut sicknesses = 0;
    for pair in visits.windows(2) {
        sicknesses += pet.settle(pair[0].max(hatched), &ZONE).summary.sicknesses;
        care(&mut pet, &habits, pair[1], random);
    }
    sicknesses += pet.settle(visits[visits.len() - 1], &ZONE).summary.sicknesses;

    let status = pet.status();
    tally.days += pet.age().as_secs_f64() / 86_400.0;
    tally.care_mistakes += u64::from(status.lifetime.care_mistakes);
    tally.disturbances += u64::from(status.lifetime.disturbances);
    tally.fell_sick += u32::from(sicknesses > 0);
    tally.died += u32::from(status.dead);
    pet.dex().for_each(|species| *tally.reached.entry(species.id.clone()).or_default() += 1);
    Ok(())
}

fn care(pet: &mut Pet, habits: &Habits, next_visit: Timestamp, random: &mut Stream) {
    let (status, rules) = (pet.status(), pet.rulebook().rules());
    let meals = u32::from(rules.hunger.full - status.hunger);
    let extra = if random.chance(habits.overfeeding, 4) { random.below(3) } else { 0 };
    let mut actions = vec![Action::Treat, Action::Clean, Action::Vitamin];
    actions.extend((0..meals + extra).map(|_| Action::Feed));
    for _ in 0..random.below(habits.trainings + 1) {
        actions.push(if random.chance(2, 3) { Action::TrainHit } else { Action::TrainMiss });
    }
    for _ in 0..random.below(habits.battles + 1) {
        actions.push(if random.chance(1, 2) { Action::BattleWin } else { Action::BattleLoss });
    }
    let bedtime = pet.forecast(next_visit.since(pet.now()), &ZONE).bedtime;
    if (status.asleep || bedtime.is_some()) && random.chance(habits.lights_out, 4) {
        actions.push(Action::LightsOff);
    }
    for action in actions {
        // A player tries, and is sometimes refused.
        pet.act(action, Pace::Instant, &ZONE).ok();
    }
}

fn print(book: &Rulebook, tallies: &[(usize, Tally)], lives: u32) -> Result<()> {
    let mut out = io::stdout().lock();
    let mut row = |name: &str, cell: &dyn Fn(usize, &Tally) -> String| {
        let cells: String =
            tallies.iter().map(|(visits, tally)| format!("{:>8}", cell(*visits, tally))).collect();
        writeln!(out, "{}", format!("{name:<24}{cells}").trim_end())
    };
    let share = |count: u32| format!("{:.1}%", f64::from(count) * 100.0 / f64::from(lives));
    row("Visits a day", &|visits, _| visits.to_string())?;
    row("Care mistakes a day", &|_, tally| {
        format!("{:.2}", tally.care_mistakes as f64 / tally.days)
    })?;
    row("Disturbances a day", &|_, tally| {
        format!("{:.2}", tally.disturbances as f64 / tally.days)
    })?;
    row("Lives with a sickness", &|_, tally| share(tally.fell_sick))?;
    row("Deaths", &|_, tally| share(tally.died))?;
    row("\nLives that reach", &|_, _| String::new())?;
    for species in book.species() {
        let reached = |tally: &Tally| {
            tally.reached.get(&species.id).map_or("-".into(), |&count| share(count))
        };
        row(&format!("{:<8}{}", species.stage.name(), printable(&species.id)), &|_, tally| {
            reached(tally)
        })?;
    }
    Ok(())
}
