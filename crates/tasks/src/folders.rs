//! Where things are.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// The top of the checkout.
pub fn root() -> PathBuf {
    // `cargo run` says where the checkout is now, which need not be where it was compiled.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).ancestors().nth(2).expect("xtask is two folders below the root").to_owned()
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR")
        .and_then(|folder| std::path::absolute(folder).ok())
        .unwrap_or_else(|| root().join("target"))
}

/// The playground's pages.
pub fn pages() -> PathBuf {
    root().join("examples/web/pages")
}

/// The npm package lies among the pages, so that a browser and `tsc` find them by the same path.
pub fn package() -> PathBuf {
    pages().join("pkg")
}

/// Copies a folder into `to`, and leaves any other file there alone.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let to = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy(&entry.path(), &to)?;
        } else {
            fs::copy(entry.path(), to)?;
        }
    }
    Ok(())
}
