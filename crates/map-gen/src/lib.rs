//! Playable strategy maps from knobs and a seed.

#![no_std]
