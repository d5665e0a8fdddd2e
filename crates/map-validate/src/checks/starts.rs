use alloc::vec::Vec;

use map_model::Cell;

use super::{add_row, add_unbuildable};
use crate::Survey;
use crate::grid::disc_rows;

pub(super) fn too_close(survey: &Survey) -> Vec<Cell> {
    let least = survey.rules().start_distance;
    let is_crowded = |cell: Cell| {
        let mut others = survey.starts.within(least, cell).filter(|other| other.cell != cell);
        others.any(|other| other.cell.distance_squared(cell) < u64::from(least).pow(2))
    };
    let spots = survey.starts.spots().iter();
    spots
        .filter(|spot| spot.is_shared && least > 0 || is_crowded(spot.cell))
        .map(|spot| spot.cell)
        .collect()
}

pub(super) fn disconnected(survey: &Survey) -> Vec<Cell> {
    let starts = survey.map().starts();
    let mut regions: Vec<_> =
        starts.iter().filter_map(|&start| survey.regions().at(start)).collect();
    regions.sort_unstable();
    let groups = || regions.chunk_by(|one, other| one == other);
    let most = groups().map(<[_]>::len).max();
    let mut largest = groups().filter(|group| Some(group.len()) == most);
    let main = largest.next().filter(|_| largest.next().is_none()).map(|group| group[0]);
    starts
        .iter()
        .copied()
        .filter(|&start| main.is_none() || survey.regions().at(start) != main)
        .collect()
}

pub(super) fn unbuildable(survey: &Survey) -> Vec<Cell> {
    let (rules, mut cells) = (survey.rules(), Vec::new());
    for spot in survey.starts.spots() {
        add_unbuildable(
            survey,
            rules.site(spot.cell).grown(rules.site_border),
            spot.cell,
            &mut cells,
        );
    }
    cells
}

pub(super) fn cramped(survey: &Survey) -> Vec<Cell> {
    let (radius, mut cells) = (survey.rules().base_clearance, Vec::new());
    let disc = disc_rows(radius);
    for spot in survey.starts.spots() {
        let [left, top] =
            [spot.cell.x, spot.cell.y].map(|middle| i32::from(middle) - i32::from(radius));
        for (y, wanted) in (top..).zip(&disc) {
            add_row(
                survey.map().size(),
                (left, y),
                wanted & !survey.walkable.window(left, y),
                spot.cell,
                &mut cells,
            );
        }
    }
    cells
}

pub(super) fn lacking(survey: &Survey, kind: usize) -> Vec<Cell> {
    let starts = survey.map().starts();
    let mut missing = alloc::vec![survey.rules().resources[kind].needed_per_base; starts.len()];
    let of_kind = survey.resources().iter().filter(|resource| resource.kind == kind);
    for owner in of_kind.filter_map(|resource| resource.owner) {
        missing[owner] = missing[owner].saturating_sub(1);
    }
    starts
        .iter()
        .zip(missing)
        .filter(|&(_, missing)| missing > 0)
        .map(|(&start, _)| start)
        .collect()
}
