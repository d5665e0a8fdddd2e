//! What makes validation fast: 64 cells are one word, and points are found without trying pairs.

mod bits;
mod edges;
mod nearby;
mod packer;
mod regions;
mod sets;

pub(crate) use bits::{BitGrid, disc_rows, low_bits, ones};
pub(crate) use nearby::Nearby;
pub(crate) use packer::Packer;
pub use regions::Regions;
pub(crate) use sets::DisjointSets;
