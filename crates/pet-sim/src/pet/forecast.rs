use core::time::Duration;

use offline_settle::Timeline;
use serde::Serialize;

use crate::life::Records;
use crate::{EventKind, Pet, Policy, Timestamp, Zone};

/// When things will next happen if the player does nothing. `None` is not within the horizon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forecast {
    /// The beginning of a call, other than one that is under way.
    pub call: Option<Timestamp>,
    /// A care mistake.
    pub care_mistake: Option<Timestamp>,
    /// Falling asleep.
    pub bedtime: Option<Timestamp>,
    /// Waking.
    pub waking: Option<Timestamp>,
    /// Falling sick.
    pub sickness: Option<Timestamp>,
    /// Death.
    pub death: Option<Timestamp>,
}

impl Pet {
    /// Looks `horizon` ahead, for a game to schedule notifications. It plays a copy through the
    /// same update, so it is exact, evolutions and daylight saving included.
    pub fn forecast(&self, horizon: Duration, zone: &dyn Zone) -> Forecast {
        let mut copy = Self {
            book: self.book.clone(),
            policy: Policy::default(),
            timeline: Timeline::new(self.now()),
            number: self.number,
            life: self.life.clone(),
            records: Records::default(),
        };
        let mut forecast = Forecast::default();
        copy.settle_with(self.now() + horizon, zone, |event| {
            let next = match event.kind {
                EventKind::Call => &mut forecast.call,
                EventKind::CareMistake => &mut forecast.care_mistake,
                EventKind::Sleep => &mut forecast.bedtime,
                EventKind::Wake => &mut forecast.waking,
                EventKind::Sick(_) => &mut forecast.sickness,
                EventKind::Death(_) => &mut forecast.death,
                _ => return,
            };
            next.get_or_insert(event.at);
        });
        forecast
    }
}
