//! The steps of `cargo xtask` that need neither a server nor wasm-bindgen.
//!
//! They are apart from the command so that their tests do not build those.

#![expect(clippy::missing_errors_doc, reason = "the one caller prints every error and exits")]

pub mod api;
pub mod examples;
pub mod folders;
pub mod games;
pub mod manual;
pub mod part;
pub mod site;
pub mod toolchain;
pub mod vectors;
