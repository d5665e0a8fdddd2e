//! The `filter` example.

fn main() {}
