//! Bytes as letters and digits that survive a chat message: the frame around every Madang code.
//!
//! ```
//! use chat_code::{CodeError, Format};
//!
//! const REPLAY: Format = Format::new('Z', 1);
//!
//! let code = REPLAY.encode(b"left, left, jump");
//! let pasted = format!("> try this: `{}\n> {}`", &code[..20], &code[20..]);
//! assert_eq!(REPLAY.decode(&pasted, 2_000)?.payload(), b"left, left, jump");
//!
//! assert!(matches!(REPLAY.decode(&code[..20], 2_000), Err(CodeError::CutShort { .. })));
//! # Ok::<(), CodeError>(())
//! ```
//!
//! A code has no punctuation, so Markdown and a double-click leave it whole. Reading forgives line
//! breaks, spaces, invisible characters, quotes, reply marks, backticks and a URL or words around
//! the code. Every change of one character is detected. The checksum guards against accidents
//! only: anyone can make a valid frame, so check the payload as you would any input.
//!
//! The repository's `docs/formats/frame.md` defines the format.

#![no_std]

extern crate alloc;

mod base62;
mod error;
mod format;
mod frame;
mod paste;

pub use error::CodeError;
pub use format::{Decoded, Format};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
