//! The `saves` benchmarks.

fn main() {}
