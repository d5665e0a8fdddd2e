//! The rules of the strategy preset. Each function returns the cells that break its rule.

mod resources;
mod starts;

use alloc::vec::Vec;

use map_model::{Cell, Rect, Size};

use crate::grid::{low_bits, ones};
use crate::{ProblemKind, Survey};

/// Passes each broken rule to `found`.
pub(crate) fn run(survey: &Survey, mut found: impl FnMut(ProblemKind, Vec<Cell>)) {
    let (rules, starts) = (survey.rules(), survey.map().starts());
    if !(rules.min_starts.into()..=rules.max_starts.into()).contains(&starts.len()) {
        found(
            ProblemKind::StartCount,
            starts.iter().skip(rules.max_starts.into()).copied().collect(),
        );
    }
    if_any(&mut found, starts::too_close(survey), || ProblemKind::StartsTooClose);
    if_any(&mut found, starts::disconnected(survey), || ProblemKind::StartsDisconnected);
    if survey.regions().walkable_cells() * 100
        < survey.map().size().area() * usize::from(rules.ground_percent)
    {
        found(ProblemKind::TooLittleGround, Vec::new());
    }
    if_any(&mut found, starts::unbuildable(survey), || ProblemKind::BaseUnbuildable);
    if_any(&mut found, starts::cramped(survey), || ProblemKind::BaseCramped);
    for (index, kind) in rules.resources.iter().enumerate() {
        if_any(&mut found, starts::lacking(survey, index), || {
            ProblemKind::NoResourceNearBase(kind.name.clone())
        });
    }
    for (index, kind) in rules.resources.iter().enumerate() {
        if_any(&mut found, resources::on_wrong_ground(survey, index), || {
            ProblemKind::wrong_ground(kind)
        });
    }
    if_any(&mut found, resources::overlapping(survey), || ProblemKind::ResourcesOverlap);
    if_any(&mut found, resources::under_base(survey), || ProblemKind::ResourceUnderBase);
    if_any(&mut found, resources::unreachable(survey), || ProblemKind::ResourceUnreachable);
    if_any(&mut found, resources::without_site(survey), || ProblemKind::ExpansionUnreachable);
}

fn if_any(
    found: &mut impl FnMut(ProblemKind, Vec<Cell>),
    cells: Vec<Cell>,
    kind: impl FnOnce() -> ProblemKind,
) {
    if !cells.is_empty() {
        found(kind(), cells);
    }
}

/// Adds the cells of `area` that are not buildable, and `owner` if any are off the map.
fn add_unbuildable(survey: &Survey, area: Rect, owner: Cell, cells: &mut Vec<Cell>) {
    let (left, wanted) = (area.xs().start, low_bits(area.xs().len()));
    for y in area.ys() {
        add_row(
            survey.map().size(),
            (left, y),
            wanted & !survey.buildable.window(left, y, area.xs().len()),
            owner,
            cells,
        );
    }
}

/// Adds the cells of a word that starts at (`x`, `y`), and `owner` in place of those off the map.
#[inline]
fn add_row(size: Size, (x, y): (i32, i32), word: u64, owner: Cell, cells: &mut Vec<Cell>) {
    if word != 0 {
        cells.extend(ones(word).map(|across| size.cell(x + across, y).unwrap_or(owner)));
    }
}
