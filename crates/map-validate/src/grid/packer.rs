use alloc::vec::Vec;

use map_model::{Map, Tile, TileKind};
use wide::{i8x16, i16x16};

use super::{BitGrid, low_bits};

/// Beyond this many ranges, looking each tile up is quicker than comparing with each range.
const MOST_RANGES: usize = 8;

/// Reads one flag of a map's cells, 64 at a time.
#[derive(Debug)]
pub(crate) struct Packer<'m> {
    map: &'m Map,
    test: Test,
}

#[derive(Debug)]
enum Test {
    /// The flag holds for the tiles in these ranges, both ends included.
    Ranges(Vec<(Tile, Tile)>),
    /// Whether it holds, for each tile.
    Table(Vec<bool>),
}

impl<'m> Packer<'m> {
    pub(crate) fn new(map: &'m Map, flag: impl Fn(&TileKind) -> bool) -> Self {
        let kinds = map.tile_set().kinds();
        let mut ranges: Vec<(Tile, Tile)> = Vec::new();
        for (_, tile) in kinds.iter().zip(0..=Tile::MAX).filter(|(kind, _)| flag(kind)) {
            match ranges.last_mut() {
                Some((_, last)) if *last + 1 == tile => *last = tile,
                _ => ranges.push((tile, tile)),
            }
        }
        let few = ranges.len() <= MOST_RANGES;
        Self {
            map,
            test: if few {
                Test::Ranges(ranges)
            } else {
                Test::Table(kinds.iter().map(flag).collect())
            },
        }
    }

    /// The flag of every cell.
    pub(crate) fn grid(&self) -> BitGrid {
        // Choosing outside the loop keeps the usual tile set's bounds in registers.
        match self.test {
            Test::Ranges(ref ranges) if ranges.len() == 1 => {
                self.grid_by(|tiles| in_range(tiles, ranges[0]))
            }
            _ => self.grid_by(|tiles| self.test.pack(tiles)),
        }
    }

    #[inline]
    fn grid_by(&self, pack: impl Fn(&[Tile; 64]) -> u64) -> BitGrid {
        let width = usize::from(self.map.size().width());
        let mut grid = BitGrid::new(self.map.size());
        for (number, layer) in self.map.layers().enumerate() {
            for (y, row) in grid.rows_mut().enumerate() {
                let (whole, rest) = layer[y * width..][..width].as_chunks();
                let put = |word: &mut u64, bits: u64| {
                    *word = if number == 0 { bits } else { *word & bits }
                };
                row.iter_mut().zip(whole).for_each(|(word, tiles)| put(word, pack(tiles)));
                if let Some(word) = row.get_mut(whole.len()) {
                    put(word, pack_some(&layer[(y + 1) * width - rest.len()..], rest.len(), &pack));
                }
            }
        }
        grid
    }

    /// The flags of the 64 cells of row `y` from `x` on. Those off the map are clear.
    #[inline]
    pub(crate) fn window(&self, x: i32, y: i32) -> u64 {
        let size = self.map.size();
        let Some(first) = size.cell(x.max(0), y).filter(|_| x > -64) else { return 0 };
        let count = usize::from(size.width() - first.x);
        let pack = |layer: &[Tile]| {
            pack_some(&layer[size.index_of(first)..], count, |tiles| self.test.pack(tiles))
        };
        let mut rest = self.map.tiles();
        let mut bits = u64::MAX;
        while let Some(layer) = rest.split_off(..size.area()) {
            bits &= pack(layer);
        }
        bits << (-x).max(0)
    }
}

impl Test {
    #[inline]
    fn pack(&self, tiles: &[Tile; 64]) -> u64 {
        match self {
            Self::Ranges(ranges) => {
                ranges.iter().fold(0, |bits, &range| bits | in_range(tiles, range))
            }
            Self::Table(table) => tiles
                .iter()
                .rev()
                .fold(0, |bits, &tile| bits << 1 | u64::from(table[usize::from(tile)])),
        }
    }
}

/// Packs the first `count` tiles. Reading on into the next row and masking it off saves a copy.
#[inline]
fn pack_some(tiles: &[Tile], count: usize, pack: impl Fn(&[Tile; 64]) -> u64) -> u64 {
    let bits = match tiles.first_chunk() {
        Some(chunk) => pack(chunk),
        None => pack(&core::array::from_fn(|at| tiles.get(at).copied().unwrap_or(0))),
    };
    bits & low_bits(count)
}

#[inline]
fn in_range(tiles: &[Tile; 64], (first, last): (Tile, Tile)) -> u64 {
    // Moving `first` to the lowest signed value makes one signed comparison test both ends.
    let shift = i16x16::splat(i16::MIN.wrapping_sub_unsigned(first));
    let bound = i16x16::splat(i16::MIN.wrapping_add_unsigned(last - first));
    let outside = tiles.as_chunks::<16>().0.iter().rev().fold(0, |bits, sixteen| {
        let beyond = (i16x16::from_array(sixteen.map(Tile::cast_signed)) + shift).simd_gt(bound);
        bits << 16 | u64::from(i8x16::from_i16x16_saturate(beyond).to_bitmask())
    });
    !outside
}
