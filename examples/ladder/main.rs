//! The `ladder` example.

fn main() {}
