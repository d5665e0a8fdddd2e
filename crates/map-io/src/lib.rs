//! Tile map files: JSON, Tiled, Moving AI and PNG.

#![no_std]
