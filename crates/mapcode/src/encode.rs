use alloc::string::String;
use alloc::vec::Vec;

use map_model::Map;

use crate::cells::Grid;
use crate::header::{BaseTag, Header, Method};
use crate::inventory::Inventory;
use crate::wire::Writer;
use crate::{FORMAT, deflate};

/// Deflate takes longer than the arithmetic coder, and wins only on tiny, noisy or repeating maps.
/// So it is tried only where a byte holds fewer cells than this.
const CELLS_A_BYTE_OF_LAND: usize = 32;

/// The shortest code for `map` that this release can find.
///
/// Any map can be coded. [`Limits::check`](crate::Limits::check) says whether a reader will take it.
pub fn encode(map: &Map) -> String {
    assemble(map, None, smallest_cells(map, None))
}

/// A code that is several times quicker to write and read, and several times longer.
pub fn encode_fast(map: &Map) -> String {
    let cells = deflate::pack_tiles(grid(map, None), map.tiles(), deflate::FASTEST);
    assemble(map, None, (Method::Deflate, cells))
}

/// A code for what `map` changes in `base`, to be read by [`decode_with_base`](crate::decode_with_base).
///
/// `base_name` travels in the code, and is what the receiver rebuilds the base from: a knob code,
/// say, or the name of a level that ships with the game. Cells are saved only if both maps have the
/// same size and number of layers.
///
/// ```
/// use map_model::{Cell, Limits, Map, Size, strategy};
///
/// let level = Map::new(Size::new(64, 64)?, strategy::tile_set());
/// let mut painted = level.clone();
/// painted.set_tile(0, Cell::new(5, 5), strategy::CLIFF)?;
///
/// let code = mapcode::encode_against(&painted, &level, "level 1");
/// let levels = |name: &str| (name == "level 1").then(|| level.clone());
/// assert_eq!(mapcode::decode_with_base(&code, &Limits::default(), levels)?, painted);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn encode_against(map: &Map, base: &Map, base_name: &str) -> String {
    assemble(map, Some((base, base_name)), smallest_cells(map, Some(base)))
}

fn grid<'a>(map: &Map, base: Option<&'a Map>) -> Grid<'a> {
    Grid::new(map.size(), map.layers().len(), map.tile_set().kinds().len(), base)
}

fn smallest_cells(map: &Map, base: Option<&Map>) -> (Method, Vec<u8>) {
    let grid = grid(map, base);
    let (symmetry, predicted) = grid.encode(map.tiles());
    if predicted.len() * CELLS_A_BYTE_OF_LAND > grid.cells() {
        let deflated = deflate::pack_tiles(grid, map.tiles(), deflate::SMALLEST);
        if deflated.len() < predicted.len() {
            return (Method::Deflate, deflated);
        }
    }
    (Method::Arithmetic(symmetry), predicted)
}

fn assemble(
    map: &Map,
    named_base: Option<(&Map, &str)>,
    (method, cells): (Method, Vec<u8>),
) -> String {
    let base = named_base.map(|(base, _)| base);
    let own_tile_set = base.is_none_or(|base| base.tile_set() != map.tile_set());
    let own_game_bytes = base.is_none_or(|base| base.game_bytes() != map.game_bytes());
    let mut header = Header {
        method,
        deflated_inventory: false,
        base: named_base.map(|(base, name)| BaseTag::new(name, base)),
        size: map.size(),
        layers: map.layers().len(),
        starts: map.starts().len(),
        markers: map.markers().len(),
        kinds: own_tile_set.then(|| map.tile_set().kinds().len()),
        game_bytes: own_game_bytes.then(|| map.game_bytes().len()),
    };
    let inventory = Inventory::write(&header, map, base);
    let deflated = deflate::pack(&inventory, deflate::SMALLEST);
    header.deflated_inventory = deflated.len() + 2 < inventory.len();

    let mut payload = Writer::default();
    header.write(&mut payload);
    payload.count(inventory.len());
    if header.deflated_inventory {
        payload.counted_bytes(&deflated);
    } else {
        payload.bytes(&inventory);
    }
    payload.bytes(&cells);
    FORMAT.encode(&payload.0)
}
