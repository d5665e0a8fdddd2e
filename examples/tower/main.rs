//! The `tower` example.

fn main() {}
