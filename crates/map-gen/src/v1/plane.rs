//! Integer geometry about the map's centre, where every symmetry is exact or nearly so.

use core::ops::{Add, Sub};

use map_model::{Cell, Size, Symmetry};

/// Lengths are in sixteenths of a cell.
pub(super) const CELL: i32 = 16;
/// Angles are in 1,024ths of a turn, clockwise from east.
pub(super) const TURN: i32 = 1024;

/// `length` times the sine, by Bhaskara's formula.
pub(super) fn sine(angle: i32, length: i32) -> i32 {
    let (half, angle) = (i64::from(TURN / 2), angle.rem_euclid(TURN));
    let arch = i64::from(angle) % half * (half - i64::from(angle) % half);
    let size = (i64::from(length) * 16 * arch / (5 * half * half - 4 * arch)) as i32;
    if angle < TURN / 2 { size } else { -size }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Point {
    pub(super) fn polar(angle: i32, length: i32) -> Self {
        Self { x: sine(angle + TURN / 4, length), y: sine(angle, length) }
    }

    pub(super) fn length_squared(self) -> i32 {
        self.x * self.x + self.y * self.y
    }

    pub(super) fn length(self) -> i32 {
        self.length_squared().isqrt()
    }

    /// The walk along it over open ground.
    pub(super) fn steps(self) -> i32 {
        self.x.abs() + self.y.abs()
    }

    pub(super) fn scaled(self, times: i32, over: i32) -> Self {
        Self { x: self.x * times / over, y: self.y * times / over }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A map's extent and symmetry. With no mirror symmetry, it repeats every third of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plane {
    pub(super) size: Size,
    pub(super) mirror: Option<Symmetry>,
}

impl Plane {
    pub(super) fn players(self) -> usize {
        self.mirror.map_or(3, |mirror| mirror.flips().len())
    }

    /// From the centre to the bottom right corner.
    pub(super) fn half(self) -> Point {
        Point {
            x: i32::from(self.size.width()) * CELL / 2,
            y: i32::from(self.size.height()) * CELL / 2,
        }
    }

    /// Half of the shorter side.
    pub(super) fn radius(self) -> i32 {
        self.half().x.min(self.half().y)
    }

    /// The point as one player has it.
    #[inline]
    pub(super) fn image(self, Point { x, y }: Point, player: usize) -> Point {
        let Some(mirror) = self.mirror else {
            let (cosine, sine) = [(4096, 0), (-2048, 3547), (-2048, -3547)][player];
            return Point { x: (x * cosine - y * sine) / 4096, y: (x * sine + y * cosine) / 4096 };
        };
        let [flip_x, flip_y] = mirror.flips()[player];
        Point { x: if flip_x { -x } else { x }, y: if flip_y { -y } else { y } }
    }

    /// The point as each player has it, the first player's being the point itself.
    pub(super) fn images(self, point: Point) -> impl Iterator<Item = Point> + Clone {
        (0..self.players()).map(move |player| self.image(point, player))
    }

    pub(super) fn holds(self, point: Point, margin: i32) -> bool {
        point.x.abs() + margin < self.half().x && point.y.abs() + margin < self.half().y
    }

    #[inline]
    pub(super) fn middle_of(self, cell: Cell) -> Point {
        Point { x: i32::from(cell.x) * CELL + CELL / 2, y: i32::from(cell.y) * CELL + CELL / 2 }
            - self.half()
    }

    /// The cell that holds a point, or the nearest on the map.
    pub(super) fn cell_of(self, point: Point) -> Cell {
        let Point { x, y } = point + self.half();
        let place = |along: i32, side: u16| (along / CELL).clamp(0, i32::from(side) - 1) as u16;
        Cell::new(place(x, self.size.width()), place(y, self.size.height()))
    }

    pub(super) fn snapped(self, point: Point) -> Point {
        self.middle_of(self.cell_of(point))
    }
}
