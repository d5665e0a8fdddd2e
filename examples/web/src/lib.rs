//! The crates as one WebAssembly module. `cargo xtask bindings` turns it into an npm package.
//!
//! These modules only translate: plain data crosses as typed objects, and anything with state is
//! a class. Whatever is refused throws a [`Refusal`].

pub mod filter;
pub mod ladder;
pub mod maps;
pub mod pet;
mod plain;
mod refusal;
pub mod tower;

pub use refusal::Refusal;
