//! The `validate` benchmarks.

fn main() {}
