//! Catches a simulation up with the time that it was closed.

#![no_std]
