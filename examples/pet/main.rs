//! The `pet` example.

fn main() {}
