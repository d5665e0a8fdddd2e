use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use map_model::Cell;
use serde::Serialize;

use super::steiner::{Cost, Terrain};
use crate::Survey;

/// The exact search takes time by 3, and memory by 2, to the power of the places to join.
const MOST_EXACT: usize = 6;
const MOST_EXACT_ENTRIES: usize = 128 << 20;

/// Cells to make walkable so that all starts and resources are in one region.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reconnection {
    /// In reading order. None lies under a resource that blocks, so what those wall in stays so.
    pub cells: Vec<Cell>,
    /// Whether no smaller set does it. That is so for up to six regions to join, on maps of up to
    /// 4 Mi cells.
    pub exact: bool,
}

impl Survey<'_> {
    /// The fewest cells to clear to reconnect what is cut off.
    pub fn reconnection(&self) -> Reconnection {
        let terrain = self.terrain();
        let places = self.places_to_join(&terrain);
        let affordable = places.len() <= MOST_EXACT
            && self.map().size().area() << places.len() <= 2 * MOST_EXACT_ENTRIES;
        let cheapest = affordable.then(|| terrain.cheapest_tree(&places)).flatten();
        let exact = cheapest.is_some();
        let mut cells = cheapest.unwrap_or_else(|| terrain.working_tree(&places));
        cells.retain(|&cell| terrain.cost(cell) == Cost::Clear);
        cells.sort_unstable();
        cells.dedup();
        Reconnection { cells, exact }
    }

    fn terrain(&self) -> Terrain {
        let size = self.map().size();
        let mut costs: Vec<_> = size
            .cells()
            .map(|cell| if self.walkable.get(cell) { Cost::Free } else { Cost::Clear })
            .collect();
        for resource in self
            .resources()
            .iter()
            .filter(|resource| self.rules().resources[resource.kind].blocking)
        {
            resource.area.cells(size).for_each(|cell| costs[size.index_of(cell)] = Cost::Never);
        }
        Terrain { size, costs }
    }

    /// For each thing to join, the cells of which any one will do. What shares a region counts once.
    fn places_to_join(&self, terrain: &Terrain) -> Vec<Vec<Cell>> {
        let starts = self.map().starts().iter().map(|&start| alloc::vec![start]);
        let resources = self.resources().iter().map(|resource| self.approaches(resource).collect());
        let mut places: Vec<Vec<Cell>> = starts.chain(resources).collect();
        places.iter_mut().for_each(|cells| cells.retain(|&cell| terrain.cost(cell) != Cost::Never));
        places.retain(|cells| !cells.is_empty());
        places.sort_unstable();
        places.dedup();

        let region = |&cell: &Cell| self.regions().at(cell);
        let only_region = |cells: &[Cell]| {
            region(&cells[0]).filter(|&first| cells.iter().all(|cell| region(cell) == Some(first)))
        };
        let (mut certain, mut open): (Vec<_>, Vec<_>) =
            places.into_iter().partition(|cells| only_region(cells).is_some());
        let mut joined = BTreeSet::new();
        certain.retain(|cells| joined.insert(only_region(cells)));
        open.retain(|cells| !cells.iter().any(|cell| joined.contains(&region(cell))));
        certain.append(&mut open);
        certain
    }
}
