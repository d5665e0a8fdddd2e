use alloc::collections::{BTreeMap, BTreeSet, VecDeque};
use alloc::string::String;
use alloc::vec::Vec;

use map_model::Cell;
use serde::Serialize;

use super::wide_units::Footing;
use crate::Survey;

/// The report grows with the square of the starts, and each costs a walk over the map.
const MOST_STARTS: usize = 16;

/// What each start has. Distances are walking steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fairness {
    /// One for each start, in their order.
    pub starts: Vec<Standing>,
}

/// What one start has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The start.
    pub at: Cell,
    /// How many resources of each kind it owns.
    pub resources: BTreeMap<String, usize>,
    /// The other starts that it can walk to, the nearest first.
    pub rivals: Vec<Rival>,
    /// The distance to the site of each expansion that it can walk to, the nearest first.
    pub expansions: Vec<u32>,
}

/// The way to another start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rival {
    /// Its place among the map's starts.
    pub start: usize,
    /// The shortest way.
    pub distance: u32,
    /// The narrowest passage on the widest way: the side of the largest square unit that gets there.
    pub passage: u16,
}

/// A map has too many starts for a fairness report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a fairness report takes at most {MOST_STARTS} starts, and the map has {found}")]
#[non_exhaustive]
pub struct TooManyStarts {
    /// How many it has.
    pub found: usize,
}

impl Survey<'_> {
    /// Each start's resources, and its ways to rivals and expansions.
    ///
    /// # Errors
    /// If there are more than 16 starts.
    pub fn fairness(&self) -> Result<Fairness, TooManyStarts> {
        let (starts, size) = (self.map().starts(), self.map().size());
        if starts.len() > MOST_STARTS {
            return Err(TooManyStarts { found: starts.len() });
        }
        let mut passages = Passages { survey: self, covering: BTreeMap::new() };
        let standing = |(index, &at): (usize, &Cell)| {
            let steps = self.steps_from(at);
            let distance =
                |cell| Some(steps[size.index_of(cell)]).filter(|&steps| steps != u32::MAX);
            let mut rivals: Vec<_> = (0..starts.len())
                .filter(|&start| start != index)
                .filter_map(|start| {
                    Some(Rival {
                        start,
                        distance: distance(starts[start])?,
                        passage: passages.between(index, start),
                    })
                })
                .collect();
            rivals.sort_by_key(|rival| rival.distance);
            let mut expansions: Vec<_> = self
                .expansions()
                .iter()
                .filter_map(|expansion| distance(expansion.site()?))
                .collect();
            expansions.sort_unstable();
            Standing { at, resources: self.owned_by(index), rivals, expansions }
        };
        Ok(Fairness { starts: starts.iter().enumerate().map(standing).collect() })
    }

    fn owned_by(&self, start: usize) -> BTreeMap<String, usize> {
        let owned = |kind| {
            self.resources()
                .iter()
                .filter(|resource| (resource.kind, resource.owner) == (kind, Some(start)))
                .count()
        };
        self.rules()
            .resources
            .iter()
            .enumerate()
            .map(|(index, kind)| (kind.name.clone(), owned(index)))
            .collect()
    }

    /// The steps to each cell, or `u32::MAX` where there is no way.
    fn steps_from(&self, start: Cell) -> Vec<u32> {
        let size = self.map().size();
        let mut steps = alloc::vec![u32::MAX; size.area()];
        let mut queue = VecDeque::new();
        if self.walkable.get(start) {
            steps[size.index_of(start)] = 0;
            queue.push_back(start);
        }
        while let Some(cell) = queue.pop_front() {
            for next in size.neighbours(cell) {
                if self.walkable.get(next) && steps[size.index_of(next)] == u32::MAX {
                    steps[size.index_of(next)] = steps[size.index_of(cell)] + 1;
                    queue.push_back(next);
                }
            }
        }
        steps
    }
}

struct Passages<'s, 'a> {
    survey: &'s Survey<'a>,
    /// For each side of unit tried so far, the regions from which it covers each start.
    covering: BTreeMap<u16, Vec<BTreeSet<usize>>>,
}

impl Passages<'_, '_> {
    /// Bisects for the widest unit that gets between two starts that are connected.
    fn between(&mut self, one: usize, other: usize) -> u16 {
        let map = self.survey.map();
        let (mut fits, mut too_wide) = (1, map.size().width().min(map.size().height()) + 1);
        while fits + 1 < too_wide {
            let side = fits.midpoint(too_wide);
            let covering = self.covering.entry(side).or_insert_with(|| {
                let footing = Footing::new(self.survey, side);
                map.starts().iter().map(|&start| footing.covering(start)).collect()
            });
            *(if covering[one].is_disjoint(&covering[other]) {
                &mut too_wide
            } else {
                &mut fits
            }) = side;
        }
        fits
    }
}
