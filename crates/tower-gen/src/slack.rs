use alloc::vec::Vec;

use crate::hop::{Hop, Search};
use crate::{Physics, Platform, Point, Undecided};

/// The measured difficulty of a floor: for each jump, the number of ticks in which taking off
/// succeeds. Less slack is harder.
///
/// The player comes running, as if from rest one long platform's width before the edge, and may
/// brake in the air. Ticks count from where the middle of the body is over the platform, and
/// include coyote time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slack(Vec<u32>);

impl Slack {
    /// The slack of each jump, from left to right.
    pub fn jumps(&self) -> &[u32] {
        &self.0
    }

    /// The slack of all jumps together.
    pub fn total(&self) -> u64 {
        self.0.iter().copied().map(u64::from).sum()
    }

    /// The slack of the hardest jump.
    pub fn tightest(&self) -> u32 {
        self.0.iter().copied().min().unwrap_or(0)
    }
}

impl<P: Physics + ?Sized> Search<'_, P> {
    pub(crate) fn slack(
        &mut self,
        platforms: &[Platform],
        runway: i32,
    ) -> Result<Slack, Undecided> {
        let jumps = platforms.windows(2).map(|pair| self.take_offs(pair[0], pair[1], runway));
        jumps.collect::<Result<_, _>>().map(Slack)
    }

    fn take_offs(&mut self, from: Platform, to: Platform, runway: i32) -> Result<u32, Undecided> {
        // With one runway for every jump, ticks fall alike before every edge. Otherwise a
        // platform's width could give a harder jump one tick more.
        let start = Point { x: from.right - runway, y: from.y };
        let hop = Hop { platforms: &[Platform { left: start.x, ..from }, to], from: 0 };
        let mut count = 0;
        for state in self.run_up(hop, self.physics.stand(start))?.states {
            if self.physics.feet(&state).x < from.left {
                continue;
            }
            for jump in &self.controls.jumps {
                if self.land(hop, &state, jump)?.is_some_and(|landing| landing.rose) {
                    count += 1;
                    break;
                }
            }
        }
        Ok(count)
    }
}
