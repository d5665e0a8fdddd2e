//! The state that saves hold. These types are version 1 of the stored form: to change one, copy it
//! into `pet/saved.rs` as it is, and convert from there.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Busy, Card, Cause, Counters, Event, Rules};

/// One pet, from egg to death.
///
/// Timers count the milliseconds that they have run, and hold no instants. So they add up the same
/// however time is cut, and a clock that is re-anchored does not move them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Life {
    pub(crate) age_ms: u64,
    pub(crate) growth_ms: u64,
    pub(crate) hunger: Gauge,
    pub(crate) strength: Gauge,
    pub(crate) poop: Gauge,
    /// Since the call began, or since its last care mistake.
    pub(crate) call_ms: Option<u64>,
    pub(crate) starving_ms: u64,
    pub(crate) dying_ms: u64,
    pub(crate) sickness: Option<Cause>,
    /// Counts down, to the middle of the syringe's animation.
    pub(crate) cure_in_ms: Option<u64>,
    pub(crate) dead: bool,
    pub(crate) asleep: bool,
    pub(crate) lights: bool,
    /// Since it fell asleep with the lights on, until they go off or disturb it.
    pub(crate) lit_sleep_ms: Option<u64>,
    pub(crate) busy: Option<Busy>,
    pub(crate) counters: Counters,
    pub(crate) lifetime: Counters,
    /// The species that it was before the present one.
    pub(crate) earlier: Vec<String>,
    pub(crate) offer: Option<Offer>,
}

/// A need, and the timer for its next step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Gauge {
    pub(crate) level: u8,
    pub(crate) timer_ms: u64,
}

/// A card that was shown, and that the other device may already have fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub(crate) card: Card,
    pub(crate) at_age_ms: u64,
}

/// What outlasts a life.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Records {
    /// In the order that they were first seen. It keeps ids that have left the data.
    pub(crate) dex: Vec<String>,
    pub(crate) log: VecDeque<Event>,
    /// The nonces of the latest battles: ours, then theirs.
    pub(crate) fought: VecDeque<(u64, u64)>,
}

impl Life {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            hunger: Gauge::at(rules.hunger.full),
            strength: Gauge::at(rules.strength.full),
            lights: true,
            ..Self::default()
        }
    }

    /// Adds one to a counter of the stage and of the lifetime.
    pub(crate) fn count(&mut self, counter: fn(&mut Counters) -> &mut u32) {
        for count in [counter(&mut self.counters), counter(&mut self.lifetime)] {
            *count = count.saturating_add(1);
        }
    }
}

impl Gauge {
    pub(crate) const fn at(level: u8) -> Self {
        Self { level, timer_ms: 0 }
    }

    /// Raises the level and restarts the timer, unless it is `full`.
    pub(crate) fn raise(&mut self, full: u8) -> bool {
        let has_room = self.level < full;
        if has_room {
            *self = Self::at(self.level + 1);
        }
        has_room
    }
}

impl Records {
    pub(crate) const LOG_LENGTH: usize = 256;
    pub(crate) const BATTLES_REMEMBERED: usize = 256;

    pub(crate) fn see(&mut self, id: &str) {
        if !self.dex.iter().any(|seen| seen == id) {
            self.dex.push(id.into());
        }
    }
}
