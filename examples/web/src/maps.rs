//! Maps: making, editing, checking and sharing them, and a small match to try one out.

mod editor;
mod open;
mod recipe;
mod report;
mod scouts;
mod tile_map;

pub use editor::MapEditor;
pub use scouts::Scouts;
pub use tile_map::TileMap;
