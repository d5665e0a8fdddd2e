//! The rules, in the order that they apply within one instant.

use super::Update;
use crate::life::Gauge;
use crate::rules::minutes;
use crate::zone::Night;
use crate::{Cause, Counters, EventKind, Stage};

impl Update<'_> {
    /// Applies whatever is due now. Judging an instant twice changes nothing, which is why a cut
    /// in time makes no difference.
    pub(crate) fn judge(&mut self) {
        self.judge_death();
        if self.life.dead {
            return;
        }
        self.life.busy.take_if(|busy| busy.elapsed_ms >= busy.length_ms);
        self.judge_sleep();
        if !self.life.asleep {
            self.judge_needs();
        }
        self.judge_call();
        self.judge_lights_out();
        self.judge_evolution();
        // The cure is the player's doing, and so comes last.
        if self.life.cure_in_ms.take_if(|left| *left == 0).is_some() {
            (self.life.sickness, self.life.starving_ms, self.life.dying_ms) = (None, 0, 0);
            self.tell(EventKind::Cure);
            self.judge_evolution();
        }
    }

    fn judge_death(&mut self) {
        let (life, death) = (&mut *self.life, self.rules.death);
        if let Some(cause) = life.sickness
            && death.enabled
            && !life.dead
            && life.dying_ms >= minutes(death.after_minutes)
        {
            (life.dead, life.busy, life.cure_in_ms, life.call_ms) = (true, None, None, None);
            self.tell(EventKind::Death(cause));
        }
    }

    fn is_night(&mut self) -> bool {
        let night = self.night.filter(|night| self.now < night.until).unwrap_or_else(|| {
            let hours = self.species().sleep_hours().filter(|_| self.rules.sleep.enabled);
            hours.map_or(Night::NEVER, |hours| Night::at(self.now, hours, self.zone))
        });
        self.night.insert(night).has_fallen
    }

    fn judge_sleep(&mut self) {
        let (is_night, life) = (self.is_night(), &mut *self.life);
        if is_night && !life.asleep && life.busy.is_none() {
            (life.asleep, life.call_ms, life.lit_sleep_ms) = (true, None, life.lights.then_some(0));
            self.tell(EventKind::Sleep);
        } else if !is_night && life.asleep {
            (life.asleep, life.lights, life.lit_sleep_ms) = (false, true, None);
            for gauge in [&mut life.hunger, &mut life.strength, &mut life.poop] {
                gauge.timer_ms = 0;
            }
            self.tell(EventKind::Wake);
        }
    }

    fn judge_needs(&mut self) {
        let (life, rules) = (&mut *self.life, self.rules);
        for (gauge, every) in [
            (&mut life.hunger, rules.hunger.drop_minutes),
            (&mut life.strength, rules.strength.drop_minutes),
        ] {
            if gauge.timer_ms >= minutes(every) {
                *gauge = Gauge::at(gauge.level.saturating_sub(1));
            }
        }
        let pooped = life.poop.timer_ms >= minutes(rules.poop.every_minutes);
        if pooped {
            life.poop = Gauge::at(life.poop.level.saturating_add(1).min(rules.poop.most));
        }
        let cause = if pooped && life.poop.level == rules.poop.most {
            Cause::Filth
        } else if life.starving_ms >= minutes(rules.sickness.starving_minutes) {
            Cause::Starvation
        } else {
            return;
        };
        if rules.sickness.enabled && life.sickness.is_none() {
            life.sickness = Some(cause);
            self.tell(EventKind::Sick(cause));
        }
    }

    fn judge_call(&mut self) {
        let (life, call) = (&mut *self.life, self.rules.call);
        let in_need = life.hunger.level == 0 || life.poop.level > 0;
        match life.call_ms {
            _ if life.asleep || !in_need || !call.enabled => life.call_ms = None,
            None => {
                life.call_ms = Some(0);
                self.tell(EventKind::Call);
            }
            Some(waited) if waited >= minutes(call.mistake_minutes) => {
                life.call_ms = Some(0);
                life.count(|counters| &mut counters.care_mistakes);
                self.tell(EventKind::CareMistake);
            }
            Some(_) => {}
        }
    }

    fn judge_lights_out(&mut self) {
        let grace = minutes(self.rules.sleep.lights_out_minutes);
        if self.life.lit_sleep_ms.take_if(|lit| *lit >= grace).is_some() {
            self.disturb();
        }
    }

    pub(super) fn disturb(&mut self) {
        self.life.count(|counters| &mut counters.disturbances);
        self.tell(EventKind::Disturbance);
    }

    fn judge_evolution(&mut self) {
        let (life, species, growth) = (&*self.life, self.species(), &self.rules.growth);
        let grown = self.growth_needed().is_some_and(|needed| life.growth_ms >= needed);
        if !grown || life.asleep || life.sickness.is_some() {
            return;
        }
        let Counters { battles, wins, .. } = life.counters;
        let holding = || species.evolves.iter().find(|branch| branch.when.hold_for(&life.counters));
        let branch = match species.stage {
            Stage::Adult if battles < growth.adult_battles || wins < growth.adult_wins => None,
            Stage::Adult => holding(),
            _ => holding().or(species.evolves.last()),
        };
        if let Some(branch) = branch {
            self.evolve(&branch.to, EventKind::Evolve(branch.to.clone()));
        }
    }

    pub(super) fn evolve(&mut self, id: &str, event: EventKind) {
        self.life.earlier.push(self.species().id.clone());
        (self.life.growth_ms, self.life.counters) = (0, Counters::default());
        self.enter(id);
        self.tell(event);
        self.judge_sleep();
    }
}
