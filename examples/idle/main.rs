//! The `idle` example.

fn main() {}
