//! The `tower` benchmarks.

fn main() {}
