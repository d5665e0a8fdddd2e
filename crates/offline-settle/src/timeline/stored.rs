//! A timeline as saves hold it. Variants are only ever added, at the end.

use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Abandoned, Settlement, Timeline};
use crate::timestamp::millis;
use crate::{ClockChange, Timestamp};

#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    V1 {
        settled: Timestamp,
        seen: Timestamp,
        abandoned: Option<(Timestamp, u64)>,
        settlement: Option<SettlementV1>,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct SettlementV1 {
    away_ms: u64,
    settled_ms: u64,
    dropped_ms: u64,
    steps: u64,
    widening: u64,
    clock: Option<ClockV1>,
}

#[derive(Serialize, Deserialize)]
enum ClockV1 {
    Waiting(u64),
    Reanchored(u64),
    Restored(u64),
}

impl From<Timeline> for Stored {
    fn from(Timeline { settled, seen, abandoned, settlement }: Timeline) -> Self {
        let abandoned = abandoned.map(|abandoned| (abandoned.reading, abandoned.ahead_ms));
        Self::V1 { settled, seen, abandoned, settlement: settlement.map(Into::into) }
    }
}

impl TryFrom<Stored> for Timeline {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored::V1 { settled, seen, abandoned, settlement } = stored;
        let dropped_ms = settlement.as_ref().map_or(0, |settlement| settlement.dropped_ms);
        if settled > seen || dropped_ms > seen.millis_since(settled) {
            return Err("the timeline has settled or dropped more time than it has seen");
        }
        let abandoned = abandoned.map(|(reading, ahead_ms)| Abandoned { reading, ahead_ms });
        Ok(Self { settled, seen, abandoned, settlement: settlement.map(Into::into) })
    }
}

impl From<Settlement> for SettlementV1 {
    fn from(settlement: Settlement) -> Self {
        let Settlement { away_ms, settled_ms, dropped_ms, steps, widening, clock } = settlement;
        let clock = clock.map(|change| match change {
            ClockChange::Waiting { behind } => ClockV1::Waiting(millis(behind)),
            ClockChange::Reanchored { behind } => ClockV1::Reanchored(millis(behind)),
            ClockChange::Restored { dropped } => ClockV1::Restored(millis(dropped)),
        });
        Self { away_ms, settled_ms, dropped_ms, steps, widening, clock }
    }
}

impl From<SettlementV1> for Settlement {
    fn from(stored: SettlementV1) -> Self {
        let SettlementV1 { away_ms, settled_ms, dropped_ms, steps, widening, clock } = stored;
        let span = Duration::from_millis;
        let clock = clock.map(|change| match change {
            ClockV1::Waiting(ms) => ClockChange::Waiting { behind: span(ms) },
            ClockV1::Reanchored(ms) => ClockChange::Reanchored { behind: span(ms) },
            ClockV1::Restored(ms) => ClockChange::Restored { dropped: span(ms) },
        });
        Self { away_ms, settled_ms, dropped_ms, steps, widening, clock }
    }
}
