//! Small maps of every kind, from a fuzzer's bytes.

use arbitrary::{Result, Unstructured};
use map_model::{Cell, Map, Marker, Rect, Size, Tile, TileKind, TileSet};

pub fn size(input: &mut Unstructured) -> Result<Size> {
    Ok(Size::new(input.int_in_range(1..=70u8)?, input.int_in_range(1..=20)?).unwrap())
}

fn cell(input: &mut Unstructured, size: Size) -> Result<Cell> {
    Ok(size.cell_at(input.choose_index(size.area())?))
}

pub fn tile_set(input: &mut Unstructured) -> Result<TileSet> {
    let (count, first, step): (u32, u32, u32) =
        (*input.choose(&[1, 2, 3, 7, 300])?, input.arbitrary()?, input.arbitrary()?);
    let flags: u64 = input.arbitrary()?;
    let kind = |n: u32| {
        let flags = flags >> (n % 32 * 2);
        TileKind::new(first.wrapping_add(n.wrapping_mul(step | 1)), flags & 1 == 0, flags & 2 == 0)
    };
    Ok(TileSet::new((0..count).map(kind)).unwrap())
}

/// Markers get one of `kinds`, or any text if there are none.
pub fn map(input: &mut Unstructured, size: Size, tile_set: TileSet, kinds: &[&str]) -> Result<Map> {
    let (layers, tiles) = (input.int_in_range(1..=2)?, tile_set.kinds().len());
    let mut map = Map::from_tiles(size, tile_set, vec![0; size.area() * layers]).unwrap();
    let (mut starts, mut markers) = (Vec::new(), Vec::new());
    for _ in 0..input.int_in_range(0..=40)? {
        let at = cell(input, size)?;
        match input.int_in_range(0..=5)? {
            0 => starts.push(at),
            1 | 2 if kinds.is_empty() => markers.push(Marker::new(
                input.arbitrary::<&str>()?.chars().take(9).collect::<String>(),
                at,
            )),
            1 | 2 => markers.push(Marker::new(*input.choose(kinds)?, at)),
            _ => {
                let area =
                    Rect::around(at, input.int_in_range(1..=70)?, input.int_in_range(1..=20)?);
                let (layer, tile) =
                    (input.choose_index(layers)?, input.choose_index(tiles)? as Tile);
                for cell in area.cells(size) {
                    map.set_tile(layer, cell, tile).unwrap();
                }
            }
        }
    }
    map.set_starts(starts).unwrap();
    map.set_markers(markers).unwrap();
    map.set_game_bytes(input.arbitrary::<&[u8]>()?);
    Ok(map)
}
