//! A row as the columns at which its runs of set cells start and end, in turn.

use wide::i16x8;

use super::ones;

/// How many numbers follow a row's edges, so that they can be compared eight at a time. They rise,
/// and are greater than any column, so they never count against a row.
pub(super) const PADDING: usize = 8;
const RISING: [u16; PADDING] = [0x4000, 0x4001, 0x4002, 0x4003, 0x4004, 0x4005, 0x4006, 0x4007];

/// Writes a row's edges and their padding. Returns how many runs it has, and how many set cells.
#[inline]
pub(super) fn find(words: &[u64], edges: &mut [u16]) -> (usize, u16) {
    let (mut count, mut cells, mut carry, mut column) = (0, 0u16, 0, 0);
    let mut add = |edge: u16| {
        edges[count] = edge;
        // The signs alternate, so that this ends as all ends less all starts.
        (count, cells) = (count + 1, edge.wrapping_sub(cells));
    };
    for &word in words {
        ones(word ^ (word << 1 | carry)).for_each(|place| add(column + place as u16));
        (carry, column) = (word >> 63, column + 64);
    }
    if carry == 1 {
        add(column);
    }
    edges[count..][..PADDING].copy_from_slice(&RISING);
    (count / 2, cells)
}

/// Whether each of two rows' `runs` touches the other's of the same number, and no other. On land
/// most rows do. It is so if no edge reaches the other row's next.
#[inline]
pub(super) fn continue_on(runs: usize, row: &[u16], above: &[u16]) -> bool {
    let eight =
        |edges: &[u16], from| i16x8::from_array(core::array::from_fn(|at| edges[from + at] as i16));
    (0..runs.div_ceil(4)).all(|group| {
        let [row, above] = [row, above].map(|edges| &edges[8 * group..][..9]);
        (eight(row, 0).simd_lt(eight(above, 1)) & eight(above, 0).simd_lt(eight(row, 1))).all()
    })
}
