use serde::{Deserialize, Serialize};

/// The six counts that decide an evolution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counters {
    /// Calls that went unanswered for too long.
    pub care_mistakes: u32,
    /// Trainings, hit or missed.
    pub trainings: u32,
    /// Meals offered when it was full.
    pub overfeeds: u32,
    /// Lights left on, or switched on, while it slept.
    pub disturbances: u32,
    /// Battles, won or lost.
    pub battles: u32,
    /// Battles won.
    pub wins: u32,
}

/// The range that each of the [`Counters`] must lie in. One that is left out always holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Conditions {
    /// Calls that went unanswered for too long.
    pub care_mistakes: Option<Bounds>,
    /// Trainings, hit or missed.
    pub trainings: Option<Bounds>,
    /// Meals offered when it was full.
    pub overfeeds: Option<Bounds>,
    /// Lights left on, or switched on, while it slept.
    pub disturbances: Option<Bounds>,
    /// Battles, won or lost.
    pub battles: Option<Bounds>,
    /// Battles won.
    pub wins: Option<Bounds>,
}

/// A range of counts, both ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bounds {
    /// The least count, if there is one.
    pub min: Option<u32>,
    /// The greatest count, if there is one.
    pub max: Option<u32>,
}

impl Conditions {
    pub(crate) fn hold_for(&self, counters: &Counters) -> bool {
        let Counters { care_mistakes, trainings, overfeeds, disturbances, battles, wins } =
            *counters;
        let counts = [care_mistakes, trainings, overfeeds, disturbances, battles, wins];
        self.ranges().zip(counts).all(|((_, min, max), count)| (min..=max).contains(&count))
    }

    /// Each counter's name, least and greatest value.
    pub(crate) fn ranges(&self) -> impl Iterator<Item = (&'static str, u32, u32)> {
        let named = [
            ("care_mistakes", self.care_mistakes),
            ("trainings", self.trainings),
            ("overfeeds", self.overfeeds),
            ("disturbances", self.disturbances),
            ("battles", self.battles),
            ("wins", self.wins),
        ];
        named.into_iter().map(|(name, bounds)| {
            let Bounds { min, max } = bounds.unwrap_or_default();
            (name, min.unwrap_or(0), max.unwrap_or(u32::MAX))
        })
    }
}
