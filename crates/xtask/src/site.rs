//! The pages as a static folder.

use std::{fs, io, path::Path};

use anyhow::{Context, Result, ensure};

use crate::folders;

/// Writes over an earlier site, and leaves any other file in `out` alone.
pub(crate) fn write(out: &Path) -> Result<()> {
    let cannot_write = || format!("cannot write the site to {}", out.display());
    let pages = folders::pages().canonicalize()?;
    fs::create_dir_all(out).with_context(cannot_write)?;
    // A file copied onto itself is emptied, and a folder copied into itself never ends.
    ensure!(!out.canonicalize()?.starts_with(&pages), "{} is inside the pages", out.display());
    copy_folder(&pages, out).with_context(cannot_write)
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let to = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &to)?;
        } else {
            fs::copy(entry.path(), to)?;
        }
    }
    Ok(())
}
