//! Trees that join places on a grid through as few costly cells as possible.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use map_model::{Cell, Size};

use crate::grid::DisjointSets;

const FAR: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cost {
    Free,
    Clear,
    Never,
}

pub(super) struct Terrain {
    pub(super) size: Size,
    pub(super) costs: Vec<Cost>,
}

/// For each cell, the cost of the best tree that includes it, and how that tree comes to it.
struct Trees {
    costs: Vec<u16>,
    /// Which neighbour it comes from. None where it starts or forks.
    steps: Vec<Option<Step>>,
}

#[derive(Clone, Copy)]
enum Step {
    Up,
    Left,
    Right,
    Down,
}

impl Step {
    fn towards(from: Cell, to: Cell) -> Self {
        match (to.y < from.y, to.x < from.x, to.x > from.x) {
            (true, ..) => Self::Up,
            (_, true, _) => Self::Left,
            (.., true) => Self::Right,
            _ => Self::Down,
        }
    }

    fn from(self, Cell { x, y }: Cell) -> Cell {
        match self {
            Self::Up => Cell::new(x, y - 1),
            Self::Left => Cell::new(x - 1, y),
            Self::Right => Cell::new(x + 1, y),
            Self::Down => Cell::new(x, y + 1),
        }
    }
}

impl Terrain {
    pub(super) fn cost(&self, cell: Cell) -> Cost {
        self.costs[self.size.index_of(cell)]
    }

    /// The cells of a cheapest tree that touches every place, if any tree does (Dreyfus and Wagner).
    pub(super) fn cheapest_tree(&self, places: &[Vec<Cell>]) -> Option<Vec<Cell>> {
        let Some((root, others)) = places.split_first().filter(|(_, others)| !others.is_empty())
        else {
            return Some(places.iter().map(|cells| self.cheapest_of(cells)).collect());
        };
        // Entry `set - 1` is for trees that touch the places in the bit set `set`.
        let all = (1usize << others.len()) - 1;
        let mut by_set: Vec<Trees> = Vec::with_capacity(all);
        for set in 1..=all {
            let mut costs = vec![FAR; self.size.area()];
            if set.is_power_of_two() {
                self.start_at(&others[set.ilog2() as usize], &mut costs);
            }
            for part in parts(set) {
                for (index, cost) in costs.iter_mut().enumerate() {
                    *cost = (*cost).min(self.fork_cost(&by_set, set, part, index));
                }
            }
            by_set.push(self.spread(costs, |_, _| ()));
        }

        let cost_at = |set: usize, cell: Cell| by_set[set - 1].costs[self.size.index_of(cell)];
        let end = root
            .iter()
            .copied()
            .min_by_key(|&cell| cost_at(all, cell))
            .filter(|&cell| cost_at(all, cell) < FAR)?;
        let (mut cells, mut branches) = (Vec::new(), vec![(all, end)]);
        while let Some((set, cell)) = branches.pop() {
            let fork = self.trace(&by_set[set - 1], cell, &mut cells);
            let is_best = |&part: &usize| {
                self.fork_cost(&by_set, set, part, self.size.index_of(fork)) == cost_at(set, fork)
            };
            branches.extend(
                parts(set)
                    .find(is_best)
                    .into_iter()
                    .flat_map(|part| [(part, fork), (set ^ part, fork)]),
            );
        }
        Some(cells)
    }

    /// The cells of a tree that joins all places that can be joined, in time that does not grow
    /// with their number (Mehlhorn): each claims the ground nearest to it, and the cheapest borders
    /// are crossed.
    pub(super) fn working_tree(&self, places: &[Vec<Cell>]) -> Vec<Cell> {
        let mut cells: Vec<_> = places.iter().map(|cells| self.cheapest_of(cells)).collect();
        let (mut costs, mut claims) = (vec![FAR; self.size.area()], vec![0; self.size.area()]);
        self.start_at(&cells, &mut costs);
        cells.iter().zip(0..).for_each(|(&cell, place)| claims[self.size.index_of(cell)] = place);
        let trees = self.spread(costs, |from, to| claims[to] = claims[from]);

        let mut borders = Vec::new();
        for cell in self.size.cells() {
            for next in self.size.neighbours(cell).filter(|&next| next > cell) {
                let [one, other] = [cell, next].map(|cell| self.size.index_of(cell));
                if claims[one] != claims[other] && trees.costs[one].max(trees.costs[other]) < FAR {
                    borders.push((trees.costs[one].saturating_add(trees.costs[other]), cell, next));
                }
            }
        }
        borders.sort_unstable();
        let mut joined = DisjointSets::new(places.len());
        for (_, cell, next) in borders {
            let [one, other] =
                [cell, next].map(|cell| joined.root(claims[self.size.index_of(cell)]));
            if one != other {
                joined.join(one, other);
                self.trace(&trees, cell, &mut cells);
                self.trace(&trees, next, &mut cells);
            }
        }
        cells
    }

    fn cheapest_of(&self, cells: &[Cell]) -> Cell {
        cells.iter().copied().find(|&cell| self.cost(cell) == Cost::Free).unwrap_or(cells[0])
    }

    fn start_at(&self, cells: &[Cell], costs: &mut [u16]) {
        cells.iter().for_each(|&cell| costs[self.size.index_of(cell)] = self.cost(cell) as u16);
    }

    /// The cost of two trees that meet at a cell, which is paid for once.
    #[inline]
    fn fork_cost(&self, by_set: &[Trees], set: usize, part: usize, index: usize) -> u16 {
        let (one, other) = (by_set[part - 1].costs[index], by_set[(set ^ part) - 1].costs[index]);
        if one == FAR || other == FAR {
            FAR
        } else {
            (one - self.costs[index] as u16).saturating_add(other)
        }
    }

    /// Extends the trees with these costs along the cheapest ways to all other cells.
    fn spread(&self, mut costs: Vec<u16>, mut extended: impl FnMut(usize, usize)) -> Trees {
        let mut sources: Vec<_> = (0..costs.len())
            .filter(|&index| costs[index] < FAR)
            .map(|index| (costs[index], index as u32))
            .collect();
        sources.sort_unstable();
        let mut sources = sources.into_iter().peekable();
        let mut queue = VecDeque::<(u16, u32)>::new();
        let mut steps = vec![None; costs.len()];
        while let Some((cost, index)) = sources
            .next_if(|source| queue.front().is_none_or(|queued| source.0 <= queued.0))
            .or_else(|| queue.pop_front())
        {
            if cost > costs[index as usize] {
                continue;
            }
            let cell = self.size.cell_at(index as usize);
            for next in self.size.neighbours(cell).filter(|&next| self.cost(next) != Cost::Never) {
                let (to, total) = (self.size.index_of(next), cost + self.cost(next) as u16);
                if total < costs[to] {
                    (costs[to], steps[to]) = (total, Some(Step::towards(next, cell)));
                    extended(index as usize, to);
                    if total == cost {
                        queue.push_front((total, to as u32));
                    } else {
                        queue.push_back((total, to as u32));
                    }
                }
            }
        }
        Trees { costs, steps }
    }

    /// Adds the costly cells on the way back from `cell`, and returns where that starts or forks.
    fn trace(&self, trees: &Trees, mut cell: Cell, cells: &mut Vec<Cell>) -> Cell {
        loop {
            cells.extend((self.cost(cell) == Cost::Clear).then_some(cell));
            let Some(step) = trees.steps[self.size.index_of(cell)] else { return cell };
            cell = step.from(cell);
        }
    }
}

/// Each way to split a bit set in two, by the smaller number.
fn parts(set: usize) -> impl Iterator<Item = usize> {
    (1..set).filter(move |part| part & set == *part && *part < set ^ part)
}
