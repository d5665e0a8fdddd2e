//! The land while it is drawn. Every mark is made for all players at once.

use alloc::vec::Vec;

use map_model::Rect;

use super::plane::{CELL, Plane, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Field,
    Hill,
    Cliff,
    River,
    Bamboo,
}

impl Part {
    pub(super) fn blocks(self) -> bool {
        self >= Self::Cliff
    }
}

pub(super) struct Canvas {
    pub(super) plane: Plane,
    pub(super) parts: Vec<Part>,
    /// What is left of each cell when it is cleared: field or hill.
    pub(super) ground: Vec<Part>,
}

impl Canvas {
    /// Replaces each cell of a disc by what `paint` makes of it and of the ground under it.
    pub(super) fn disc(&mut self, centre: Point, radius: i32, paint: impl Fn(Part, Part) -> Part) {
        for centre in self.plane.images(centre) {
            self.lone_disc(centre, radius, &paint);
        }
    }

    /// As [`disc`](Self::disc), for one player only.
    pub(super) fn lone_disc(
        &mut self,
        centre: Point,
        radius: i32,
        paint: impl Fn(Part, Part) -> Part,
    ) {
        let plane = self.plane;
        Rect::from(plane.cell_of(centre))
            .grown((radius / CELL + 1) as u16)
            .cells(plane.size)
            .for_each(|cell| {
                if (plane.middle_of(cell) - centre).length_squared() <= radius * radius {
                    let index = plane.size.index_of(cell);
                    self.parts[index] = paint(self.parts[index], self.ground[index]);
                }
            });
    }
}

/// Paint that removes whatever blocks.
pub(super) fn clearing(_: Part, ground: Part) -> Part {
    ground
}

/// Points at most a cell apart from `from` to `to`.
pub(super) fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let steps = (to - from).length() / CELL + 1;
    (0..=steps).map(move |step| from + (to - from).scaled(step, steps))
}
