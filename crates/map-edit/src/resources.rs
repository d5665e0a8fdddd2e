//! The tools that place and remove resources.

use alloc::vec::Vec;

use map_gen::{Knobs, Layout};
use map_model::{Cell, Limits, Marker, Rect};
use map_validate::Ground;

use crate::draft::{Draft, Guard};
use crate::paint::is_ground;

/// The ground within this of a new expansion is made walkable.
pub(crate) const EXPANSION_RADIUS: u16 = 9;

impl Draft {
    /// Places a resource and its mirror images: all of them, or none if any has no room.
    pub(crate) fn place(&mut self, kind: usize, area: Rect) {
        let placements: Vec<_> = self.images(area).into_iter().map(|image| (kind, image)).collect();
        if self.has_room_for(&placements) {
            self.settle(&placements);
        }
    }

    /// Whether these resources fit the map, the others and each other, and leave the map shareable.
    pub(crate) fn has_room_for(&self, placements: &[(usize, Rect)]) -> bool {
        let fits = |index: usize| {
            let (kind, area) = placements[index];
            self.is_free(area, self.rules().resources[kind].blocking)
                && !placements[..index].iter().any(|(_, other)| area.meets(*other))
        };
        self.map().markers().len() + placements.len() <= Limits::default().markers
            && (0..placements.len()).all(fits)
    }

    /// Lays the ground for resources that have room, and adds their markers.
    pub(crate) fn settle(&mut self, placements: &[(usize, Rect)]) {
        let size = self.map().size();
        let mut added = Vec::new();
        for &(kind, area) in placements {
            let resource = &self.rules().resources[kind];
            added.extend(area.centre(size).map(|at| Marker::new(&resource.name, at)));
            let ground = resource.ground;
            self.level(area.cells(size), is_ground);
            if let Ground::Tile(id) = ground
                && let Some(tile) = self.map().tile_set().find(id)
            {
                self.put(self.layer, area, area.cells(size), tile);
            }
        }
        self.rearrange(|_, markers| markers.extend(added));
    }

    /// Removes resources by their places among the markers, and the tiles that were laid for them.
    pub(crate) fn remove(&mut self, indices: &[usize]) {
        let (map, rules) = (self.map(), self.rules());
        let laid = indices.iter().map(|&index| &map.markers()[index]).filter_map(|marker| {
            let kind = &rules.resources[rules.resource_kind(marker)?];
            let Ground::Tile(id) = kind.ground else { return None };
            Some((kind.covers(marker.at()), id))
        });
        let laid: Vec<_> = laid.collect();
        self.rearrange(|_, markers| {
            let mut places = 0..;
            markers.retain(|_| {
                places.next().is_some_and(|place| indices.binary_search(&place).is_err())
            });
        });
        for (area, id) in laid {
            self.level(area.cells(self.map().size()), |kind| kind.id != id);
        }
    }

    /// Removes the resources that cover `at` or one of its images.
    pub(crate) fn erase(&mut self, at: Cell) {
        let cells: Vec<_> =
            self.cell_images(at).filter(|&cell| self.guard(cell) == Guard::Resource).collect();
        if !cells.is_empty() {
            let is_hit = |marker| {
                self.area_of(marker)
                    .is_some_and(|area| cells.iter().any(|&cell| area.contains(cell)))
            };
            let markers = self.map().markers();
            self.remove(
                &(0..markers.len()).filter(|&index| is_hit(&markers[index])).collect::<Vec<_>>(),
            );
        }
    }

    pub(crate) fn add_expansion(&mut self, at: Cell) {
        let Some(layout) = Layout::expansion(&self.rules().resources, Knobs::default().resources)
        else {
            return;
        };
        let (size, site) = (self.map().size(), self.rules().site(at));
        for &flips in self.symmetry.flips() {
            let centre = self.mirror(at, flips);
            self.level_site(site.flipped(size, flips), centre, EXPANSION_RADIUS);
        }
        self.lay_out(&layout, at);
    }

    /// Places a layout with its resources away from the map's centre, or where more of them fit.
    pub(crate) fn lay_out(&mut self, layout: &Layout, at: Cell) {
        let size = self.map().size();
        let [west, north] = [2 * at.x < size.width(), 2 * at.y < size.height()];
        let fitting = |&flips: &[bool; 2]| {
            layout.around(at, flips).filter(|placed| self.is_free(placed.area, false)).count()
        };
        let choices = [[!west, !north], [west, !north], [!west, north], [west, north]];
        for placement in choices
            .into_iter()
            .max_by_key(fitting)
            .into_iter()
            .flat_map(|flips| layout.around(at, flips))
        {
            self.place(placement.kind, placement.area);
        }
    }
}
