use core::cmp::Ordering;
use core::fmt;

use serde::{Deserialize, Serialize};

use crate::settings::LONGEST;
use crate::{Point, Settings};

/// Which of the two widths a platform has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlatformKind {
    /// [`Settings::long_width`] wide.
    Long,
    /// [`Settings::short_width`] wide.
    Short,
}

/// A one-way platform: a jumper passes it from below and from the sides, and lands from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Platform {
    /// Long or short.
    pub kind: PlatformKind,
    /// Its left edge, in thousandths of a tile.
    pub left: i32,
    /// Its right edge.
    pub right: i32,
    /// Its top, above the base of its floor.
    pub y: i32,
}

/// How a platform's height compares with that of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Lower.
    Down,
    /// The same.
    Level,
    /// Higher.
    Up,
}

/// One floor of a tower: platforms from left to right, with the exit on the last.
#[derive(Clone, PartialEq, Eq)]
pub struct Floor {
    number: u64,
    hardness: Hardness,
    count: usize,
    platforms: [Platform; Self::MOST_PLATFORMS],
}

/// `min(1, floor / hardest_floor)` as an exact fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hardness {
    pub(crate) climbed: i64,
    pub(crate) of: i64,
}

impl Platform {
    /// The middle of its top.
    pub fn centre(&self) -> Point {
        Point { x: self.left.midpoint(self.right), y: self.y }
    }

    /// The gap between its right edge and the left edge of `next`.
    pub fn gap_to(&self, next: &Self) -> i32 {
        next.left.saturating_sub(self.right)
    }

    /// The step from it to `next`.
    pub fn step_to(&self, next: &Self) -> Step {
        match next.y.cmp(&self.y) {
            Ordering::Less => Step::Down,
            Ordering::Equal => Step::Level,
            Ordering::Greater => Step::Up,
        }
    }

    pub(crate) fn first(settings: &Settings, kind: PlatformKind) -> Self {
        let width = settings.width(kind);
        Self { kind, left: -width / 2, right: width - width / 2, y: 0 }
    }

    pub(crate) fn next(
        &self,
        settings: &Settings,
        step: Step,
        gap: i32,
        kind: PlatformKind,
    ) -> Self {
        let left = self.right + gap;
        Self { kind, left, right: left + settings.width(kind), y: self.y + settings.rise(step) }
    }
}

impl Step {
    /// Down, level and up.
    pub const ALL: [Self; 3] = [Self::Down, Self::Level, Self::Up];

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Level => Self::Level,
            Self::Up => Self::Down,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Down => "down",
            Self::Level => "level",
            Self::Up => "up",
        })
    }
}

impl Floor {
    pub(crate) const MOST_PLATFORMS: usize = 16;

    /// A floor that has only its first platform so far.
    pub(crate) fn begin(settings: &Settings, number: u64) -> Self {
        let of = settings.hardest_floor;
        let hardness = Hardness { climbed: number.min(of.into()) as i64, of: of.into() };
        let first = Platform::first(settings, PlatformKind::Long);
        Self { number, hardness, count: 1, platforms: [first; Self::MOST_PLATFORMS] }
    }

    pub(crate) fn push(&mut self, settings: &Settings, step: Step, gap: i32, kind: PlatformKind) {
        self.platforms[self.count] = self.last().next(settings, step, gap, kind);
        self.count += 1;
    }

    pub(crate) fn last(&self) -> &Platform {
        &self.platforms[self.count - 1]
    }

    pub(crate) fn exact_hardness(&self) -> Hardness {
        self.hardness
    }

    /// Its number, counted from 0.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// `min(1, number / hardest_floor)`, for display.
    pub fn hardness(&self) -> f64 {
        self.hardness.climbed as f64 / self.hardness.of as f64
    }

    /// Its platforms, from left to right.
    pub fn platforms(&self) -> &[Platform] {
        &self.platforms[..self.count]
    }

    /// Where a player enters: the centre of the first platform.
    pub fn start(&self) -> Point {
        self.platforms[0].centre()
    }

    /// The centre of the last platform. A player who stands on that platform, at or past this
    /// point, has reached the exit.
    pub fn exit(&self) -> Point {
        self.last().centre()
    }

    /// This floor with another gap after `platform`, to see what a jumper makes of it.
    ///
    /// `None` if there is no such gap, or `gap` is not from 0 to 1,000 tiles.
    pub fn with_gap(&self, platform: usize, gap: i32) -> Option<Self> {
        let [from, to, ..] = self.platforms().get(platform..)? else { return None };
        let shift = (0..=LONGEST).contains(&gap).then(|| gap - from.gap_to(to))?;
        let mut floor = self.clone();
        for moved in &mut floor.platforms[platform + 1..self.count] {
            moved.left += shift;
            moved.right += shift;
        }
        Some(floor)
    }
}

impl fmt::Debug for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Floor")
            .field("number", &self.number)
            .field("hardness", &self.hardness())
            .field("platforms", &self.platforms())
            .finish()
    }
}
