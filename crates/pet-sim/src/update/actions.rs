//! What each action does.

use super::Update;
use crate::life::{Gauge, Life};
use crate::{Action, Activity, Busy, EventKind, Pace, Refusal, Species, Stage};

impl Life {
    pub(crate) fn allows(&self, action: Action, stage: Stage) -> Result<(), Refusal> {
        use Action::{BattleLoss, BattleWin, BeginTraining, TrainHit, TrainMiss};
        let ends_training = matches!(action, TrainHit | TrainMiss);
        let exerts = ends_training || matches!(action, BeginTraining | BattleWin | BattleLoss);
        let in_the_way = |busy: Busy| !(ends_training && busy.activity == Activity::Training);
        match action {
            Action::NewEgg if self.dead => Ok(()),
            Action::NewEgg => Err(Refusal::Alive),
            _ if self.dead => Err(Refusal::Dead),
            Action::LightsOn | Action::LightsOff => Ok(()),
            _ if stage == Stage::Egg => Err(Refusal::Egg),
            _ if exerts && self.asleep => Err(Refusal::Asleep),
            _ if exerts && self.sickness.is_some() => Err(Refusal::Sick),
            _ if self.busy.is_some_and(in_the_way) => Err(Refusal::Busy),
            _ => Ok(()),
        }
    }
}

impl Update<'_> {
    /// Carries out an action that the life [allows](Life::allows).
    pub(crate) fn act(&mut self, action: Action, pace: Pace) {
        let (life, rules, times) = (&mut *self.life, self.rules, self.rules.animation);
        let (event, activity, real_ms) = match action {
            Action::LightsOn | Action::LightsOff => return self.switch(action == Action::LightsOn),
            Action::BattleWin | Action::BattleLoss => {
                let rounds = rules.battle.hits_to_win.into();
                return self.battle(action == Action::BattleWin, rounds, None, pace);
            }
            Action::NewEgg => return self.lay(),
            Action::BeginTraining => {
                self.occupy(Activity::Training, pace.stretch(times.training_ms.into()));
                return self.judge();
            }
            Action::Feed if life.hunger.raise(rules.hunger.full) => {
                (life.starving_ms, life.dying_ms) = (0, 0);
                (EventKind::Feed, Activity::Eating, times.eat_ms)
            }
            Action::Feed => {
                life.count(|counters| &mut counters.overfeeds);
                (EventKind::Overfeed, Activity::Overfed, times.eat_ms)
            }
            Action::Vitamin if life.strength.raise(rules.strength.full) => {
                (EventKind::Vitamin, Activity::TakingVitamin, times.eat_ms)
            }
            Action::Vitamin => (EventKind::AlreadyStrong, Activity::HeadShake, times.react_ms),
            Action::TrainHit => {
                life.count(|counters| &mut counters.trainings);
                life.strength.raise(rules.strength.full);
                (EventKind::TrainHit, Activity::Cheering, times.react_ms)
            }
            Action::TrainMiss => {
                life.count(|counters| &mut counters.trainings);
                (EventKind::TrainMiss, Activity::Sulking, times.react_ms)
            }
            Action::Clean if life.poop.level == 0 => return self.tell(EventKind::NoPoop),
            Action::Clean => {
                life.poop = Gauge::at(0);
                (EventKind::Clean, Activity::Cleaning, times.clean_ms)
            }
            Action::Treat if life.sickness.is_some() => {
                life.cure_in_ms = Some(pace.stretch(times.treat_ms.into()) / 2);
                (EventKind::Treat, Activity::Injection, times.treat_ms)
            }
            Action::Treat => (EventKind::AlreadyHealthy, Activity::HeadShake, times.react_ms),
        };
        self.occupy(activity, pace.stretch(real_ms.into()));
        self.tell(event);
        self.judge();
    }

    /// Counts a battle at once, so that closing the game does not undo a loss.
    pub(crate) fn battle(&mut self, won: bool, rounds: u64, fusion: Option<&Species>, pace: Pace) {
        self.life.count(|counters| &mut counters.battles);
        if won {
            self.life.count(|counters| &mut counters.wins);
        }
        let with_opening_and_end = (rounds + 2) * u64::from(self.rules.animation.round_ms);
        self.occupy(Activity::Battle, pace.stretch(with_opening_and_end));
        self.tell(if won { EventKind::BattleWin } else { EventKind::BattleLoss });
        if let Some(Species { id, .. }) = fusion {
            self.evolve(id, EventKind::Fuse(id.clone()));
        }
        self.judge();
    }

    fn occupy(&mut self, activity: Activity, length_ms: u64) {
        self.life.busy = (length_ms > 0).then_some(Busy { activity, elapsed_ms: 0, length_ms });
    }

    fn switch(&mut self, on: bool) {
        if self.life.lights == on {
            return;
        }
        (self.life.lights, self.life.lit_sleep_ms) = (on, None);
        self.tell(if on { EventKind::LightsOn } else { EventKind::LightsOff });
        if on && self.life.asleep {
            self.disturb();
        }
    }

    fn lay(&mut self) {
        if let Some(egg) = self.book.egg() {
            *self.life = Life::new(self.rules);
            self.begin(&egg.id);
        }
    }
}
