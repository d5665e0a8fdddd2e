//! Versioned saves that survive upgrades and crashes.
//!
//! ```
//! use save_migrate::{Format, MemoryStore, Slot, Version};
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(Serialize, Deserialize)]
//! struct V1 { coins: f64 }
//! impl Version for V1 { const NUMBER: u32 = 1; }
//!
//! #[derive(Serialize, Deserialize)]
//! struct V2 { coins: f64, gems: u32 }
//! impl Version for V2 { const NUMBER: u32 = 2; }
//!
//! let store = MemoryStore::new(); // In a game: `FileStore::open(path)?`.
//! Slot::new(Format::<V1>::new("my-game"), store.clone()).save(&V1 { coins: 12.5 })?;
//!
//! // The next release adds a step.
//! let format = Format::<V1>::new("my-game").then(|old, _| Ok(V2 { coins: old.coins, gems: 3 }));
//! let mut slot = Slot::new(format, store);
//! let loaded = slot.load()?.expect("there is a save");
//! assert_eq!((loaded.state.coins, loaded.state.gems), (12.5, 3));
//! assert!(loaded.steps().eq([(1, 2)]));
//! slot.save(&loaded.state)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - A [`Format`] is a game's chain of [`Version`]s. It turns a state into bytes or text, and back.
//! - A [`Slot`] keeps one save in a [`Store`], with backups, and guards it against being overwritten.
//! - [`assert_shape`] is a test that fails when a released version's type is edited.
//!
//! | Feature | Adds |
//! |---|---|
//! | `file` (default) | `FileStore`. Without it the crate is `no_std` |
//! | `json` | `Format::adopt_json`, and `Encoding::Json` for a version |
//! | `local-storage` | `LocalStorage`, through `web-sys` |

#![no_std]

extern crate alloc;
#[cfg(feature = "file")]
extern crate std;

#[cfg(feature = "json")]
mod adopt;
mod backups;
mod encoding;
mod envelope;
mod error;
mod format;
mod loaded;
mod lossless;
mod settings;
mod shape;
mod slot;
mod store;
mod text;
mod version;

pub use encoding::Encoding;
pub use error::{DecodeError, EncodeError, LoadError, SaveError, StepError, StoreError};
pub use format::Format;
pub use loaded::{Loaded, Recovery};
pub use settings::Settings;
pub use shape::{ShapeChange, ShapeError, assert_shape, check_shape, shape_of};
pub use slot::{Saved, Slot};
#[cfg(feature = "file")]
pub use store::file::FileStore;
#[cfg(feature = "local-storage")]
pub use store::local_storage::LocalStorage;
pub use store::memory::MemoryStore;
pub use store::{Entry, Store};
pub use version::Version;

#[cfg(all(doctest, feature = "file"))]
#[doc = include_str!("../README.md")]
struct Readme;
