use alloc::vec::Vec;
use core::ops::Range;

use map_model::{Cell, Map};

use super::{BitGrid, DisjointSets, Packer, ones};

/// The 4-connected regions of walkable cells, numbered from 0 in the reading order of their first
/// cells.
#[derive(Clone, Debug)]
pub struct Regions {
    runs: Vec<Run>,
    /// Each row's part of `runs`. A row that repeats the one above shares its part.
    rows: Vec<Range<usize>>,
    region_of_label: Vec<u32>,
    count: usize,
    cells: usize,
}

/// Walkable cells side by side.
#[derive(Clone, Copy, Debug)]
struct Run {
    start: u16,
    end: u16,
    label: u32,
}

impl Regions {
    /// The regions by tiles alone. [`Survey::regions`](crate::Survey::regions) also knows which
    /// resources block.
    pub fn of(map: &Map) -> Self {
        Self::of_grid(&Packer::new(map, |kind| kind.walkable).grid())
    }

    pub(crate) fn of_grid(grid: &BitGrid) -> Self {
        let height = usize::from(grid.size().height());
        let (mut runs, mut rows) = (Vec::with_capacity(height * 8), Vec::with_capacity(height));
        let mut labels = DisjointSets::default();
        let mut edges = alloc::vec![0; usize::from(grid.size().width()) + 2];
        let (mut row_above, mut above) = (&[][..], 0..0);
        let (mut cells, mut cells_in_row) = (0, 0);
        for row in grid.rows() {
            if row != row_above {
                let count = find_edges(row, &mut edges);
                cells_in_row =
                    label_row(edges[..count].as_chunks().0, above.start, &mut runs, &mut labels);
                (row_above, above) = (row, above.end..runs.len());
            }
            cells += cells_in_row;
            rows.push(above.clone());
        }
        let (region_of_label, count) = labels.into_numbers();
        Self { runs, rows, region_of_label, count, cells }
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
        for run in self.rows.iter().flat_map(|row| &self.runs[row.clone()]) {
            sizes[self.region_of(run)] += usize::from(run.end - run.start);
        }
        sizes
    }

    /// The region that `cell` is in, if it is walkable.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<usize> {
        self.in_row(cell.y.into(), cell.x.into()..i32::from(cell.x) + 1).next()
    }

    /// The region of each run that meets the columns `xs` of row `y`.
    #[inline]
    pub(crate) fn in_row(&self, y: i32, xs: Range<i32>) -> impl Iterator<Item = usize> {
        let runs = self.rows.get(y as usize).map_or(&[][..], |row| &self.runs[row.clone()]);
        let first = runs.partition_point(|run| i32::from(run.end) <= xs.start);
        runs[first..]
            .iter()
            .take_while(move |run| i32::from(run.start) < xs.end)
            .map(|run| self.region_of(run))
    }

    #[inline]
    fn region_of(&self, run: &Run) -> usize {
        self.region_of_label[run.label as usize] as usize
    }
}

/// Writes the columns at which runs start and end, in turn, and returns how many there are.
#[inline]
fn find_edges(row: &[u64], edges: &mut [u16]) -> usize {
    let (mut count, mut carry) = (0, 0);
    for (index, &word) in row.iter().enumerate() {
        for place in ones(word ^ (word << 1 | carry)) {
            edges[count] = index as u16 * 64 + place as u16;
            count += 1;
        }
        carry = word >> 63;
    }
    edges[count] = row.len() as u16 * 64;
    count + carry as usize
}

/// Adds a row's runs, joining the labels of those that they touch in the row above, which is the
/// end of `runs` from `above` on. Returns the row's number of cells.
#[inline]
fn label_row(
    spans: &[[u16; 2]],
    above: usize,
    runs: &mut Vec<Run>,
    labels: &mut DisjointSets,
) -> usize {
    let first = runs.len();
    runs.extend(spans.iter().map(|&[start, end]| Run { start, end, label: 0 }));
    let (above, row) = runs[above..].split_at_mut(first - above);
    let (mut next, mut cells) = (0, 0);
    for run in row {
        cells += usize::from(run.end - run.start);
        while above.get(next).is_some_and(|upper| upper.end <= run.start) {
            next += 1;
        }
        let touches = |index: usize| above.get(index).filter(|upper| upper.start < run.end);
        let Some(upper) = touches(next) else {
            run.label = labels.add();
            continue;
        };
        let mut label = upper.label;
        while let Some(upper) = touches(next + 1) {
            if upper.label != label {
                label = labels.join(label, upper.label);
            }
            next += 1;
        }
        run.label = label;
        // Stepping on here, without a branch, keeps the loop above predictable.
        next += usize::from(above[next].end <= run.end);
    }
    cells
}
