//! Three releases of a pet game. A released version's types never change.

use std::time::Duration;

use jiff::tz::TimeZone;
use pet_sim::{Pet, Rulebook, SavedPet, Timestamp, Upbringing};
use save_migrate::{Format, StepError, Version};
use serde::{Deserialize, Serialize};

const GAME: &str = "madang-saves";

/// The first release, a demo whose pet grew up in minutes.
#[derive(Serialize, Deserialize)]
pub(crate) struct V1 {
    pub(crate) pet: String,
    pub(crate) stage: String,
    pub(crate) growth_minutes: u32,
    /// Care mistakes, trainings, overfeeds, disturbances, battles and wins.
    pub(crate) counters: [u32; 6],
    pub(crate) dex: Vec<String>,
}

/// The second release adds sleep.
#[derive(Serialize, Deserialize)]
pub(crate) struct V2 {
    pub(crate) waking_life: V1,
    pub(crate) asleep: bool,
    pub(crate) lights: bool,
}

/// The third release lives in real time.
#[derive(Serialize, Deserialize)]
pub(crate) struct V3 {
    pub(crate) pet: SavedPet,
}

impl Version for V1 {
    const NUMBER: u32 = 1;
}

impl Version for V2 {
    const NUMBER: u32 = 2;
}

impl Version for V3 {
    const NUMBER: u32 = 3;
}

/// What the steps need to know.
pub(crate) struct World {
    pub(crate) book: Rulebook,
    pub(crate) now: Timestamp,
    pub(crate) zone: TimeZone,
}

pub(crate) fn first_release() -> Format<V1, World> {
    Format::new(GAME)
}

pub(crate) fn second_release() -> Format<V2, World> {
    first_release().then(|waking_life, _| Ok(V2 { waking_life, asleep: false, lights: true }))
}

pub(crate) fn third_release() -> Format<V3, World> {
    second_release().then(into_real_time)
}

/// The counters were gathered at demo speed, so they stay behind. Sleep now follows the clock, and
/// the timers start at `now`, so the pet cannot fall ill of the time that the save lay unused.
fn into_real_time(old: V2, World { book, now, zone }: &World) -> Result<V3, StepError> {
    let V1 { pet, stage, growth_minutes, dex, counters: _ } = old.waking_life;
    let mut past = Upbringing::default();
    past.growth = Duration::from_secs(u64::from(growth_minutes) * 60);
    past.dex = dex;
    let adopted = Pet::adopt(book, &pet, past, *now, zone)?;
    if adopted.species().stage.name() != stage {
        return Err(format!("the species {pet:?} is no longer of the stage {stage:?}").into());
    }
    Ok(V3 { pet: adopted.to_saved() })
}
