//! The `edit` benchmarks.

fn main() {}
