//! The rules written as plainly as possible, to hold the fast validator to. The fuzzer uses it too.

#![allow(dead_code, reason = "each test file uses a part of this module")]

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use map_model::{Cell, Map, Marker, Size};
use map_validate::{Ground, ResourceKind, Rules, Validator};

type Point = (i32, i32);

/// The steps from `start` to each cell, over the cells that `open` allows.
pub(crate) fn flood(size: Size, start: Cell, open: impl Fn(Cell) -> bool) -> BTreeMap<Cell, u32> {
    let mut steps = BTreeMap::new();
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, count)) = queue.pop_front() {
        if open(cell) && !steps.contains_key(&cell) {
            steps.insert(cell, count);
            queue.extend(size.neighbours(cell).map(|next| (next, count + 1)));
        }
    }
    steps
}

fn square(centre: Cell, [width, height]: [u16; 2]) -> Vec<Point> {
    let span = |middle: u16, side: u16| {
        (i32::from(middle) - i32::from((side - 1) / 2)..).take(side.into())
    };
    span(centre.y, height).flat_map(|y| span(centre.x, width).map(move |x| (x, y))).collect()
}

pub(crate) struct Naive<'a> {
    map: &'a Map,
    rules: &'a Rules,
    resources: Vec<(Cell, &'a ResourceKind)>,
    blocked: BTreeSet<Cell>,
    covered: BTreeSet<Cell>,
    walks: Vec<BTreeMap<Cell, u32>>,
}

impl<'a> Naive<'a> {
    pub(crate) fn new(map: &'a Map, rules: &'a Rules) -> Self {
        let resource = |marker: &Marker| {
            Some((marker.at(), rules.resources.iter().find(|kind| kind.name == marker.kind())?))
        };
        let resources: Vec<_> = map.markers().iter().filter_map(resource).collect();
        let cover = |only_blocking: bool| {
            let chosen = resources.iter().filter(|(_, kind)| kind.blocking || !only_blocking);
            chosen
                .flat_map(|(at, kind)| square(*at, kind.footprint))
                .filter_map(|(x, y)| map.size().cell(x, y))
                .collect()
        };
        let mut naive = Self {
            map,
            rules,
            blocked: cover(true),
            covered: cover(false),
            resources,
            walks: Vec::new(),
        };
        naive.walks = map
            .starts()
            .iter()
            .map(|&start| flood(map.size(), start, |cell| naive.is_walkable(cell)))
            .collect();
        naive
    }

    pub(crate) fn is_walkable(&self, cell: Cell) -> bool {
        self.map.is_walkable(cell) && !self.blocked.contains(&cell)
    }

    fn is_reachable(&self, cell: Cell) -> bool {
        self.walks.iter().any(|walk| walk.contains_key(&cell))
    }

    fn owner(&self, at: Cell) -> Option<usize> {
        let starts = self.map.starts();
        let near = (0..starts.len())
            .filter(|&start| starts[start].is_within(self.rules.ownership_reach, at));
        near.min_by_key(|&start| starts[start].distance_squared(at))
    }

    pub(crate) fn expansions(&self) -> Vec<(Vec<Cell>, Option<Cell>)> {
        let mut loose: Vec<_> = self
            .resources
            .iter()
            .map(|&(at, _)| at)
            .filter(|&at| self.owner(at).is_none())
            .collect();
        let mut expansions = Vec::new();
        while !loose.is_empty() {
            let mut members = vec![loose.remove(0)];
            while let Some(next) = loose.iter().position(|&cell| {
                members.iter().any(|member| member.is_within(self.rules.cluster_step, cell))
            }) {
                members.push(loose.remove(next));
            }
            members.sort();
            if members.len() >= self.rules.expansion_members.into() {
                expansions.push((members.clone(), self.site(&members)));
            }
        }
        expansions
    }

    fn site(&self, members: &[Cell]) -> Option<Cell> {
        let size = self.map.size();
        let is_free = |(x, y)| {
            size.cell(x, y)
                .is_some_and(|cell| self.map.is_buildable(cell) && !self.covered.contains(&cell))
        };
        let doubled_centre = Cell::new(size.width() - 1, size.height() - 1);
        size.cells()
            .filter(|&cell| {
                members.iter().any(|member| member.is_within(self.rules.site_reach, cell))
            })
            .filter(|&cell| {
                self.is_reachable(cell)
                    && square(cell, [self.rules.site_side; 2]).into_iter().all(is_free)
            })
            .min_by_key(|&cell| {
                let doubled = Cell::new(2 * cell.x, 2 * cell.y);
                let middles = self.resources.iter().filter(|(at, _)| members.contains(at)).map(
                    |(at, kind)| {
                        Cell::new(
                            2 * at.x + 1 - kind.footprint[0] % 2,
                            2 * at.y + 1 - kind.footprint[1] % 2,
                        )
                    },
                );
                (
                    middles.map(|middle| middle.distance_squared(doubled)).sum::<u64>(),
                    doubled.distance_squared(doubled_centre),
                )
            })
    }

    /// The points that fail `good`, with `owner` standing for those off the map.
    fn failing(&self, owner: Cell, points: Vec<Point>, good: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let failure = |(x, y)| {
            self.map.size().cell(x, y).map_or(Some(owner), |cell| (!good(cell)).then_some(cell))
        };
        points.into_iter().filter_map(failure).collect()
    }

    pub(crate) fn problems(&self) -> BTreeMap<String, BTreeSet<Cell>> {
        let (rules, starts, size) = (self.rules, self.map.starts(), self.map.size());
        let mut problems = BTreeMap::<_, BTreeSet<_>>::new();
        if starts.len() < rules.min_starts.into() || starts.len() > rules.max_starts.into() {
            problems.insert(
                "start_count".into(),
                starts.iter().skip(rules.max_starts.into()).copied().collect(),
            );
        }
        if size.cells().filter(|&cell| self.is_walkable(cell)).count() * 100
            < size.area() * usize::from(rules.ground_percent)
        {
            problems.insert("too_little_ground".into(), BTreeSet::new());
        }
        let mut raise = |name: &str, cells: Vec<Cell>| {
            if !cells.is_empty() {
                problems.entry(name.to_owned()).or_default().extend(cells);
            }
        };
        (0..starts.len()).for_each(|index| self.check_start(index, &mut raise));
        (0..self.resources.len()).for_each(|index| self.check_resource(index, &mut raise));
        for (members, _) in self.expansions().into_iter().filter(|(_, site)| site.is_none()) {
            raise("expansion_unreachable", members);
        }
        problems
    }

    fn check_start(&self, index: usize, raise: &mut impl FnMut(&str, Vec<Cell>)) {
        let (rules, starts) = (self.rules, self.map.starts());
        let start = starts[index];
        let when = |broken: bool| Vec::from_iter(broken.then_some(start));
        let is_close = |other: usize| {
            other != index
                && starts[other].distance_squared(start) < u64::from(rules.start_distance).pow(2)
        };
        raise("starts_too_close", when((0..starts.len()).any(is_close)));

        let company = |index: usize| {
            starts.iter().filter(|start| self.walks[index].contains_key(start)).count()
        };
        let outnumbers = |other: usize| {
            self.walks[index].contains_key(&starts[other]) || company(other) < company(index)
        };
        raise("starts_disconnected", when(!(0..starts.len()).all(outnumbers)));

        let bordered = square(start, [rules.site_side + 2 * rules.site_border; 2]);
        raise(
            "base_unbuildable",
            self.failing(start, bordered, |cell| self.map.is_buildable(cell)),
        );
        let mut disc = square(start, [2 * rules.base_clearance + 1; 2]);
        disc.retain(|(x, y)| {
            (x - i32::from(start.x)).pow(2) + (y - i32::from(start.y)).pow(2)
                <= i32::from(rules.base_clearance).pow(2)
        });
        raise("base_cramped", self.failing(start, disc, |cell| self.is_walkable(cell)));

        for kind in &rules.resources {
            let owned = self
                .resources
                .iter()
                .filter(|&&(at, other)| other == kind && self.owner(at) == Some(index));
            raise(
                &format!("no_{}_near_base", kind.name),
                when(owned.count() < kind.needed_per_base.into()),
            );
        }
    }

    fn check_resource(&self, index: usize, raise: &mut impl FnMut(&str, Vec<Cell>)) {
        let (size, (at, kind)) = (self.map.size(), self.resources[index]);
        let when = |broken: bool| Vec::from_iter(broken.then_some(at));
        let area = square(at, kind.footprint);
        if let Ground::Tile(id) = kind.ground {
            let has_tile = |cell| self.map.kinds_at(cell).any(|kind| kind.id == id);
            raise(&format!("{}_off_tile", kind.name), self.failing(at, area.clone(), has_tile));
        } else {
            raise(
                &format!("{}_unbuildable", kind.name),
                self.failing(at, area.clone(), |cell| self.map.is_buildable(cell)),
            );
        }
        let meets = |other: Vec<Point>| {
            other.iter().any(|&(x, y)| size.cell(x, y).is_some() && area.contains(&(x, y)))
        };
        let mut others = self.resources.iter().enumerate().filter(|&(other, _)| other != index);
        raise(
            "resources_overlap",
            when(others.any(|(_, (at, kind))| meets(square(*at, kind.footprint)))),
        );
        let mut sites =
            self.map.starts().iter().map(|&start| square(start, [self.rules.site_side; 2]));
        raise("resource_under_base", when(sites.any(meets)));

        let mut beside = area
            .iter()
            .filter_map(|&(x, y)| size.cell(x, y))
            .flat_map(|cell| size.neighbours(cell));
        let is_worked = if kind.blocking {
            beside.any(|cell| self.is_reachable(cell))
        } else {
            self.is_reachable(at)
        };
        raise("resource_unreachable", when(!is_worked));
    }
}

/// Panics unless the validator finds what the naive one does.
pub(crate) fn assert_agreement(map: &Map, rules: &Rules) {
    let (validator, naive) = (Validator::new(rules.clone()).unwrap(), Naive::new(map, rules));
    let survey = validator.survey(map);
    let expansions: Vec<_> =
        survey.expansions().iter().map(|found| (found.members().to_vec(), found.site())).collect();
    assert_eq!(expansions, naive.expansions());
    let report = survey.report();
    let found = report
        .problems()
        .iter()
        .map(|problem| (problem.kind().to_string(), problem.cells().iter().copied().collect()));
    assert_eq!(found.collect::<BTreeMap<_, _>>(), naive.problems());
}
