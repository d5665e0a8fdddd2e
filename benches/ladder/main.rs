//! The `ladder` benchmarks.

fn main() {}
