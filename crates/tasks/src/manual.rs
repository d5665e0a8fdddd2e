//! Copies the manual and the sample levels among the pages, which show them.

use std::fs;

use anyhow::Result;

use crate::folders;

/// Replaces `home/manual/` among the pages.
pub fn write() -> Result<()> {
    let (root, manual) = (folders::root(), folders::pages().join("home/manual"));
    if manual.exists() {
        fs::remove_dir_all(&manual)?;
    }
    for folder in ["docs", "examples/map/samples/dungeon"] {
        folders::copy(&root.join(folder), &manual.join(folder))?;
    }
    for page in ["CHANGELOG.md", "CONTRIBUTING.md", "README.ko.md", "README.md"] {
        fs::copy(root.join(page), manual.join(page))?;
    }
    for entry in fs::read_dir(root.join("crates"))? {
        let readme = entry?.path().join("README.md");
        if readme.exists() {
            let copy = manual.join(readme.strip_prefix(&root)?);
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::copy(readme, copy)?;
        }
    }
    Ok(())
}
