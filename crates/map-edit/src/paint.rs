//! The tools that change tiles alone.

use alloc::vec::Vec;

use map_model::{Cell, Rect, Tile, TileKind};

use crate::draft::{Draft, Guard};

/// The square that bounds a round brush.
pub(crate) fn brush_area([x, y]: [i32; 2], radius: u16) -> Rect {
    Rect::new(x, y, 1, 1).grown(radius)
}

impl Draft {
    pub(crate) fn dab(&mut self, at: [i32; 2], radius: u8, tile: Tile) {
        let (size, radius) = (self.map().size(), i32::from(radius));
        for area in self.symmetry.images(size, brush_area(at, radius as u16)) {
            let (x, y) = (area.xs().start + radius, area.ys().start + radius);
            let inside = area.clipped(size);
            let row = |down: i32| {
                let half = (radius * radius - (down - y).pow(2)).isqrt();
                let xs = (x - half).max(0)..(x + half + 1).min(size.width().into());
                xs.map(move |across| Cell::new(across as u16, down as u16))
            };
            self.put(self.layer, area, inside.ys().flat_map(row), tile);
        }
    }

    /// Floods from `at` and its images. It finds every area before it changes any, and passes over
    /// protected cells without painting them.
    pub(crate) fn fill(&mut self, at: Cell, tile: Tile) {
        let (size, layer) = (self.map().size(), usize::from(self.layer));
        let mut seen = alloc::vec![false; size.area()];
        let mut is_new = |cell: &Cell| !core::mem::replace(&mut seen[size.index_of(*cell)], true);
        let mut cells: Vec<_> = self.cell_images(at).filter(&mut is_new).collect();
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            let is_alike =
                |&other: &Cell| self.map().tile(layer, other) == self.map().tile(layer, cell);
            cells.extend(size.neighbours(cell).filter(is_alike).filter(&mut is_new));
            next += 1;
        }
        let bounds = cells.iter().fold(Rect::from(at), |bounds, &cell| bounds.union(cell.into()));
        self.put(self.layer, bounds, cells.into_iter(), tile);
    }

    /// Replaces each tile that is not `fit` by the tile set's first plain ground, on every layer.
    pub(crate) fn level(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        fit: impl Fn(TileKind) -> bool,
    ) {
        let Some(ground) = self.map().tile_set().kinds().iter().position(|&kind| is_ground(kind))
        else {
            return;
        };
        for cell in cells {
            let unfit: Vec<_> =
                self.map().kinds_at(cell).zip(0..).filter(|&(kind, _)| !fit(kind)).collect();
            for (_, layer) in unfit {
                self.put(layer, cell.into(), [cell].into_iter(), ground as Tile);
            }
        }
    }

    /// Makes a site buildable with its border, and the ground within `radius` walkable.
    pub(crate) fn level_site(&mut self, site: Rect, centre: Cell, radius: u16) {
        let size = self.map().size();
        self.level(site.cells(size), is_ground);
        self.level(size.disc(centre, radius), |kind| kind.walkable);
    }

    pub(crate) fn is_free(&self, area: Rect, blocking: bool) -> bool {
        let most = if blocking { Guard::None } else { Guard::Walkable };
        area.fits(self.map().size())
            && area.cells(self.map().size()).all(|cell| self.guard(cell) <= most)
    }
}

pub(crate) fn is_ground(kind: TileKind) -> bool {
    kind.walkable && kind.buildable
}
