use alloc::vec::Vec;

use map_model::{Cell, Rect, Size};

/// A word whose lowest `count` bits are set.
#[inline]
pub(crate) fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// The places of a word's set bits, from the lowest up.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = i32> {
    core::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as i32)?;
        word &= word - 1;
        Some(place)
    })
}

/// The rows of a disc of `radius` up to 31, from the top, with its centre at bit `radius`.
pub(crate) fn disc_rows(radius: u16) -> Vec<u64> {
    let row = |down: u16| {
        let half = (radius.pow(2) - down.abs_diff(radius).pow(2)).isqrt();
        low_bits(usize::from(2 * half + 1)) << (radius - half)
    };
    (0..=2 * radius).map(row).collect()
}

/// One bit for each cell of a map. Everything off the map reads as clear.
#[derive(Clone, Debug)]
pub(crate) struct BitGrid {
    size: Size,
    stride: usize,
    words: Vec<u64>,
}

impl BitGrid {
    pub(crate) fn new(size: Size) -> Self {
        let stride = usize::from(size.width()).div_ceil(64);
        Self { size, stride, words: alloc::vec![0; stride * usize::from(size.height())] }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u64]> {
        self.words.chunks_exact(self.stride)
    }

    /// The bits past a row's last cell must be left clear.
    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u64]> {
        self.words.chunks_exact_mut(self.stride)
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> bool {
        let (x, y) = (usize::from(cell.x), usize::from(cell.y));
        self.size.contains(cell) && self.words[y * self.stride + x / 64] >> (x % 64) & 1 != 0
    }

    /// The 64 cells of row `y` from `x` on.
    #[inline]
    pub(crate) fn window(&self, x: i32, y: i32) -> u64 {
        if !(0..self.size.height().into()).contains(&y) {
            return 0;
        }
        let row = &self.words[y as usize * self.stride..][..self.stride];
        let word = |index: i32| u128::from(row.get(index as usize).copied().unwrap_or(0));
        ((word((x >> 6) + 1) << 64 | word(x >> 6)) >> (x & 63)) as u64
    }

    /// Whether any cell is set in an area at most 64 wide.
    #[inline]
    pub(crate) fn any_in(&self, area: Rect) -> bool {
        area.ys().any(|y| self.window(area.xs().start, y) & low_bits(area.xs().len()) != 0)
    }

    /// Sets or clears the part on the map of an area at most 64 wide.
    #[inline]
    pub(crate) fn fill(&mut self, area: Rect, set: bool) {
        let area = area.clipped(self.size);
        let left = area.xs().start as usize;
        let mask = u128::from(low_bits(area.xs().len())) << (left % 64);
        for y in area.ys() {
            let row = &mut self.words[y as usize * self.stride..][..self.stride];
            for (word, mask) in row[left / 64..].iter_mut().zip([mask as u64, (mask >> 64) as u64])
            {
                *word = if set { *word | mask } else { *word & !mask };
            }
        }
    }

    /// The cells that are the top left of a `side`×`side` square of set cells.
    pub(crate) fn eroded(&self, side: u16) -> Self {
        let (mut grid, mut covered) = (self.clone(), 1);
        while covered < i32::from(side) {
            let step = covered.min(i32::from(side) - covered);
            // Each word depends only on itself and later ones, so this can be done in place.
            for index in 0..grid.words.len() {
                let (x, y) = ((index % grid.stride * 64) as i32, (index / grid.stride) as i32);
                grid.words[index] &= grid.window(x + step, y)
                    & grid.window(x, y + step)
                    & grid.window(x + step, y + step);
            }
            covered += step;
        }
        grid
    }
}
