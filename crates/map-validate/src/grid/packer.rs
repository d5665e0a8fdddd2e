use alloc::vec::Vec;

use map_model::{Map, Tile, TileKind};
use wide::{i8x16, i16x16};

use super::{BitGrid, low_bits};

/// Tiles are compared as signed bytes, so larger tile sets are looked up one tile at a time.
const MOST_COMPARED_KINDS: usize = 128;
/// Beyond this many ranges, looking each tile up is quicker than comparing with each range.
const MOST_RANGES: usize = 8;

/// Reads one flag of a map's cells, 16 at a time.
#[derive(Debug)]
pub(crate) struct Packer<'m> {
    map: &'m Map,
    test: Test,
}

#[derive(Debug)]
enum Test {
    /// The flag holds for the tiles in these ranges.
    Ranges(Vec<TileRange>),
    /// Whether it holds, for each tile.
    Table(Vec<bool>),
}

/// Moving a range's first tile to the lowest signed byte makes one comparison test both its ends.
#[derive(Clone, Copy, Debug)]
struct TileRange {
    shift: i8x16,
    end: i8x16,
}

impl<'m> Packer<'m> {
    pub(crate) fn new(map: &'m Map, flag: impl Fn(&TileKind) -> bool) -> Self {
        let kinds = map.tile_set().kinds();
        let groups = kinds.chunk_by(|one, other| flag(one) == flag(other));
        if kinds.len() > MOST_COMPARED_KINDS || groups.clone().count() > 2 * MOST_RANGES {
            return Self { map, test: Test::Table(kinds.iter().map(&flag).collect()) };
        }
        let (mut ranges, mut first) = (Vec::new(), 0);
        for group in groups {
            ranges.extend(flag(&group[0]).then(|| TileRange::new(first, group.len() as u8)));
            first += group.len() as u8;
        }
        Self { map, test: Test::Ranges(ranges) }
    }

    /// The flag of every cell.
    pub(crate) fn grid(&self) -> BitGrid {
        // Choosing outside the loop keeps the usual tile set's bounds in registers.
        match &self.test {
            Test::Ranges(ranges) if ranges.len() == 1 => {
                let range = ranges[0];
                self.grid_by(|tiles| range.pack(tiles))
            }
            test => self.grid_by(|tiles| test.pack(tiles)),
        }
    }

    #[inline]
    fn grid_by(&self, pack: impl Fn(&[Tile; 16]) -> u64) -> BitGrid {
        let width = usize::from(self.map.size().width());
        let mut grid = BitGrid::new(self.map.size());
        let last_word = low_bits((width - 1) % 64 + 1);
        for (number, layer) in self.map.layers().enumerate() {
            let put =
                |word: &mut u64, bits: u64| *word = if number == 0 { bits } else { *word & bits };
            for (y, row) in grid.rows_mut().enumerate() {
                // The last word reads on into the next row, which is masked off.
                let tiles = &layer[y * width..];
                let (whole, _) = tiles.as_chunks::<16>().0.as_chunks::<4>();
                for (word, [a, b, c, d]) in row.iter_mut().zip(whole) {
                    put(word, pack(a) | pack(b) << 16 | pack(c) << 32 | pack(d) << 48);
                }
                if let Some(word) = row.get_mut(whole.len()) {
                    put(word, pack_some(&tiles[whole.len() * 64..], width % 64, &pack));
                }
                row[row.len() - 1] &= last_word;
            }
        }
        grid
    }

    /// The flags of `count` cells, up to 64, of row `y` from `x` on. Those off the map are clear.
    #[inline]
    pub(crate) fn window(&self, x: i32, y: i32, count: usize) -> u64 {
        let (size, outside) = (self.map.size(), (-x).max(0) as usize);
        let Some(first) = size.cell(x.max(0), y).filter(|_| outside < count) else { return 0 };
        let count = usize::from(size.width() - first.x).min(count - outside);
        let (mut layers, mut bits) = (self.map.tiles(), u64::MAX);
        while let Some(layer) = layers.split_off(..size.area()) {
            bits &= pack_some(&layer[size.index_of(first)..], count, |tiles| self.test.pack(tiles));
        }
        bits << outside
    }
}

impl Test {
    #[inline]
    fn pack(&self, tiles: &[Tile; 16]) -> u64 {
        match self {
            Self::Ranges(ranges) => ranges.iter().fold(0, |bits, range| bits | range.pack(tiles)),
            Self::Table(table) => tiles
                .iter()
                .rev()
                .fold(0, |bits, &tile| bits << 1 | u64::from(table[usize::from(tile)])),
        }
    }
}

impl TileRange {
    fn new(first: u8, count: u8) -> Self {
        Self {
            shift: i8x16::splat(i8::MIN.wrapping_sub_unsigned(first)),
            end: i8x16::splat(i8::MIN.wrapping_add_unsigned(count)),
        }
    }

    #[inline]
    fn pack(self, tiles: &[Tile; 16]) -> u64 {
        let bytes = i8x16::from_i16x16_saturate(i16x16::from_array(tiles.map(Tile::cast_signed)));
        (bytes + self.shift).simd_lt(self.end).to_bitmask().into()
    }
}

/// Packs the first `count` tiles, up to 64. Reading on into the next row and masking it off saves
/// a copy everywhere but at a layer's end.
#[inline]
fn pack_some(tiles: &[Tile], count: usize, pack: impl Fn(&[Tile; 16]) -> u64) -> u64 {
    let (mut bits, mut from) = (0, 0);
    while from < count {
        bits |= match tiles[from..].first_chunk() {
            Some(sixteen) => pack(sixteen),
            None => pack(&padded(&tiles[from..])),
        } << from;
        from += 16;
    }
    bits & low_bits(count)
}

#[cold]
fn padded(tiles: &[Tile]) -> [Tile; 16] {
    core::array::from_fn(|at| tiles.get(at).copied().unwrap_or(0))
}
