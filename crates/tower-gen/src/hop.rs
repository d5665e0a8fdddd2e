//! The search over one gap, which proofs, slack and reach are all made of.

use alloc::vec::Vec;

use crate::{Budget, Controls, Physics, Platform, Point, Undecided};

/// This far under the lower platform, no coyote time or double jump is expected to help.
pub(crate) const FALL_DEPTH: i32 = 2000;

/// A game's physics with a budget on its ticks.
pub(crate) struct Search<'a, P: Physics + ?Sized> {
    pub(crate) physics: &'a P,
    pub(crate) controls: &'a Controls<P::Input>,
    pub(crate) budget: Budget,
}

/// The way from platform `from` to the next.
#[derive(Clone, Copy)]
pub(crate) struct Hop<'a> {
    pub(crate) platforms: &'a [Platform],
    pub(crate) from: usize,
}

/// The states of a run along a platform and off its edge, one for each tick.
pub(crate) struct RunUp<S> {
    pub(crate) states: Vec<S>,
    /// How many come before the edge. The rest can take off only with coyote time.
    pub(crate) before_edge: usize,
}

/// The inputs from take-off on.
#[derive(Clone, Copy)]
pub(crate) struct Flight<'a, I> {
    jump: &'a [I],
    brake_from: usize,
}

/// A flight that ends on the next platform.
pub(crate) struct Landing<'a, P: Physics + ?Sized> {
    pub(crate) flight: Flight<'a, P::Input>,
    pub(crate) ticks: usize,
    pub(crate) state: P::State,
    /// False if the jump did nothing and the player walked or dropped across.
    pub(crate) rose: bool,
}

enum Ending<'a, P: Physics + ?Sized> {
    Short,
    Landed(Landing<'a, P>),
    Long { ticks: usize },
}

impl<I: Copy> Flight<'_, I> {
    pub(crate) fn input(&self, controls: &Controls<I>, tick: usize) -> I {
        if tick >= self.brake_from {
            controls.brake
        } else {
            self.jump.get(tick).copied().unwrap_or(controls.run)
        }
    }
}

impl Hop<'_> {
    fn ends(&self) -> (&Platform, &Platform) {
        (&self.platforms[self.from], &self.platforms[self.from + 1])
    }

    fn is_lost(&self, feet: Point) -> bool {
        let (from, to) = self.ends();
        feet.y < from.y.min(to.y) - FALL_DEPTH
    }
}

impl<'a, P: Physics + ?Sized> Search<'a, P> {
    pub(crate) fn step(
        &mut self,
        state: &mut P::State,
        input: P::Input,
        platforms: &[Platform],
    ) -> Result<(), Undecided> {
        self.budget.spend(1)?;
        self.physics.step(state, input, platforms);
        Ok(())
    }

    /// Runs from `state` until the player stands elsewhere or is lost.
    pub(crate) fn run_up(
        &mut self,
        hop: Hop<'_>,
        mut state: P::State,
    ) -> Result<RunUp<P::State>, Undecided> {
        let mut run_up = RunUp { states: Vec::with_capacity(128), before_edge: 1 };
        loop {
            run_up.states.push(state.clone());
            self.step(&mut state, self.controls.run, hop.platforms)?;
            if self.physics.stands_on(&state, hop.ends().0) {
                run_up.before_edge = run_up.states.len() + 1;
            } else if hop.is_lost(self.physics.feet(&state)) || self.footing(hop, &state).is_some()
            {
                return Ok(run_up);
            }
        }
    }

    /// Lands `jump` from `take_off`, if it can be done.
    ///
    /// A flight that is too long brakes as early as it can, which leaves the most platform ahead.
    pub(crate) fn land(
        &mut self,
        hop: Hop<'_>,
        take_off: &P::State,
        jump: &'a [P::Input],
    ) -> Result<Option<Landing<'a, P>>, Undecided> {
        let mut fly = |brake_from| self.fly(hop, take_off.clone(), Flight { jump, brake_from });
        let (mut too_early, mut late_enough) = match fly(usize::MAX)? {
            Ending::Short => return Ok(None),
            Ending::Landed(landing) => return Ok(Some(landing)),
            Ending::Long { ticks } => (0, ticks),
        };
        let mut earliest = None;
        while late_enough - too_early > 1 {
            let tick = too_early.midpoint(late_enough);
            match fly(tick)? {
                Ending::Short => too_early = tick,
                Ending::Landed(landing) => (late_enough, earliest) = (tick, Some(landing)),
                Ending::Long { .. } => late_enough = tick,
            }
        }
        Ok(earliest)
    }

    fn fly(
        &mut self,
        hop: Hop<'_>,
        mut state: P::State,
        flight: Flight<'a, P::Input>,
    ) -> Result<Ending<'a, P>, Undecided> {
        let to = hop.ends().1;
        let mut feet = self.physics.feet(&state);
        let (mut ticks, mut rose, mut passed_over) = (0, false, false);
        loop {
            self.step(&mut state, flight.input(self.controls, ticks), hop.platforms)?;
            ticks += 1;
            let before = core::mem::replace(&mut feet, self.physics.feet(&state));
            rose |= feet.y > before.y;
            if self.physics.stands_on(&state, to) {
                return Ok(Ending::Landed(Landing { flight, ticks, state, rose }));
            }
            if feet.y >= to.y {
                passed_over = feet.x > to.centre().x;
            }
            let too_long = match self.footing(hop, &state) {
                // Some jumps crouch before they leave the ground.
                Some(on) if on <= hop.from && !rose && ticks < flight.jump.len() => continue,
                Some(on) => on > hop.from && (passed_over || feet.y >= to.y),
                None if hop.is_lost(feet) => passed_over,
                None => continue,
            };
            return Ok(if too_long { Ending::Long { ticks } } else { Ending::Short });
        }
    }

    fn footing(&self, hop: Hop<'_>, state: &P::State) -> Option<usize> {
        hop.platforms.iter().position(|platform| self.physics.stands_on(state, platform))
    }
}
