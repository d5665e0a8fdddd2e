use alloc::vec::Vec;

use map_model::{Cell, Rect};

use crate::Survey;
use crate::grid::{DisjointSets, Nearby, disc_rows, ones};

/// A cluster of resources that no start owns, large enough to build a base for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expansion {
    members: Vec<Cell>,
    site: Option<Cell>,
}

impl Expansion {
    /// The cells of its resources' markers, in reading order.
    pub fn members(&self) -> &[Cell] {
        &self.members
    }

    /// Where its base would stand: the centre of a buildable square, free of resources, in reach
    /// of a member, that a start can walk to.
    ///
    /// Of several it is the one with the least summed squared distance to the members, then the
    /// nearest to the map's centre, then the first in reading order.
    pub fn site(&self) -> Option<Cell> {
        self.site
    }
}

pub(crate) fn find(survey: &Survey) -> Vec<Expansion> {
    let rules = survey.rules();
    let unowned = survey.resources().iter().filter(|resource| resource.owner.is_none());
    let loose: Vec<_> = unowned.map(|resource| resource.at).collect();
    let reach = disc_rows(rules.site_reach);
    clusters(&loose, rules.cluster_step)
        .filter(|members| members.len() >= rules.expansion_members.into())
        .map(|members| Expansion { site: best_site(survey, &members, &reach), members })
        .collect()
}

/// Chains cells, given in reading order, by steps of at most `step`.
fn clusters(cells: &[Cell], step: u16) -> impl Iterator<Item = Vec<Cell>> + use<> {
    let nearby = Nearby::new(cells.iter().copied());
    let mut sets = DisjointSets::new(cells.len());
    for index in (1..cells.len()).filter(|&index| cells[index - 1] == cells[index]) {
        sets.join(index as u32 - 1, index as u32);
    }
    for (index, spot) in nearby.spots().iter().enumerate() {
        for other in nearby.later_within(step, index) {
            sets.join(spot.first as u32, other.first as u32);
        }
    }
    let (numbers, count) = sets.into_numbers();
    let mut clusters: Vec<_> = (0..count).map(|_| Vec::with_capacity(8)).collect();
    cells.iter().zip(numbers).for_each(|(&cell, number)| clusters[number as usize].push(cell));
    clusters.into_iter()
}

fn best_site(survey: &Survey, members: &[Cell], reach: &[u64]) -> Option<Cell> {
    let (rules, size) = (survey.rules(), survey.map().size());
    let count = members.len() as i64;
    let sum =
        |part: fn(&Cell) -> u16| members.iter().map(|cell| i64::from(part(cell))).sum::<i64>();
    let (sum_x, sum_y) = (sum(|cell| cell.x), sum(|cell| cell.y));
    // The summed squared distance along one axis, less what is the same for every site.
    let spread = |place: i32, sum: i64| (count * i64::from(place) - 2 * sum) * i64::from(place);
    let off_centre = |place: i32, side: u16| (2 * place + 1 - i32::from(side)).pow(2);
    let least_spread_x =
        [0, 1].map(|more| spread((sum_x / count) as i32 + more, sum_x)).into_iter().min()?;

    let mut best = (i64::MAX, 0, None);
    // Members are taken in patches so small that a row of all their sites fits one word.
    let patch = 64 - 2 * rules.site_reach - (rules.site_side - 1);
    let left = members.iter().map(|cell| cell.x).min()?;
    let patch_of = |cell: &Cell| ((cell.x - left) / patch, (cell.y - members[0].y) / patch);
    let mut sorted = members.to_vec();
    sorted.sort_by_key(patch_of);
    for members in sorted.chunk_by(|one, other| patch_of(one) == patch_of(other)) {
        let (corner, rows) = sites_near(survey, members, reach);
        // Rows near the members' middle come first, so that most others can be passed over.
        let middle = ((sum_y / count) as i32 - corner.1).clamp(0, rows.len() as i32) as usize;
        for down in (middle..rows.len()).chain((0..middle).rev()) {
            let y = corner.1 + down as i32;
            if spread(y, sum_y) + least_spread_x > best.0 {
                continue;
            }
            for x in ones(rows[down]).map(|across| corner.0 + across) {
                let site = Cell::new(x as u16, y as u16);
                let central = off_centre(x, size.width()) + off_centre(y, size.height());
                let rank = (spread(x, sum_x) + spread(y, sum_y), central, Some(site));
                if rank < best && survey.is_reachable(site) {
                    best = rank;
                }
            }
        }
    }
    best.2
}

/// The centres of free, buildable squares in reach of one patch of members, as rows of bits, and
/// the coordinates of the first bit.
fn sites_near(survey: &Survey, members: &[Cell], reach: &[u64]) -> ((i32, i32), Vec<u64>) {
    let rules = survey.rules();
    let bounds =
        members.iter().fold(Rect::from(members[0]), |bounds, &cell| bounds.union(cell.into()));
    let centres = bounds.grown(rules.site_reach);
    let (left, top) = (centres.xs().start, centres.ys().start);
    let (side, back) = (usize::from(rules.site_side), i32::from((rules.site_side - 1) / 2));

    let wide_enough = |y: i32| {
        let free = survey.buildable.window(left - back, y) & !survey.covered.window(left - back, y);
        (1..side).fold(free, |bits, _| bits & bits >> 1)
    };
    let strips: Vec<_> =
        (top - back..).take(centres.ys().len() + side - 1).map(wide_enough).collect();

    let mut rows = alloc::vec![0; centres.ys().len()];
    for member in members {
        let (across, down) =
            (i32::from(member.x) - bounds.xs().start, i32::from(member.y) - bounds.ys().start);
        rows[down as usize..].iter_mut().zip(reach).for_each(|(row, disc)| *row |= disc << across);
    }
    for (row, strips) in rows.iter_mut().zip(strips.windows(side)) {
        *row = strips.iter().fold(*row, |bits, strip| bits & strip);
    }
    ((left, top), rows)
}
