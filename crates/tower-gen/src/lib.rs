//! An endless jump tower whose every floor is proven passable.

#![no_std]
