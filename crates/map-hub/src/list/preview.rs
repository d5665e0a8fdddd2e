//! The picture of a map in the list, which only the server makes.

use std::ops::Range;

use map_model::{Cell, Map, Tile};

const SIDE: u32 = 64;
const FIRST: u32 = '0' as u32;
/// Past this many, a tile's character would not be one UTF-16 unit.
pub(super) const MOST_KINDS: u32 = 0xd800 - FIRST;

/// 64 rows of 64 characters as JSON. Each stands for the commonest tile of its part of the map.
pub(super) fn shrink(map: &Map) -> String {
    let size = map.size();
    let mut tiles = Vec::new();
    let mut character = |x, y| {
        tiles.clear();
        for y in part(y, size.height()) {
            tiles.extend(part(x, size.width()).map(|x| seen(map, Cell::new(x, y))));
        }
        tiles.sort_unstable();
        let commonest =
            tiles.chunk_by(Tile::eq).max_by_key(|run| run.len()).map_or(0, |run| run[0]);
        char::from_u32(FIRST + u32::from(commonest)).expect("the tile set was checked")
    };
    let rows: Vec<String> =
        (0..SIDE).map(|y| (0..SIDE).map(|x| character(x, y)).collect()).collect();
    serde_json::json!(rows).to_string()
}

fn part(place: u32, side: u16) -> Range<u16> {
    let [start, end] = [place, place + 1].map(|place| (place * u32::from(side) / SIDE) as u16);
    start..end.max(start + 1)
}

/// The first kind of a tile set is taken to be see-through.
fn seen(map: &Map, cell: Cell) -> Tile {
    let index = map.size().index_of(cell);
    map.layers().rev().map(|layer| layer[index]).find(|&tile| tile != 0).unwrap_or(0)
}
