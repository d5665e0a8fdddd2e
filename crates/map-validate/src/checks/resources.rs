use alloc::vec::Vec;

use map_model::{Cell, Rect};

use super::add_unbuildable;
use crate::grid::BitGrid;
use crate::{Ground, Survey};

pub(super) fn on_wrong_ground(survey: &Survey, kind: usize) -> Vec<Cell> {
    let (map, mut cells) = (survey.map(), Vec::new());
    for resource in survey.resources().iter().filter(|resource| resource.kind == kind) {
        match survey.rules().resources[kind].ground {
            Ground::Buildable => add_unbuildable(survey, resource.area, resource.at, &mut cells),
            Ground::Tile(id) => {
                let lacks_tile = |&cell: &Cell| !map.kinds_at(cell).any(|kind| kind.id == id);
                resource
                    .area
                    .cells(map.size())
                    .filter(lacks_tile)
                    .for_each(|cell| cells.push(cell));
                if !resource.area.fits(map.size()) {
                    cells.push(resource.at);
                }
            }
        }
    }
    cells
}

/// Of two that overlap, one came late, and the other is the one that would in the opposite order.
pub(super) fn overlapping(survey: &Survey) -> Vec<Cell> {
    let mut cells: Vec<_> = survey.late_comers.iter().map(|resource| resource.at).collect();
    if !cells.is_empty() {
        let mut later = BitGrid::new(survey.map().size());
        for resource in survey.resources().iter().rev() {
            cells.extend(later.any_in(resource.area).then_some(resource.at));
            later.fill(resource.area, true);
        }
    }
    cells
}

pub(super) fn under_base(survey: &Survey) -> Vec<Cell> {
    let sites = survey.starts.spots().iter().map(|spot| survey.rules().site(spot.cell));
    let spoilt: Vec<Rect> = sites.filter(|&site| survey.covered.any_in(site)).collect();
    if spoilt.is_empty() {
        return Vec::new();
    }
    let mut grid = BitGrid::new(survey.map().size());
    spoilt.into_iter().for_each(|site| grid.fill(site, true));
    survey
        .resources()
        .iter()
        .filter(|resource| grid.any_in(resource.area))
        .map(|resource| resource.at)
        .collect()
}

pub(super) fn unreachable(survey: &Survey) -> Vec<Cell> {
    let resources = survey.resources().iter();
    let cut_off = resources.filter(|resource| {
        !survey.is_reachable(resource.at)
            && !survey.approaches(resource).any(|cell| survey.is_reachable(cell))
    });
    cut_off.map(|resource| resource.at).collect()
}

pub(super) fn without_site(survey: &Survey) -> Vec<Cell> {
    let siteless = survey.expansions().iter().filter(|expansion| expansion.site().is_none());
    siteless.flat_map(|expansion| expansion.members()).copied().collect()
}
