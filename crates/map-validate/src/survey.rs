use alloc::vec::Vec;

use map_model::{Cell, Map, Rect};

use crate::grid::{BitGrid, Nearby, Packer};
use crate::{Expansion, Regions, Report, Rules, Validator, expansion};

/// What follows from the positions on a map. It is computed and never stored, so that no map can
/// contradict itself.
#[derive(Debug)]
pub struct Survey<'a> {
    validator: &'a Validator,
    map: &'a Map,
    pub(crate) walkable: BitGrid,
    pub(crate) buildable: Packer<'a>,
    /// The cells that a resource covers.
    pub(crate) covered: BitGrid,
    pub(crate) starts: Nearby,
    regions: Regions,
    /// The regions that have a start, sorted.
    start_regions: Vec<usize>,
    resources: Vec<Resource>,
    /// The resources that cover a cell which an earlier one covers too.
    pub(crate) late_comers: Vec<Resource>,
    expansions: Vec<Expansion>,
}

/// A marker that the rules know as a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resource {
    /// Its place in [`Map::markers`].
    pub marker: usize,
    /// Its kind's place in [`Rules::resources`].
    pub kind: usize,
    /// Its marker's cell.
    pub at: Cell,
    /// The cells that it covers.
    pub area: Rect,
    /// The place in [`Map::starts`] of the nearest start in reach; of equally near ones, the first.
    pub owner: Option<usize>,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(validator: &'a Validator, map: &'a Map) -> Self {
        let rules = validator.rules();
        let starts = Nearby::new(map.starts().iter().copied());
        let resources = find_resources(map, rules, &starts);

        let mut walkable = Packer::new(map, |kind| kind.walkable).grid();
        let mut covered = BitGrid::new(map.size());
        let mut late_comers = Vec::new();
        for resource in &resources {
            if covered.any_in(resource.area) {
                late_comers.push(*resource);
            }
            covered.fill(resource.area, true);
            if rules.resources[resource.kind].blocking {
                walkable.fill(resource.area, false);
            }
        }

        let regions = Regions::of_grid(&walkable);
        let mut start_regions: Vec<_> =
            starts.spots().iter().filter_map(|spot| regions.at(spot.cell)).collect();
        start_regions.sort_unstable();
        start_regions.dedup();

        let buildable = Packer::new(map, |kind| kind.buildable);
        let expansions = Vec::new();
        let mut survey = Self {
            validator,
            map,
            walkable,
            buildable,
            covered,
            starts,
            regions,
            start_regions,
            resources,
            late_comers,
            expansions,
        };
        survey.expansions = expansion::find(&survey);
        survey
    }

    /// The map that was surveyed.
    pub fn map(&self) -> &'a Map {
        self.map
    }

    /// The rules that it was surveyed by.
    pub fn rules(&self) -> &'a Rules {
        self.validator.rules()
    }

    /// Every problem of the map.
    pub fn report(&self) -> Report {
        self.validator.report(self)
    }

    /// The walkable regions, without the cells of resources that block.
    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// The resources, in the order of their markers.
    pub fn resources(&self) -> &[Resource] {
        &self.resources
    }

    /// The expansions, in the reading order of their first members.
    pub fn expansions(&self) -> &[Expansion] {
        &self.expansions
    }

    /// Whether some start can walk to `cell`.
    #[inline]
    pub fn is_reachable(&self, cell: Cell) -> bool {
        self.regions
            .at(cell)
            .is_some_and(|region| self.start_regions.binary_search(&region).is_ok())
    }

    /// The cells from which a resource is worked: its own, or those beside it if it blocks.
    pub(crate) fn approaches(&self, resource: &Resource) -> impl Iterator<Item = Cell> {
        let (blocking, area) = (self.rules().resources[resource.kind].blocking, resource.area);
        let beside = move |cell: &Cell| {
            area.xs().contains(&cell.x.into()) != area.ys().contains(&cell.y.into())
        };
        let ring = blocking.then(|| area.grown(1).cells(self.map.size()).filter(beside));
        (!blocking).then_some(resource.at).into_iter().chain(ring.into_iter().flatten())
    }
}

fn find_resources(map: &Map, rules: &Rules, starts: &Nearby) -> Vec<Resource> {
    let mut resources = Vec::with_capacity(map.markers().len());
    for (index, marker) in map.markers().iter().enumerate() {
        let Some(kind) = rules.resource_kind(marker) else { continue };
        let at = marker.at();
        let nearest = starts
            .within(rules.ownership_reach, at)
            .map(|spot| (spot.cell.distance_squared(at), spot.first))
            .min();
        let area = rules.resources[kind].covers(at);
        resources.push(Resource {
            marker: index,
            kind,
            at,
            area,
            owner: nearest.map(|(_, start)| start),
        });
    }
    resources
}
