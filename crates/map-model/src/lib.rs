//! A tile map and its fingerprint.

#![no_std]
