//! Tile map files: JSON, Tiled, Moving AI and PNG.
//!
//! ```
//! let file = br#"{"rows": ["..~.", "..~."], "starts": [[0, 0], [3, 1]]}"#;
//! let opened = map_io::read(file, None, &map_io::file_limits())?;
//! assert!(opened.notices.is_empty());
//!
//! let again = map_io::read(map_io::to_json(&opened.map).as_bytes(), None, &map_io::file_limits())?;
//! assert_eq!(again.map.id(), opened.map.id());
//! # Ok::<(), map_io::ReadError>(())
//! ```
//!
//! A file's format is told from its content, not its name. Byte order marks, UTF-16 and every kind
//! of line end read like clean UTF-8. What a file holds and a map cannot comes back as [`Notice`]s.
//! Any map keeps its id through JSON and TMX. The repository's `docs/map-files.md` describes each
//! format.
//!
//! | Feature | Adds |
//! |---|---|
//! | `png` | `to_png` |
//! | `tiled` | Reading TMX, and `to_tmx` |

mod error;
mod json;
mod moving_ai;
mod notice;
mod palette;
#[cfg(feature = "png")]
mod picture;
mod read;
mod symbols;
mod text;
#[cfg(feature = "tiled")]
mod tmx;

pub use error::{LayerFault, ReadError};
pub use json::to_json;
pub use map_model::Limits;
pub use moving_ai::{lost_in_moving_ai, to_moving_ai};
pub use notice::Notice;
pub use palette::palette;
#[cfg(feature = "png")]
pub use picture::to_png;
pub use read::{Opened, file_limits, open, read};
pub use saved_text::DecodeError;
#[cfg(feature = "tiled")]
pub use tmx::to_tmx;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
