//! Rules and battles of a virtual pet that lives in real time.

#![no_std]
