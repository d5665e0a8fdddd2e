mod fight;
mod forecast;
mod saved;
mod status;

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use offline_settle::{EventToEvent, Timeline};

pub use self::forecast::Forecast;
pub use self::saved::{PetError, SavedPet};
pub use self::status::{LifeSummary, Status};
use crate::life::{Life, Records};
use crate::update::Update;
use crate::{Action, Event, Pace, Policy, Refusal, Report, Rulebook, Summary, Timestamp, Zone};

/// A pet, how far it has been played, and its owner's dex and action log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pet {
    book: Rulebook,
    policy: Policy,
    timeline: Timeline,
    /// The place of its species in the rulebook.
    number: usize,
    life: Life,
    records: Records,
}

/// What a pet brings along from a game that did not use this crate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Upbringing {
    /// Its growth in the present stage.
    pub growth: Duration,
    /// The ids of the species that the player has seen.
    pub dex: Vec<String>,
}

impl Pet {
    /// A pet that enters `species` at `now`: full, clean, with the lights on.
    ///
    /// # Errors
    /// If the rulebook has no such species.
    pub fn new(
        book: &Rulebook,
        species: &str,
        now: Timestamp,
        zone: &dyn Zone,
    ) -> Result<Self, PetError> {
        Self::adopt(book, species, Upbringing::default(), now, zone)
    }

    /// As [`new`](Self::new), with a past. Counters and timers start from zero, so it cannot fall
    /// ill of that past. With growth enough, it evolves when it is first settled.
    ///
    /// # Errors
    /// If the rulebook has no such species.
    pub fn adopt(
        book: &Rulebook,
        species: &str,
        past: Upbringing,
        now: Timestamp,
        zone: &dyn Zone,
    ) -> Result<Self, PetError> {
        let mut pet = Self {
            book: book.clone(),
            policy: Policy::default(),
            timeline: Timeline::new(now),
            number: saved::number_of(book, species)?,
            life: Life::new(book.rules()),
            records: Records::default(),
        };
        past.dex.iter().for_each(|id| pet.records.see(id));
        pet.update(zone, &mut |_| {}, |update, _| update.begin(species));
        pet.life.growth_ms = past.growth.as_millis().try_into().unwrap_or(u64::MAX);
        pet.life.age_ms = pet.life.growth_ms;
        Ok(pet)
    }

    /// Sets a cap on absences, and what to do about a clock that was set back. It is not saved.
    pub fn set_policy(&mut self, policy: Policy) {
        self.policy = policy;
    }

    /// Plays up to and including `now`. Call it on every frame, and before any action.
    ///
    /// It costs by events and not by time. A `zone` other than the last call's applies from the
    /// instant that the last call reached.
    pub fn settle(&mut self, now: Timestamp, zone: &dyn Zone) -> Report<Summary> {
        self.settle_with(now, zone, |_| {})
    }

    /// As [`settle`](Self::settle), and shows `listener` every event, however many there are.
    pub fn settle_with(
        &mut self,
        now: Timestamp,
        zone: &dyn Zone,
        mut listener: impl FnMut(&Event),
    ) -> Report<Summary> {
        let driver = EventToEvent::new(self.policy);
        let report = self.update(zone, &mut listener, |update, timeline| {
            update.judge();
            driver.settle(timeline, now, update)
        });
        report.expect("the next change is always in the future")
    }

    /// Whether [`act`](Self::act) would take `action` now.
    ///
    /// # Errors
    /// Why it would not.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        self.life.allows(action, self.species().stage)?;
        match action {
            Action::NewEgg if self.book.egg().is_none() => Err(Refusal::NoEgg),
            _ => Ok(()),
        }
    }

    /// Takes `action` at the instant that the pet was settled to, and gives what came of it.
    ///
    /// # Errors
    /// If it is refused, which changes nothing.
    pub fn act(
        &mut self,
        action: Action,
        pace: Pace,
        zone: &dyn Zone,
    ) -> Result<Vec<Event>, Refusal> {
        self.allows(action)?;
        Ok(self.events_of(zone, |update| update.act(action, pace)))
    }

    fn events_of(&mut self, zone: &dyn Zone, work: impl FnOnce(&mut Update)) -> Vec<Event> {
        self.update(zone, &mut |_| {}, |update, _| {
            work(update);
            // One instant has far fewer events than the tail holds.
            core::mem::take(&mut update.summary.latest).into()
        })
    }

    fn update<T>(
        &mut self,
        zone: &dyn Zone,
        listener: &mut dyn FnMut(&Event),
        work: impl FnOnce(&mut Update, &mut Timeline) -> T,
    ) -> T {
        let Self { book, timeline, number, life, records, .. } = self;
        let (rules, now, summary) = (book.rules(), timeline.settled(), Summary::default());
        let mut update = Update {
            book,
            rules,
            zone,
            listener,
            now,
            number,
            life,
            records,
            summary,
            night: None,
        };
        work(&mut update, timeline)
    }
}
