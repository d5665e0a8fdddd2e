//! The ladder lottery.
