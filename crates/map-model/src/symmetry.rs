use serde::{Deserialize, Serialize};

use crate::{Cell, Rect, Size};

/// How one part of a map mirrors another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Symmetry {
    /// A half turn about the centre.
    #[default]
    Point,
    /// The left half mirrors the right.
    LeftRight,
    /// The top half mirrors the bottom.
    UpDown,
    /// Left-right and up-down at once.
    FourWay,
    /// No symmetry.
    Off,
}

impl Symmetry {
    /// For a place and each of its mirror images, whether x and whether y is flipped. The place
    /// itself comes first, then the image that lies farthest from it.
    pub const fn flips(self) -> &'static [[bool; 2]] {
        match self {
            Self::Point => &[[false, false], [true, true]],
            Self::LeftRight => &[[false, false], [true, false]],
            Self::UpDown => &[[false, false], [false, true]],
            Self::FourWay => &[[false, false], [true, true], [true, false], [false, true]],
            Self::Off => &[[false, false]],
        }
    }

    /// `area` and its mirror images, in the order of [`flips`](Self::flips). On an axis some are
    /// the same.
    pub fn images(self, size: Size, area: Rect) -> impl Iterator<Item = Rect> {
        self.flips().iter().map(move |&flips| area.flipped(size, flips))
    }

    /// As [`images`](Self::images), for one cell. A cell that is off the map has none.
    pub fn cell_images(self, size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
        self.images(size, cell.into()).filter_map(move |image| image.centre(size))
    }
}
