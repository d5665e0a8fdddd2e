//! Seeded random numbers whose values never change: not between machines, and not between releases.
//!
//! ```
//! use seed_stream::Seed;
//!
//! let seed = Seed::from_u64(7);
//!
//! // Floor 1,000,000 costs what floor 0 does, and no other stream is disturbed by drawing from it.
//! let mut floor = seed.stream("floor", 1_000_000);
//! let gap = floor.between(300, 800);
//! assert!((300..=800).contains(&gap));
//!
//! let mut deck = ["ace", "king", "queen"];
//! seed.stream("deck", 0).shuffle(&mut deck);
//! ```
//!
//! General-purpose generators reserve the right to change how they draw ranges and shuffle, which
//! would change every shared seed. Here each method's documentation is its definition, complete
//! enough to repeat in another language, and literal vectors pin it.

#![no_std]

mod seed;
mod stream;

pub use seed::Seed;
pub use stream::Stream;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
