use alloc::vec::Vec;

use map_model::{Cell, Rect};

use crate::grid::{DisjointSets, Nearby, disc_rows, ones};
use crate::{Resource, Survey};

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
    /// Of several it is the one with the least summed squared distance to the members (to the middles of their
    /// footprints), then the nearest to the map's centre, then the first in reading order.
    pub fn site(&self) -> Option<Cell> {
        self.site
    }
}

pub(crate) fn find(survey: &Survey) -> Vec<Expansion> {
    let rules = survey.rules();
    let loose: Vec<_> =
        survey.resources().iter().filter(|resource| resource.owner.is_none()).collect();
    let reach = disc_rows(rules.site_reach);
    let expansion = |Cluster { members, sums }| Expansion {
        site: best_site(survey, &members, sums, &reach),
        members,
    };
    let clusters = clusters(&loose, rules.cluster_step).into_iter();
    clusters
        .filter(|cluster| cluster.members.len() >= rules.expansion_members.into())
        .map(expansion)
        .collect()
}

struct Cluster {
    members: Vec<Cell>,
    /// Twice the x and twice the y of the middle of each member's footprint, summed.
    sums: [i64; 2],
}

/// Chains resources, given in reading order, by steps of at most `step`.
fn clusters(loose: &[&Resource], step: u16) -> Vec<Cluster> {
    let nearby = Nearby::new(loose.iter().map(|resource| resource.at));
    let mut sets = DisjointSets::new(loose.len());
    for index in (1..loose.len()).filter(|&index| loose[index - 1].at == loose[index].at) {
        sets.join(index as u32 - 1, index as u32);
    }
    for (index, spot) in nearby.spots().iter().enumerate() {
        for other in nearby.later_within(step, index) {
            sets.join(spot.first as u32, other.first as u32);
        }
    }
    let (numbers, count) = sets.into_numbers();
    let mut clusters: Vec<_> =
        (0..count).map(|_| Cluster { members: Vec::with_capacity(8), sums: [0; 2] }).collect();
    for (resource, number) in loose.iter().zip(numbers) {
        let cluster = &mut clusters[number as usize];
        cluster.members.push(resource.at);
        for (sum, span) in cluster.sums.iter_mut().zip([resource.area.xs(), resource.area.ys()]) {
            *sum += i64::from(span.start + span.end - 1);
        }
    }
    clusters
}

fn best_site(
    survey: &Survey,
    members: &[Cell],
    [sum_x, sum_y]: [i64; 2],
    reach: &[u64],
) -> Option<Cell> {
    let (rules, size, count) = (survey.rules(), survey.map().size(), members.len() as i64);
    let [mean_x, mean_y] = [sum_x, sum_y].map(|sum| (sum / (2 * count)) as i32);
    // The summed squared distance along one axis, less what is the same for every site.
    let spread = |place: i32, sum: i64| (count * i64::from(place) - sum) * i64::from(place);
    let off_centre = |place: i32, side: u16| (2 * place + 1 - i32::from(side)).pow(2);
    let least_spread_x = spread(mean_x, sum_x).min(spread(mean_x + 1, sum_x));

    let mut best = (i64::MAX, 0, None);
    // Members are taken in patches so small that a row of all their sites fits one word.
    let patch_bits = (64 - 2 * rules.site_reach - (rules.site_side - 1)).ilog2();
    let left = members.iter().map(|cell| cell.x).min()?;
    let patch_of =
        |cell: &Cell| ((cell.x - left) >> patch_bits, (cell.y - members[0].y) >> patch_bits);
    let mut sorted = members.to_vec();
    sorted.sort_by_key(patch_of);
    for members in sorted.chunk_by(|one, other| patch_of(one) == patch_of(other)) {
        let mut sites = Sites::near(survey, members, reach);
        let (corner, height) = (sites.corner, sites.in_reach.len());
        // Rows near the members' middle come first, so that most others can be passed over.
        let middle = (mean_y - corner.1).clamp(0, height as i32) as usize;
        for down in (middle..height).chain((0..middle).rev()) {
            let y = corner.1 + down as i32;
            if spread(y, sum_y) + least_spread_x > best.0 {
                continue;
            }
            for x in ones(sites.row(down)).map(|across| corner.0 + across) {
                let summed = spread(x, sum_x) + spread(y, sum_y);
                if summed > best.0 {
                    continue;
                }
                let site = Cell::new(x as u16, y as u16);
                let rank = (
                    summed,
                    off_centre(x, size.width()) + off_centre(y, size.height()),
                    Some(site),
                );
                if rank < best && survey.is_reachable(site) {
                    best = rank;
                }
            }
        }
    }
    best.2
}

/// The centres of free, buildable squares in reach of one patch of members, as rows of bits.
struct Sites<'s, 'a> {
    survey: &'s Survey<'a>,
    /// The coordinates of the first bit.
    corner: (i32, i32),
    width: usize,
    in_reach: Vec<u64>,
    /// For each row of a square, the cells that are free and buildable. Few rows are ever needed.
    strips: Vec<Option<u64>>,
}

impl<'s, 'a> Sites<'s, 'a> {
    fn near(survey: &'s Survey<'a>, members: &[Cell], reach: &[u64]) -> Self {
        let bounds =
            members.iter().fold(Rect::from(members[0]), |bounds, &cell| bounds.union(cell.into()));
        let centres = bounds.grown(survey.rules().site_reach);
        let mut in_reach = alloc::vec![0; centres.ys().len()];
        for member in members {
            let (across, down) =
                (i32::from(member.x) - bounds.xs().start, i32::from(member.y) - bounds.ys().start);
            in_reach[down as usize..]
                .iter_mut()
                .zip(reach)
                .for_each(|(row, disc)| *row |= disc << across);
        }
        let strips = alloc::vec![None; in_reach.len() + usize::from(survey.rules().site_side) - 1];
        Self {
            survey,
            corner: (centres.xs().start, centres.ys().start),
            width: centres.xs().len(),
            in_reach,
            strips,
        }
    }

    fn row(&mut self, down: usize) -> u64 {
        let (survey, side) = (self.survey, usize::from(self.survey.rules().site_side));
        let back = (side as i32 - 1) / 2;
        let (left, top) = (self.corner.0 - back, self.corner.1 - back + down as i32);
        let mut free = u64::MAX;
        for (y, strip) in (top..).zip(&mut self.strips[down..down + side]) {
            free &= *strip.get_or_insert_with(|| {
                survey.buildable.window(left, y, self.width + side - 1)
                    & !survey.covered.window(left, y)
            });
        }
        (1..side).fold(free, |bits, _| bits & bits >> 1) & self.in_reach[down]
    }
}
