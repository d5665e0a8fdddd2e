//! The `saves` example.

fn main() {}
