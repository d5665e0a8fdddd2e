//! Tile maps as short text codes that survive a chat message.

#![no_std]
