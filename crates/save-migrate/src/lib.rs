//! Versioned saves that survive upgrades and crashes.

#![no_std]
