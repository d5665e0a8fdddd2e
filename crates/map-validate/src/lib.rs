//! Says whether a tile map is playable and fair, and where it is not.

#![no_std]
