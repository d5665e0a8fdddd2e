//! The `map` example.

fn main() {}
