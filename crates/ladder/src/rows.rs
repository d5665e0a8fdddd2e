//! Version 1 of the rung generator. The order of its draws never changes.

use alloc::vec::Vec;
use core::iter::successors;

use seed_stream::Stream;

use crate::{Classic, Rung};

/// A gap that has missed this many turns gets a rung, so that no stretch of the ladder is bare.
/// A ladder with fewer gaps than this may miss only one turn for each gap.
const MOST_MISSED_TURNS: usize = 3;

/// The gaps that have a rung, as bits, no two of them neighbours.
pub(crate) type Row = u64;

/// The rows that a fair ladder aims for: enough for any order, with room to wander.
pub(crate) fn planned_rows(players: usize) -> usize {
    players + players / 4 + 10
}

/// Rows that take the path from each rail to its entry in `ends`, whatever `draws` gives.
///
/// Even and odd gaps take turns. At first a rung is nearly a coin toss; as the rows run out, the
/// toss leans ever more towards putting the two paths in order. Past the planned rows it is an
/// odd-even sort, which ends within one row for each rail.
pub(crate) fn weave(mut ends: Vec<usize>, draws: &mut Stream) -> Vec<Row> {
    let planned = planned_rows(ends.len());
    let mut missed = alloc::vec![0; ends.len() - 1];
    let most_missed = MOST_MISSED_TURNS.min(missed.len());
    let mut rows = Vec::with_capacity(planned + 8);
    while rows.len() < planned || !ends.is_sorted() {
        let rows_left = planned.saturating_sub(rows.len()) as i32;
        let mut row = 0;
        for gap in (rows.len() % 2..missed.len()).step_by(2) {
            let disorder = ends[gap] as i32 - ends[gap + 1] as i32;
            let has_rung = if rows_left == 0 {
                disorder > 0
            } else {
                let toss = draws.below(2 * rows_left as u32) as i32;
                toss < rows_left + 2 * disorder || missed[gap] == most_missed
            };
            missed[gap] = if has_rung { 0 } else { missed[gap] + 1 };
            if has_rung {
                ends.swap(gap, gap + 1);
                row |= 1 << gap;
            }
        }
        rows.push(row);
    }
    rows
}

pub(crate) fn customary(players: usize, classic: Classic, draws: &mut Stream) -> Vec<Row> {
    let add = |draws: &mut Stream, row: Row, gap: usize| {
        let is_free = (row << 1) & (1 << gap) == 0;
        row | Row::from(is_free && draws.chance(classic.rung_percent.into(), 100)) << gap
    };
    (0..classic.rows).map(|_| (0..players - 1).fold(0, |row, gap| add(draws, row, gap))).collect()
}

/// Gives each row a strip of the height, and each end of a rung a place within its strip. Strips
/// do not meet and a row's rungs share no rail, so no rungs can cross or touch.
pub(crate) fn place(rows: &[Row], players: usize, draws: &mut Stream) -> Vec<Rung> {
    // Fuller rows get taller strips, which evens out the density from top to bottom.
    let weight = |row: Row| if row == 0 { 0 } else { row.count_ones() + players as u32 / 8 + 2 };
    let total: u32 = rows.iter().copied().map(weight).sum();
    let (top, bottom) = Rung::GENERATED.into_inner();
    let height_at = |above: u32| (u32::from(top) + u32::from(bottom - top) * above / total) as i32;

    let mut rungs = Vec::with_capacity(total as usize);
    let mut above = 0;
    for &row in rows.iter().filter(|&&row| row != 0) {
        let (from, to) = (height_at(above), height_at(above + weight(row)));
        let margin = (to - from) / 6 + 1;
        let mut end = || draws.between(from + margin, to - margin) as u16;
        rungs.extend(gaps(row).map(|left| Rung { left, left_y: end(), right_y: end() }));
        above += weight(row);
    }
    rungs
}

fn gaps(row: Row) -> impl Iterator<Item = u8> {
    let without_lowest = |&rest: &Row| Some(rest & (rest - 1)).filter(|&rest| rest != 0);
    successors(Some(row), without_lowest).map(|rest| rest.trailing_zeros() as u8)
}
