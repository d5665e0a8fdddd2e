//! The `mapcode` benchmarks.

fn main() {}
