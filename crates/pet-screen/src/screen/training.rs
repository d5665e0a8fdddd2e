//! The timing game: a marker swings along a bar, and must be stopped on the target.

const BAR: u64 = 1000;
const SWING_MS: u64 = 900;
const TARGET_LENGTH: u16 = 240;

#[derive(Clone, Copy, Debug)]
pub(super) struct Target(pub(super) [u16; 2]);

impl Target {
    /// Never at the start, where a double press would hit it.
    pub(super) fn at(entropy: u64) -> Self {
        let first = 280 + (entropy >> 56) as u16 * 3 / 2;
        Self([first, first + TARGET_LENGTH])
    }

    pub(super) fn holds(self, marker: u16) -> bool {
        (self.0[0]..=self.0[1]).contains(&marker)
    }
}

pub(super) fn marker(real_ms: u64) -> u16 {
    let travelled = real_ms % (2 * SWING_MS) * BAR / SWING_MS;
    travelled.min(2 * BAR - 1 - travelled) as u16
}
