//! A meandering river between the players, and its branches.

use alloc::vec;
use alloc::vec::Vec;

use map_model::Symmetry;
use seed_stream::{Seed, Stream};

use super::canvas::{Canvas, Part, line};
use super::plane::{CELL, Plane, Point, TURN, sine};

/// The distance between two points of a course.
const STRIDE: i32 = 3 * CELL / 2;
/// Strides between fords.
const FORD_SPACING: usize = 64;
/// For each branch, the setting of the knob past which it grows, and between which hundredths of
/// the main river it may leave.
const BRANCHES: [(u8, [usize; 2]); 3] = [(20, [40, 58]), (50, [12, 30]), (72, [68, 86])];

/// A stretch of water, for the first player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reach {
    pub(super) course: Vec<Point>,
    /// The setting of the knob at which it appears; 0 for the main river.
    from: u8,
    /// Shifts where it is wide and where it has fords.
    phase: usize,
}

impl Reach {
    /// The part that holds water at a setting of the knob.
    pub(super) fn wet(&self, knob: u8) -> &[Point] {
        let grown = match knob.saturating_sub(self.from) {
            0 => 0,
            past if self.from > 0 => usize::from(past.min(25)) + 15,
            _ => 40,
        };
        &self.course[..self.course.len() * grown / 40]
    }
}

/// `bearing` is the first start's. Water keeps away from `homes`.
pub(super) fn plan(plane: Plane, bearing: i32, homes: &[Point], seed: &Seed) -> Vec<Reach> {
    let random = &mut seed.stream("river", 0);
    let half = plane.half();
    let aside = random.between(5, 30);
    let (source, heading) = match plane.mirror {
        None => (Point::default(), bearing + TURN / 6),
        Some(Symmetry::Point) => (Point::default(), bearing + TURN / 4 + random.between(-60, 60)),
        Some(Symmetry::LeftRight) => {
            (Point { x: 0, y: half.y * (5 - aside) / 100 }, random.between(20, 110))
        }
        Some(Symmetry::UpDown) => {
            (Point { x: half.x * (5 - aside) / 100, y: 0 }, TURN / 4 - random.between(20, 110))
        }
        _ => (Point { x: 0, y: half.y * (35 + aside) / 100 }, -random.between(50, 110)),
    };
    let is_ring = plane.mirror == Some(Symmetry::FourWay);
    let goes_on = |point: Point| {
        plane.images(point).any(|image| plane.holds(image, -8 * CELL)) && !(is_ring && point.y < 0)
    };
    // A river that crosses a mirror's axis must do so squarely, or it would have a kink there.
    let outset = match plane.mirror {
        Some(Symmetry::UpDown) => TURN / 4,
        Some(Symmetry::LeftRight | Symmetry::FourWay) => 0,
        _ => heading,
    };
    let main: Vec<_> = meander(plane, source, [outset, heading], 150, random)
        .take(2000)
        .take_while(|&point| goes_on(point))
        .collect();

    let mut reaches = vec![Reach { course: main, from: 0, phase: random.below(1000) as usize }];
    for (index, (from, stretch)) in BRANCHES.into_iter().enumerate() {
        let water: Vec<_> = reaches
            .iter()
            .flat_map(|reach| reach.course.iter().step_by(4))
            .flat_map(|&point| plane.images(point))
            .collect();
        let random = &mut seed.stream("branch", index as u64);
        let [first, last] = stretch.map(|hundredths| reaches[0].course.len() * hundredths / 100);
        let attempts = (0..10).map(|_| {
            branch(plane, &reaches[0].course[first..=last], heading, [homes, &water], random)
        });
        if let Some(course) = attempts.max_by_key(Vec::len).filter(|course| course.len() >= 20) {
            reaches.push(Reach { course, from, phase: random.below(1000) as usize });
        }
    }
    reaches
}

/// Leaves the main river, and runs until it nears a home, other water or its own image.
fn branch(
    plane: Plane,
    main: &[Point],
    heading: i32,
    [homes, water]: [&[Point]; 2],
    random: &mut Stream,
) -> Vec<Point> {
    let mouth = main[random.below(main.len() as u32) as usize];
    let heading = heading + random.between(170, 300) * if random.chance(1, 2) { 1 } else { -1 };

    let length = plane.radius() * random.between(50, 85) / 100 / STRIDE;
    let is_free = |&(index, point): &(usize, Point)| {
        let keeps = |distance: i32| {
            move |other: &Point| (*other - point).length_squared() >= distance * distance
        };
        let gap = (index as i32 * STRIDE * 3 / 4 - 2 * CELL).clamp(0, 22 * CELL);
        plane.holds(point, 4 * CELL)
            && homes.iter().all(keeps(26 * CELL))
            && water.iter().all(keeps(gap))
            && plane.images(point).skip(1).all(|image| keeps(gap)(&image))
    };
    meander(plane, mouth, [heading; 2], 120, random)
        .take(length as usize)
        .enumerate()
        .take_while(is_free)
        .map(|(_, point)| point)
        .collect()
}

/// A course whose direction swings from side to side, as a real river's does. It sets out in
/// one direction and settles into another.
fn meander(
    plane: Plane,
    source: Point,
    [outset, heading]: [i32; 2],
    swing: i32,
    random: &mut Stream,
) -> impl Iterator<Item = Point> + use<> {
    let wavelength = (plane.radius() / 2).clamp(40 * CELL, 110 * CELL);
    let pace = TURN * STRIDE * random.between(80, 120) / 100 / wavelength;
    let [slow, quick] = [(); 2].map(|()| random.between(0, TURN));
    // Kept at 16 times the precision, so that rounding does not bend the course.
    (0..).scan(source.scaled(16, 1), move |place, step: i32| {
        let here = place.scaled(1, 16);
        let bend = sine(quick + step * pace, swing) + sine(slow + step * pace * 3 / 8, swing / 2);
        *place = *place
            + Point::polar(outset + (heading + bend - outset) * step.min(16) / 16, STRIDE * 16);
        Some(here)
    })
}

pub(super) fn draw(canvas: &mut Canvas, reaches: &[Reach], knob: u8) {
    let scale = canvas.plane.radius().clamp(80 * CELL, 200 * CELL);
    let width = CELL * 3 / 2 + i32::from(knob) * scale / 4000;
    for reach in reaches {
        let wet = reach.wet(knob);
        for (index, &point) in wet.iter().enumerate() {
            let swell = width + sine((index + reach.phase) as i32 * 23, width / 4);
            let radius = if reach.from == 0 {
                swell
            } else {
                (swell * (70 - 30 * index as i32 / wet.len() as i32) / 100).max(CELL * 3 / 2)
            };
            // A branch that is nearly full grown springs from a lake.
            let left = (reach.course.len() - index) as i32;
            let lake = if reach.from > 0 && left < 12 {
                sine(left * TURN / 24, width * (2 + reach.phase as i32 % 5) / 4)
            } else {
                0
            };
            canvas.disc(point, radius + lake, |_, _| Part::River);
        }
    }
    let main = &reaches[0].course;
    for index in (10 + reaches[0].phase % 14..main.len().saturating_sub(12)).step_by(FORD_SPACING) {
        let flow = main[index + 2] - main[index - 2];
        let across = Point { x: -flow.y, y: flow.x }.scaled(width * 3 / 2, flow.length().max(1));
        for point in line(main[index] - across, main[index] + across) {
            canvas.disc(
                point,
                3 * CELL,
                |part, ground| if part == Part::River { ground } else { part },
            );
        }
    }
}
