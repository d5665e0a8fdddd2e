use alloc::vec::Vec;

use map_model::Cell;

/// Finds the points near a cell. Points on one cell count once, so a search costs at most the area
/// searched, however many there are.
#[derive(Debug)]
pub(crate) struct Nearby {
    spots: Vec<Spot>,
}

/// A cell with at least one point on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub(crate) cell: Cell,
    /// The lowest number of a point on it.
    pub(crate) first: usize,
    pub(crate) is_shared: bool,
}

impl Nearby {
    /// The points are numbered in the order given.
    pub(crate) fn new(points: impl Iterator<Item = Cell>) -> Self {
        let mut spots: Vec<_> = points
            .enumerate()
            .map(|(first, cell)| Spot { cell, first, is_shared: false })
            .collect();
        spots.sort_by_key(|spot| spot.cell);
        spots.dedup_by(|later, kept| {
            kept.is_shared |= later.cell == kept.cell;
            later.cell == kept.cell
        });
        Self { spots }
    }

    /// In reading order.
    pub(crate) fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// The spots within `radius` of `centre`, in reading order.
    #[inline]
    pub(crate) fn within(&self, radius: u16, centre: Cell) -> impl Iterator<Item = &Spot> {
        let corner = Cell::new(0, centre.y.saturating_sub(radius));
        search(skip_to(&self.spots, corner), radius, centre)
    }

    /// The spots within `radius` of spot number `index` that come after it.
    #[inline]
    pub(crate) fn later_within(&self, radius: u16, index: usize) -> impl Iterator<Item = &Spot> {
        search(&self.spots[index + 1..], radius, self.spots[index].cell)
    }
}

#[inline]
fn search(mut rest: &[Spot], radius: u16, centre: Cell) -> impl Iterator<Item = &Spot> {
    let (left, right) = (centre.x.saturating_sub(radius), centre.x.saturating_add(radius));
    core::iter::from_fn(move || {
        loop {
            let spot =
                rest.first().filter(|spot| spot.cell.y <= centre.y.saturating_add(radius))?;
            rest = &rest[1..];
            if !(left..=right).contains(&spot.cell.x) {
                rest = skip_to(rest, Cell::new(left, spot.cell.y + u16::from(spot.cell.x > right)));
            } else if spot.cell.is_within(radius, centre) {
                return Some(spot);
            }
        }
    })
}

/// The spots from `cell` on. Most skips are short, so it looks at a few before it bisects.
#[inline]
fn skip_to(spots: &[Spot], cell: Cell) -> &[Spot] {
    let near = spots.iter().take(8).position(|spot| spot.cell >= cell);
    &spots[near.unwrap_or_else(|| spots.partition_point(|spot| spot.cell < cell))..]
}
