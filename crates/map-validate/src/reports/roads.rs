use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use map_model::{Cell, Rect};

use crate::Survey;
use crate::grid::BitGrid;

/// How far roads like to keep from what cannot be walked.
const VERGE: u16 = 2;

impl Survey<'_> {
    /// Dirt roads, for looks only, that join the starts and the expansions' sites as far as they
    /// can be walked between.
    ///
    /// Each road is a line of cells, from a start or site to the nearest road before it. It steps
    /// diagonally only where both cells beside the step are walkable. Roads may improve between
    /// releases.
    pub fn roads(&self) -> Vec<Vec<Cell>> {
        let (size, starts) = (self.map().size(), self.map().starts());
        let sites = self.expansions().iter().filter_map(|expansion| expansion.site());
        let mut unjoined: BTreeSet<_> = starts.iter().copied().chain(sites).collect();
        let mut planner = Planner {
            survey: self,
            open: self.walkable.eroded(2 * VERGE + 1),
            best: vec![(u32::MAX, Cell::default()); size.area()],
            queue: BinaryHeap::new(),
        };
        let mut roads = Vec::new();
        for &start in starts.iter().filter(|&&start| self.walkable.get(start)) {
            if unjoined.remove(&start) {
                planner.pave(&[start]);
                while let Some(road) = planner.road_to_nearest(&mut unjoined) {
                    planner.pave(&road);
                    roads.push(road);
                }
            }
        }
        roads
    }
}

/// One search for cheapest ways, which goes on as each new road makes more cells free to start from.
struct Planner<'s, 'a> {
    survey: &'s Survey<'a>,
    open: BitGrid,
    /// The cost of the way from the roads to each cell, and the cell before it.
    best: Vec<(u32, Cell)>,
    queue: BinaryHeap<Reverse<(u32, Cell)>>,
}

impl Planner<'_, '_> {
    fn pave(&mut self, road: &[Cell]) {
        for &cell in road {
            self.best[self.survey.map().size().index_of(cell)] = (0, cell);
            self.queue.push(Reverse((0, cell)));
        }
    }

    fn road_to_nearest(&mut self, unjoined: &mut BTreeSet<Cell>) -> Option<Vec<Cell>> {
        let size = self.survey.map().size();
        while !unjoined.is_empty() {
            let Reverse((cost, cell)) = self.queue.pop()?;
            if cost > self.best[size.index_of(cell)].0 {
                continue;
            }
            if unjoined.remove(&cell) {
                let before = |&cell: &Cell| {
                    Some(self.best[size.index_of(cell)].1).filter(|&before| before != cell)
                };
                return Some(core::iter::successors(Some(cell), before).collect());
            }
            for next in Rect::from(cell).grown(1).cells(size) {
                let Some(total) = self.step_cost(cell, next).map(|step| cost.saturating_add(step))
                else {
                    continue;
                };
                if total < self.best[size.index_of(next)].0 {
                    self.best[size.index_of(next)] = (total, cell);
                    self.queue.push(Reverse((total, next)));
                }
            }
        }
        None
    }

    fn step_cost(&self, from: Cell, to: Cell) -> Option<u32> {
        let passed = [to, Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
        if !passed.into_iter().all(|cell| self.survey.walkable.get(cell)) {
            return None;
        }
        let is_open = self.open.get(Cell::new(to.x.wrapping_sub(VERGE), to.y.wrapping_sub(VERGE)));
        // Patches of rougher ground keep roads from being ruler-straight.
        let rough =
            (u32::from(to.x / 5) << 16 | u32::from(to.y / 5)).wrapping_mul(0x9e37_79b1) >> 30;
        let ground = 4
            + rough
            + if is_open { 0 } else { 6 }
            + if self.survey.covered.get(to) { 20 } else { 0 };
        Some(ground * if from.x == to.x || from.y == to.y { 5 } else { 7 })
    }
}
