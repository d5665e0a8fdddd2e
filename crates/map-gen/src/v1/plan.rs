//! Where the starts, the expansions and the river's bed lie. No terrain knob moves them.

use alloc::vec::Vec;

use map_model::{Cell, Size, Symmetry};
use seed_stream::{Seed, Stream};

use super::plane::{CELL, Plane, Point, TURN};
use super::rivers::{self, Reach};

/// Open ground around a start, and around an expansion.
pub(super) const BASE_CLEARING: i32 = 14 * CELL;
pub(super) const EXPANSION_CLEARING: i32 = 11 * CELL;

/// Keeps one site's resources from joining another's cluster, or belonging to a start.
const SITE_SPACING: i32 = 25 * CELL;

/// A place for a base.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Site {
    pub(super) cell: Cell,
    /// Which way its resources lie.
    pub(super) flips: [bool; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(super) seed: Seed,
    pub(super) plane: Plane,
    pub(super) starts: Vec<Site>,
    /// One for each player in turn. The first round is each start's nearest.
    pub(super) expansions: Vec<Site>,
    pub(super) rivers: Vec<Reach>,
}

impl Plan {
    /// A plan with `rounds` expansions for each player, or as many as there is room for.
    pub(crate) fn new(seed: u64, size: Size, mirror: Option<Symmetry>, rounds: u8) -> Self {
        let (seed, plane) = (Seed::from_u64(seed), Plane { size, mirror });
        let (bearing, start) = first_start(plane, &mut seed.stream("start", 0));
        let mut plan =
            Self { seed, plane, starts: Vec::new(), expansions: Vec::new(), rivers: Vec::new() };
        plan.starts = plan.round(start, |_, at| at);

        let walk = (plane.radius() / 3).clamp(36 * CELL, 64 * CELL) / CELL * CELL;
        let nearest = plan.nearest_expansions(walk);
        let homes: Vec<_> = plan
            .starts
            .iter()
            .chain(nearest.iter().flatten())
            .map(|&site| plan.middle(site))
            .collect();
        plan.rivers = rivers::plan(plane, bearing, &homes, &seed);
        if let Some(nearest) = nearest.filter(|_| rounds > 0) {
            plan.expansions = nearest;
            plan.add_far_expansions(walk + 8 * CELL, rounds);
        }
        plan
    }

    pub(crate) fn expansions(&self) -> usize {
        self.expansions.len()
    }

    pub(super) fn middle(&self, site: Site) -> Point {
        self.plane.middle_of(site.cell)
    }

    /// A site at each image of `point`, with its resources on the side that `back` gives for that
    /// player and image.
    fn round(&self, point: Point, back: impl Fn(usize, Point) -> Point) -> Vec<Site> {
        self.plane
            .images(point)
            .enumerate()
            .map(|(player, at)| self.site(player, at, back(player, at)))
            .collect()
    }

    fn site(&self, player: usize, at: Point, back: Point) -> Site {
        // Where `back` is level or upright, mirror images must still choose opposite sides.
        let tie = self.plane.image(Point { x: 1, y: 1 }, player);
        Site {
            cell: self.plane.cell_of(at),
            flips: [2 * back.x + tie.x < 0, 2 * back.y + tie.y < 0],
        }
    }

    /// One expansion for each start, at exactly `walk` steps over open ground.
    fn nearest_expansions(&self, walk: i32) -> Option<Vec<Site>> {
        let mut random = self.seed.stream("nearest", 0);
        let candidates = (0..96).map(|_| {
            let heading = Point::polar(random.between(0, TURN), 64 * CELL);
            let place = |(player, heading): (usize, Point)| {
                // A third of a turn changes the length of a walk, so each is measured anew.
                let x = heading.x * (walk / CELL) / heading.steps() * CELL;
                let offset = Point { x, y: (walk - x.abs()) * if heading.y < 0 { -1 } else { 1 } };
                let at = self.middle(self.starts[player]) + offset;
                (self.plane.holds(at, EXPANSION_CLEARING)
                    && offset.x.abs().min(offset.y.abs()) >= 3 * CELL)
                    .then(|| self.site(player, at, offset))
            };
            self.plane.images(heading).enumerate().map(place).collect::<Option<Vec<_>>>()
        });
        let is_clear = |sites: &Vec<Site>| {
            let is_own = |(player, &site): (usize, &Site)| {
                let mut rivals =
                    self.starts.iter().enumerate().filter(|&(other, _)| other != player);
                rivals.all(|(_, &start)| {
                    (self.middle(start) - self.middle(site)).steps() >= walk + 8 * CELL
                })
            };
            self.room_for(sites) >= SITE_SPACING && sites.iter().enumerate().all(is_own)
        };
        // Of the first few that fit, the one that lies least towards the rivals and the river.
        candidates
            .flatten()
            .filter(is_clear)
            .take(2)
            .max_by_key(|sites| self.middle(sites[0]).length_squared())
    }

    /// Each round takes the roomiest of many random places.
    fn add_far_expansions(&mut self, least_walk: i32, rounds: u8) {
        let mut random = self.seed.stream("far", 0);
        let (half, plane) = (self.plane.half(), self.plane);
        let bed: Vec<_> =
            self.rivers.iter().flat_map(|reach| reach.course.iter().step_by(5)).copied().collect();
        for _ in 1..rounds {
            let candidates = (0..600).map(|_| {
                plane.snapped(Point {
                    x: random.between(-half.x, half.x),
                    y: random.between(-half.y, half.y),
                })
            });
            let is_allowed = |&point: &Point| {
                let is_far = |image: Point| {
                    self.starts.iter().all(|&start| {
                        (self.middle(start) - plane.snapped(image)).steps() >= least_walk
                    })
                };
                plane
                    .images(point)
                    .all(|image| plane.holds(image, EXPANSION_CLEARING + 2 * CELL) && is_far(image))
            };
            let rated = candidates.filter(is_allowed).filter_map(|point| {
                let sites = self.round(point, |_, at| at);
                let room = Some(self.room_for(&sites)).filter(|&room| room >= SITE_SPACING)?;
                let to_water = plane
                    .images(point)
                    .flat_map(|image| bed.iter().map(move |&bed| (bed - image).length_squared()))
                    .min();
                let to_edge = (half.x - point.x.abs()).min(half.y - point.y.abs());
                let dryness = to_water.unwrap_or(i32::MAX).isqrt().min(20 * CELL);
                Some((room.min(to_edge * 3) + 5 * dryness, sites))
            });
            let Some((_, sites)) = rated.take(24).max_by_key(|&(rating, _)| rating) else { return };
            self.expansions.extend(sites);
        }
    }

    /// The least distance from one of `sites` to another, or to a site of the plan.
    fn room_for(&self, sites: &[Site]) -> i32 {
        let gaps = sites.iter().enumerate().flat_map(|(index, site)| {
            let others = self.starts.iter().chain(&self.expansions).chain(&sites[..index]);
            others.map(|other| other.cell.distance_squared(site.cell))
        });
        (gaps.min().unwrap_or(0) as i32 * CELL * CELL).isqrt()
    }
}

/// The first player's start, and its bearing from the centre.
fn first_start(plane: Plane, random: &mut Stream) -> (i32, Point) {
    let diagonal = 5 * TURN / 8;
    let bearing = match plane.mirror {
        None => random.between(0, TURN),
        Some(Symmetry::Point) => {
            diagonal + random.between(-70, 70) + random.between(0, 1) * TURN / 4
        }
        Some(Symmetry::LeftRight) => diagonal - random.between(0, 50),
        Some(Symmetry::UpDown) => diagonal + random.between(0, 50),
        _ => diagonal + random.between(-30, 30),
    };
    let inset = BASE_CLEARING + plane.radius() * random.between(8, 14) / 100;
    let point = if plane.mirror.is_some() {
        // Out to the rectangle that keeps `inset` from every edge.
        let Point { x, y } = Point::polar(bearing, 1024);
        let longer = x.abs().max(y.abs());
        Point { x: x * (plane.half().x - inset) / longer, y: y * (plane.half().y - inset) / longer }
    } else {
        Point::polar(bearing, plane.radius() - inset)
    };
    (bearing, plane.snapped(point))
}
