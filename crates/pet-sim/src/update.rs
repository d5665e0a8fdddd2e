//! The one update. Between two changes only timers run (`timers`); at a change, and after each
//! action (`actions`), the rules are judged in their fixed order (`instant`).

mod actions;
mod instant;
mod timers;

use offline_settle::{Scheduled, Simulation, Step};

use crate::event::push_bounded;
use crate::life::{Life, Records};
use crate::zone::Night;
use crate::{Event, EventKind, Rulebook, Rules, Species, Summary, Timestamp, Zone};

/// A pet, borrowed together with its surroundings for the length of one call.
pub(crate) struct Update<'a> {
    pub(crate) book: &'a Rulebook,
    pub(crate) rules: &'a Rules,
    pub(crate) zone: &'a dyn Zone,
    pub(crate) listener: &'a mut dyn FnMut(&Event),
    pub(crate) now: Timestamp,
    pub(crate) number: &'a mut usize,
    pub(crate) life: &'a mut Life,
    pub(crate) records: &'a mut Records,
    pub(crate) summary: Summary,
    /// Spares the zone a question at every step. It is not kept, as the zone may change.
    pub(crate) night: Option<Night>,
}

impl<'a> Update<'a> {
    fn species(&self) -> &'a Species {
        &self.book.species()[*self.number]
    }

    fn tell(&mut self, kind: EventKind) {
        let event = Event { at: self.now, kind };
        (self.listener)(&event);
        self.summary.add(&event);
        // The log is for working evolutions out, and a call counts for nothing by itself.
        if event.kind != EventKind::Call {
            push_bounded(&mut self.records.log, event, Records::LOG_LENGTH);
        }
    }

    /// Starts the present life as the species `id`, which the rulebook has.
    pub(crate) fn begin(&mut self, id: &str) {
        self.enter(id);
        self.tell(EventKind::Begin(id.into()));
        self.judge();
    }

    fn enter(&mut self, id: &str) {
        *self.number = self.book.number(id).expect("the rulebook has checked its ids");
        self.night = None;
        self.records.see(id);
    }
}

impl Simulation for Update<'_> {
    type Summary = Summary;

    fn advance(&mut self, step: Step) {
        self.run_timers(step.end().unix_millis().abs_diff(step.start().unix_millis()));
        self.now = step.end();
        self.judge();
    }

    fn is_over(&self) -> bool {
        self.life.dead
    }

    fn skip(&mut self, _: Timestamp, to: Timestamp) {
        (self.now, self.night) = (to, None);
        self.judge();
    }

    fn take_summary(&mut self) -> Summary {
        core::mem::take(&mut self.summary)
    }
}

impl Scheduled for Update<'_> {
    fn next_change(&self, now: Timestamp) -> Option<Timestamp> {
        let wait = self.until_next_timer().max(1);
        let timer = Timestamp::from_unix_millis(now.unix_millis().saturating_add_unsigned(wait));
        Some(self.night.map_or(timer, |night| night.until.min(timer)))
    }
}
