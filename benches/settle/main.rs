//! The `settle` benchmarks.

fn main() {}
