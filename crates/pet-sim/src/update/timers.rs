//! Which timers run, and when the first of them is due.

use super::Update;
use crate::rules::minutes;
use crate::{Activity, Stage};

/// Which of the timers that can stand still are running.
struct Running {
    growth: bool,
    hunger: bool,
    strength: bool,
    poop: bool,
    starving: bool,
    dying: bool,
}

impl Update<'_> {
    #[inline]
    fn running(&self) -> Running {
        let (life, rules) = (&*self.life, self.rules);
        let up = !life.asleep && self.species().stage != Stage::Egg;
        let (healthy, empty) = (life.sickness.is_none(), life.hunger.level == 0);
        let cleaning = life.busy.is_some_and(|busy| busy.activity == Activity::Cleaning);
        Running {
            growth: !life.asleep && healthy,
            // At 0 there is nothing to drop, and whatever raises the level restarts the timer.
            hunger: up && rules.hunger.enabled && !empty,
            strength: up && rules.strength.enabled && life.strength.level > 0,
            poop: up && rules.poop.enabled && !cleaning,
            starving: up && rules.sickness.enabled && healthy && empty,
            dying: rules.death.enabled && !healthy && empty,
        }
    }

    /// The growth that the present stage needs.
    pub(super) fn growth_needed(&self) -> Option<u64> {
        let growth = &self.rules.growth;
        Some(minutes(match self.species().stage {
            Stage::Egg => growth.egg_minutes,
            Stage::Baby => growth.baby_minutes,
            Stage::Child => growth.child_minutes,
            Stage::Teen => growth.teen_minutes,
            Stage::Adult => growth.adult_minutes,
            Stage::Perfect => return None,
        }))
    }

    pub(super) fn run_timers(&mut self, ms: u64) {
        let (running, life) = (self.running(), &mut *self.life);
        let run = |runs: bool, timer: &mut u64| *timer = timer.saturating_add(u64::from(runs) * ms);
        run(true, &mut life.age_ms);
        run(running.growth, &mut life.growth_ms);
        run(running.hunger, &mut life.hunger.timer_ms);
        run(running.strength, &mut life.strength.timer_ms);
        run(running.poop, &mut life.poop.timer_ms);
        run(running.starving, &mut life.starving_ms);
        run(running.dying, &mut life.dying_ms);
        life.call_ms.iter_mut().for_each(|timer| run(true, timer));
        life.lit_sleep_ms.iter_mut().for_each(|timer| run(true, timer));
        life.busy.iter_mut().for_each(|busy| run(true, &mut busy.elapsed_ms));
        life.cure_in_ms = life.cure_in_ms.map(|left| left.saturating_sub(ms));
    }

    pub(super) fn until_next_timer(&self) -> u64 {
        let (running, life, rules) = (self.running(), &*self.life, self.rules);
        let mut first = life.cure_in_ms.unwrap_or(u64::MAX);
        let mut due = |timer: Option<u64>, length: u64| {
            first = timer.map_or(first, |timer| first.min(length.saturating_sub(timer)));
        };
        due(running.hunger.then_some(life.hunger.timer_ms), minutes(rules.hunger.drop_minutes));
        due(
            running.strength.then_some(life.strength.timer_ms),
            minutes(rules.strength.drop_minutes),
        );
        due(running.poop.then_some(life.poop.timer_ms), minutes(rules.poop.every_minutes));
        due(running.starving.then_some(life.starving_ms), minutes(rules.sickness.starving_minutes));
        due(running.dying.then_some(life.dying_ms), minutes(rules.death.after_minutes));
        due(life.call_ms, minutes(rules.call.mistake_minutes));
        due(life.lit_sleep_ms, minutes(rules.sleep.lights_out_minutes));
        if let Some(busy) = life.busy {
            due(Some(busy.elapsed_ms), busy.length_ms);
        }
        if let Some(needed) = self.growth_needed().filter(|&needed| life.growth_ms < needed) {
            due(running.growth.then_some(life.growth_ms), needed);
        }
        first
    }
}
