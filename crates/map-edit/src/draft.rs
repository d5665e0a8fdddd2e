//! The map under the tools: every change goes through here, and can be taken back.

use alloc::vec;
use alloc::vec::Vec;

use map_model::{Cell, Map, Marker, Rect, Symmetry, Tile};
use map_validate::{Rules, Validator};

/// What a stroke replaced. Applying it makes it what it replaced in turn, so one serves undo and redo.
#[derive(Clone, Debug, Default)]
pub(crate) struct Change {
    tiles: Vec<(Cell, u8, Tile)>,
    places: Option<(Vec<Cell>, Vec<Marker>)>,
}

/// How far a cell is protected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Guard {
    None,
    /// Near a start: it must stay walkable.
    Walkable,
    /// Under a resource: it must stay as it is.
    Resource,
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    map: Map,
    pub(crate) validator: Validator,
    pub(crate) symmetry: Symmetry,
    pub(crate) layer: u8,
    guards: Vec<Guard>,
    change: Change,
    touched: Option<Rect>,
}

impl Draft {
    pub(crate) fn new(map: Map, validator: Validator) -> Self {
        let guards = vec![Guard::None; map.size().area()];
        let mut draft = Self {
            map,
            validator,
            symmetry: Symmetry::Point,
            layer: 0,
            guards,
            change: Change::default(),
            touched: None,
        };
        draft.mark_guards(true);
        draft
    }

    pub(crate) fn map(&self) -> &Map {
        &self.map
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.validator.rules()
    }

    /// `area` and its mirror images, each once.
    pub(crate) fn images(&self, area: Rect) -> Vec<Rect> {
        let mut images = Vec::new();
        for image in self.symmetry.images(self.map.size(), area) {
            if !images.contains(&image) {
                images.push(image);
            }
        }
        images
    }

    /// `cell` and its mirror images, each once.
    pub(crate) fn cell_images(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let size = self.map.size();
        self.images(cell.into()).into_iter().filter_map(move |image| image.centre(size))
    }

    pub(crate) fn mirror(&self, cell: Cell, flips: [bool; 2]) -> Cell {
        let size = self.map.size();
        Rect::from(cell).flipped(size, flips).centre(size).unwrap_or(cell)
    }

    #[inline]
    pub(crate) fn guard(&self, cell: Cell) -> Guard {
        self.guards[self.map.size().index_of(cell)]
    }

    /// The cells that a marker covers, if it is a resource.
    pub(crate) fn area_of(&self, marker: &Marker) -> Option<Rect> {
        Some(self.rules().resources[self.rules().resource_kind(marker)?].covers(marker.at()))
    }

    /// Puts `tile` on those of `cells` that it may go on. They must be on the map and within `bounds`.
    #[inline]
    pub(crate) fn put(
        &mut self,
        layer: u8,
        bounds: Rect,
        cells: impl Iterator<Item = Cell>,
        tile: Tile,
    ) {
        let stopped_by = if self.map.tile_set().kinds()[usize::from(tile)].walkable {
            Guard::Resource
        } else {
            Guard::Walkable
        };
        let count = self.change.tiles.len();
        cells.for_each(|cell| {
            if self.guard(cell) < stopped_by
                && let Ok(old) = self.map.set_tile(layer.into(), cell, tile)
                && old != tile
            {
                self.change.tiles.push((cell, layer, old));
            }
        });
        if self.change.tiles.len() > count {
            self.touch(bounds);
        }
    }

    /// Changes the starts and the markers, which must stay on the map.
    pub(crate) fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Cell>, &mut Vec<Marker>)) {
        let mut places = (self.map.starts().to_vec(), self.map.markers().to_vec());
        change(&mut places.0, &mut places.1);
        self.swap_places(&mut places);
        self.change.places.get_or_insert(places);
    }

    fn swap_places(&mut self, (starts, markers): &mut (Vec<Cell>, Vec<Marker>)) {
        let old = (self.map.starts().to_vec(), self.map.markers().to_vec());
        self.mark_guards(false);
        let set =
            self.map.set_starts(starts.drain(..)).and(self.map.set_markers(markers.drain(..)));
        set.expect("tools keep starts and markers on the map");
        self.mark_guards(true);

        let mut moved = Vec::new();
        for (one, other) in [(&old.1[..], self.map.markers()), (self.map.markers(), &old.1)] {
            moved.extend(
                one.iter()
                    .filter(|marker| count_of(one, marker) > count_of(other, marker))
                    .filter_map(|marker| self.area_of(marker)),
            );
        }
        if old.0 != self.map.starts() {
            moved.extend(
                old.0.iter().chain(self.map.starts()).map(|&start| self.rules().site(start)),
            );
        }
        moved.into_iter().for_each(|area| self.touch(area));
        (*starts, *markers) = old;
    }

    /// Sets, or clears, the guards of the present starts and resources.
    fn mark_guards(&mut self, set: bool) {
        let size = self.map.size();
        let mut guards = core::mem::take(&mut self.guards);
        let mut mark =
            |cell: Cell, guard| guards[size.index_of(cell)] = if set { guard } else { Guard::None };
        for &start in self.map.starts() {
            size.disc(start, self.rules().base_clearance)
                .for_each(|cell| mark(cell, Guard::Walkable));
        }
        for area in self.map.markers().iter().filter_map(|marker| self.area_of(marker)) {
            area.cells(size).for_each(|cell| mark(cell, Guard::Resource));
        }
        self.guards = guards;
    }

    fn touch(&mut self, area: Rect) {
        let area = area.clipped(self.map.size());
        self.touched = Some(self.touched.map_or(area, |touched| touched.union(area)));
    }

    /// The bounds of what has changed since this was last called.
    pub(crate) fn take_touched(&mut self) -> Option<Rect> {
        self.touched.take()
    }

    /// Ends a stroke, and returns how to take it back if it changed anything.
    pub(crate) fn commit(&mut self) -> Option<Change> {
        let mut change = core::mem::take(&mut self.change);
        change.places.take_if(|(starts, markers)| {
            (&starts[..], &markers[..]) == (self.map.starts(), self.map.markers())
        });
        (change.places.is_some() || !change.tiles.is_empty()).then_some(change)
    }

    /// Takes back the stroke in progress.
    pub(crate) fn roll_back(&mut self) {
        if let Some(mut change) = self.commit() {
            self.apply(&mut change);
        }
    }

    pub(crate) fn apply(&mut self, change: &mut Change) {
        change.tiles.reverse();
        for (cell, layer, tile) in &mut change.tiles {
            *tile = self
                .map
                .set_tile((*layer).into(), *cell, *tile)
                .expect("the tile came from this cell");
            self.touch((*cell).into());
        }
        if let Some(places) = &mut change.places {
            self.swap_places(places);
        }
    }
}

fn count_of(sorted: &[Marker], marker: &Marker) -> usize {
    sorted.partition_point(|other| other <= marker) - sorted.partition_point(|other| other < marker)
}
