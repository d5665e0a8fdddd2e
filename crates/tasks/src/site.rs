//! The pages as a static folder.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use crate::folders;

/// Writes over an earlier site, and leaves any other file in `out` alone.
pub fn write(out: &Path) -> Result<()> {
    let cannot_write = || format!("cannot write the site to {}", out.display());
    let pages = folders::pages().canonicalize()?;
    fs::create_dir_all(out).with_context(cannot_write)?;
    // A file copied onto itself is emptied, and a folder copied into itself never ends.
    ensure!(!out.canonicalize()?.starts_with(&pages), "{} is inside the pages", out.display());
    folders::copy(&pages, out).with_context(cannot_write)
}
