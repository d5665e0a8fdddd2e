use alloc::vec::Vec;
use core::ops::Range;

use map_model::{Cell, Map, Size};

use super::{BitGrid, DisjointSets, Packer, ones};

const MOST_EDGES: usize = Size::MAX_SIDE as usize;

/// The 4-connected regions of walkable cells, numbered from 0 in the reading order of their first
/// cells.
#[derive(Clone, Debug)]
pub struct Regions {
    /// The column where each run of walkable cells starts, and the one after its last.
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
        let height = usize::from(grid.size().height());
        let (mut edges, mut labels) =
            (Vec::with_capacity(height * 24), Vec::with_capacity(height * 8));
        let (mut rows, mut sets) = (Vec::with_capacity(height), DisjointSets::default());
        let mut found = [0; MOST_EDGES];
        let (mut words_above, mut above) = (&[][..], Row::default());
        let (mut cells, mut cells_in_row) = (0, 0);
        for words in grid.rows() {
            if words_above.is_empty()
                || words.iter().zip(words_above).any(|(word, above)| word != above)
            {
                let found = find_edges(words, &mut found);
                let mut row =
                    Row { edges: edges.len(), labels: above.labels, runs: found.len() / 2 };
                if !continues(found, above.edges(&edges)) {
                    row.labels = labels.len();
                    label_row(found, above.edges(&edges), &mut labels, &mut sets);
                }
                edges.extend_from_slice(found);
                cells_in_row =
                    found.as_chunks().0.iter().map(|[start, end]| end - start).sum::<u16>();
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

/// The columns at which a row's runs start and end, in turn.
#[inline]
fn find_edges<'e>(words: &[u64], edges: &'e mut [u16; MOST_EDGES]) -> &'e [u16] {
    let (mut count, mut carry, mut column) = (0, 0, 0);
    for &word in words {
        for place in ones(word ^ (word << 1 | carry)) {
            edges[count] = column + place as u16;
            count += 1;
        }
        (carry, column) = (word >> 63, column + 64);
    }
    if carry == 1 {
        edges[count] = column;
    }
    &edges[..count + carry as usize]
}

/// Whether each run touches the one of the same number above, and no other. On land most rows do.
#[inline]
fn continues(edges: &[u16], above: &[u16]) -> bool {
    let keeps_order = |one: &[u16], other: &[u16]| {
        one.iter().zip(other.iter().skip(1)).all(|(edge, next)| edge < next)
    };
    edges.len() == above.len() && keeps_order(edges, above) && keeps_order(above, edges)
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
