//! The tiles and marker kinds of the built-in strategy preset. Its rules are in `map-validate`.
//!
//! Each kind's id is the character that stands for it in a JSON map.

use crate::{Tile, TileKind, TileSet};

/// `.`: walkable and buildable.
pub const FIELD: Tile = 0;
/// `^`: walkable and buildable.
pub const HILL: Tile = 1;
/// `p`: walkable, but not buildable, so that no building buries a paddy.
pub const PADDY: Tile = 2;
/// `#`: blocked.
pub const CLIFF: Tile = 3;
/// `~`: blocked.
pub const RIVER: Tile = 4;
/// `%`: blocked.
pub const BAMBOO: Tile = 5;

/// The marker kind of a resource on one [`PADDY`] tile.
pub const PADDY_MARKER: &str = "paddy";
/// The marker kind of a resource on a buildable 3×3 pad.
pub const SPRING_MARKER: &str = "spring";

/// The kinds, each at the index of its tile.
pub const KINDS: [TileKind; 6] = [
    TileKind::ground('.' as u32),
    TileKind::ground('^' as u32),
    TileKind::new('p' as u32, true, false),
    TileKind::blocked('#' as u32),
    TileKind::blocked('~' as u32),
    TileKind::blocked('%' as u32),
];

/// The preset's tile set.
pub fn tile_set() -> TileSet {
    TileSet { kinds: KINDS.into() }
}
