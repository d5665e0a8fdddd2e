//! The `filter` benchmarks.

fn main() {}
