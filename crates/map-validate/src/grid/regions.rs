use alloc::vec::Vec;
use core::ops::Range;

use map_model::{Cell, Map};

use super::edges::{self, PADDING};
use super::{BitGrid, DisjointSets, Packer};

/// The 4-connected regions of walkable cells, numbered from 0 in the reading order of their first
/// cells.
#[derive(Clone, Debug)]
pub struct Regions {
    /// The column where each run of walkable cells starts, and the one after its last. Each
    /// row's are followed by padding.
    edges: Vec<u16>,
    labels: Vec<u32>,
    rows: Vec<Row>,
    region_of_label: Vec<u32>,
    count: usize,
    cells: usize,
}

/// Where a row's runs are kept. It shares the labels of the row above if its runs just continue
/// those, and the edges too if it repeats them.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    edges: usize,
    labels: usize,
    runs: usize,
}

impl Row {
    fn edges(self, all: &[u16]) -> &[u16] {
        &all[self.edges..][..2 * self.runs]
    }
}

impl Regions {
    /// The regions by tiles alone. [`Survey::regions`](crate::Survey::regions) also knows which
    /// resources block.
    pub fn of(map: &Map) -> Self {
        Self::of_grid(&Packer::new(map, |kind| kind.walkable).grid())
    }

    pub(crate) fn of_grid(grid: &BitGrid) -> Self {
        let [width, height] = [grid.size().width(), grid.size().height()].map(usize::from);
        let (mut edges, mut labels) =
            (Vec::with_capacity(height * 32), Vec::with_capacity(height * 8));
        let (mut rows, mut sets) = (Vec::with_capacity(height), DisjointSets::default());
        let (mut words_above, mut above) = (&[][..], Row::default());
        let (mut cells, mut cells_in_row, mut used) = (0, 0, 0);
        for words in grid.rows() {
            if words_above.is_empty()
                || words.iter().zip(words_above).any(|(word, above)| word != above)
            {
                if edges.len() <= used + width + PADDING {
                    edges.resize(used + 4 * (width + PADDING), 0);
                }
                let (earlier, free) = edges.split_at_mut(used);
                let runs;
                (runs, cells_in_row) = edges::find(words, free);
                let mut row = Row { edges: used, labels: above.labels, runs };
                if runs != above.runs || !edges::continue_on(runs, free, &earlier[above.edges..]) {
                    row.labels = labels.len();
                    label_row(row.edges(&edges), above.edges(&edges), &mut labels, &mut sets);
                }
                used += 2 * runs + PADDING;
                (words_above, above) = (words, row);
            }
            cells += usize::from(cells_in_row);
            rows.push(above);
        }
        let (region_of_label, count) = sets.into_numbers();
        Self { edges, labels, rows, region_of_label, count, cells }
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// How many cells are walkable.
    pub fn walkable_cells(&self) -> usize {
        self.cells
    }

    /// How many cells each region has.
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes = alloc::vec![0; self.count];
        for &row in &self.rows {
            for (run, [start, end]) in row.edges(&self.edges).as_chunks().0.iter().enumerate() {
                sizes[self.region_of(row, run)] += usize::from(end - start);
            }
        }
        sizes
    }

    /// The region that `cell` is in, if it is walkable.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<usize> {
        let row = *self.rows.get(usize::from(cell.y))?;
        let passed = row.edges(&self.edges).partition_point(|&edge| edge <= cell.x);
        (passed % 2 == 1).then(|| self.region_of(row, passed / 2))
    }

    /// The region of each run that meets the columns `xs` of row `y`.
    #[inline]
    pub(crate) fn in_row(&self, y: i32, xs: Range<i32>) -> impl Iterator<Item = usize> {
        let row = self.rows.get(y as usize).copied().unwrap_or_default();
        let before = |x: i32| row.edges(&self.edges).partition_point(|&edge| i32::from(edge) < x);
        (before(xs.start + 1) / 2..before(xs.end).div_ceil(2))
            .map(move |run| self.region_of(row, run))
    }

    #[inline]
    fn region_of(&self, row: Row, run: usize) -> usize {
        self.region_of_label[self.labels[row.labels + run] as usize] as usize
    }
}

/// Adds a label for each run of a row, and joins those of the runs that it touches in the row
/// above, whose labels are the last so far.
#[inline]
fn label_row(edges: &[u16], above: &[u16], labels: &mut Vec<u32>, sets: &mut DisjointSets) {
    let (runs, above, first) = (edges.as_chunks().0, above.as_chunks().0, labels.len());
    labels.resize(first + runs.len(), 0);
    let (labels_above, labels) = labels[first - above.len()..].split_at_mut(above.len());
    let mut next = 0;
    for (&[start, end], slot) in runs.iter().zip(labels) {
        let mut label = None;
        while let Some(&[upper_start, upper_end]) = above.get(next)
            && upper_start < end
        {
            if upper_end > start {
                let upper = labels_above[next];
                label = Some(
                    label
                        .filter(|&label| label != upper)
                        .map_or(upper, |label| sets.join(label, upper)),
                );
            }
            // One that reaches further may touch the next run too.
            if upper_end > end {
                break;
            }
            next += 1;
        }
        *slot = label.unwrap_or_else(|| sets.add());
    }
}
