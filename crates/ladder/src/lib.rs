//! An exactly fair ladder lottery.

#![no_std]
