use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use map_model::Cell;
use serde::Serialize;

use crate::{Regions, Survey};

/// What a wide unit cannot get to. It gets to a cell by covering it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stranded {
    /// The starts that it cannot get to from the first start.
    pub starts: Vec<Cell>,
    /// The markers of the resources that it cannot get to from any start.
    pub resources: Vec<Cell>,
}

/// Where a square unit can stand, by its top left cell.
pub(super) struct Footing {
    side: u16,
    regions: Regions,
}

impl Footing {
    pub(super) fn new(survey: &Survey, side: u16) -> Self {
        Self { side, regions: Regions::of_grid(&survey.walkable.eroded(side)) }
    }

    /// The regions from which the unit can cover `cell`.
    pub(super) fn covering(&self, cell: Cell) -> BTreeSet<usize> {
        let up_to = |last: u16| i32::from(last) + 1 - i32::from(self.side)..i32::from(last) + 1;
        up_to(cell.y).flat_map(|y| self.regions.in_row(y, up_to(cell.x))).collect()
    }
}

impl Survey<'_> {
    /// What a square unit, `side` cells wide, cannot get to. A side of 0 counts as 1.
    pub fn stranded(&self, side: u16) -> Stranded {
        let (footing, starts) = (Footing::new(self, side.max(1)), self.map().starts());
        let from_first = starts.first().map(|&first| footing.covering(first)).unwrap_or_default();
        let from_any: BTreeSet<_> =
            starts.iter().flat_map(|&start| footing.covering(start)).collect();
        let misses = |from: &BTreeSet<usize>, cell: Cell| footing.covering(cell).is_disjoint(from);
        let resources = self.resources().iter();
        let resources = resources
            .filter(|resource| self.approaches(resource).all(|cell| misses(&from_any, cell)));
        Stranded {
            starts: starts.iter().copied().filter(|&start| misses(&from_first, start)).collect(),
            resources: resources.map(|resource| resource.at).collect(),
        }
    }
}
