//! The buttons, menus and 64x64 screen of a virtual pet.

#![no_std]
