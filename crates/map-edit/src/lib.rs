//! Brushes, symmetry and undo for tile maps.

#![no_std]
