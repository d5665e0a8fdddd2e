//! What a game can read.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use serde::Serialize;

use crate::{Busy, Cause, Counters, Event, Pet, Rulebook, Species, Timestamp};

/// How a pet is. It changes only at an event or a step of a need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Status {
    /// From 0 (starving) to full.
    pub hunger: u8,
    /// From 0 to full.
    pub strength: u8,
    /// The size of the pile.
    pub poop: u8,
    /// Whether it is sick.
    pub sick: bool,
    /// Whether it is asleep.
    pub asleep: bool,
    /// Whether the lights are on.
    pub lights: bool,
    /// Whether it has died.
    pub dead: bool,
    /// Whether it is calling for a meal or a cleaning.
    pub calling: bool,
    /// The counts of this stage.
    pub counters: Counters,
    /// The counts of this life.
    pub lifetime: Counters,
}

/// The account of a life that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LifeSummary {
    /// What brought the last sickness on.
    pub cause: Cause,
    /// How long it lived.
    pub age: Duration,
    /// The id of each species that it was, in order.
    pub lineage: Vec<String>,
    /// The counts of the whole life.
    pub lifetime: Counters,
}

impl Pet {
    /// The rules that it lives by.
    pub fn rulebook(&self) -> &Rulebook {
        &self.book
    }

    /// The instant that it has been settled to.
    pub fn now(&self) -> Timestamp {
        self.timeline.settled()
    }

    /// The time that settling to `now` would play. Look at it to question a leap of years.
    pub fn owed(&self, now: Timestamp) -> Duration {
        self.timeline.owed(now)
    }

    /// What it is now.
    pub fn species(&self) -> &Species {
        &self.book.species()[self.number]
    }

    /// Its needs and counts.
    pub fn status(&self) -> Status {
        let life = &self.life;
        Status {
            hunger: life.hunger.level,
            strength: life.strength.level,
            poop: life.poop.level,
            sick: life.sickness.is_some(),
            asleep: life.asleep,
            lights: life.lights,
            dead: life.dead,
            calling: life.call_ms.is_some(),
            counters: life.counters,
            lifetime: life.lifetime,
        }
    }

    /// The time that it has lived.
    pub fn age(&self) -> Duration {
        Duration::from_millis(self.life.age_ms)
    }

    /// The time that it has been awake and healthy in this stage.
    pub fn growth(&self) -> Duration {
        Duration::from_millis(self.life.growth_ms)
    }

    /// The animation, training or battle under way.
    pub fn busy(&self) -> Option<Busy> {
        self.life.busy
    }

    /// The action log: the last 256 events other than calls, oldest first, earlier lives included.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &Event> + ExactSizeIterator {
        self.records.log.iter()
    }

    /// The species seen in any life, in the order first seen. The whole dex is
    /// [`Rulebook::species`].
    pub fn dex(&self) -> impl Iterator<Item = &Species> {
        self.records.dex.iter().filter_map(|id| self.book.find(id))
    }

    /// The account of its life, once it has died.
    pub fn life_summary(&self) -> Option<LifeSummary> {
        let cause = self.life.sickness.filter(|_| self.life.dead)?;
        let lineage = self.life.earlier.iter().chain([&self.species().id]).cloned().collect();
        Some(LifeSummary { cause, age: self.age(), lineage, lifetime: self.life.lifetime })
    }
}
