//! The file store, on a real disk.

#![cfg(feature = "file")]

mod common;

use std::fs;
use std::path::Path;

use common::{V, chain, only, state};
use save_migrate::{FileStore, Slot, StoreError};

fn slot(path: &Path) -> Slot<V<3>, FileStore> {
    Slot::new(chain(), FileStore::open(path).unwrap())
}

#[test]
fn the_entries_lie_beside_the_save_in_a_folder_that_is_made() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("new/저장/game.sav");
    Slot::new(only::<1>(), FileStore::open(&path).unwrap()).save(&state(1)).unwrap();
    fs::write(&path, "").unwrap();
    let mut slot = slot(&path);
    let loaded = slot.load().unwrap().unwrap();
    slot.save(&loaded.state).unwrap();

    let files = fs::read_dir(path.parent().unwrap()).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    names.sort();
    let ends = ["", ".backup-1", ".backup-2", ".lock", ".original-1", ".set-aside-1"];
    assert_eq!(names, ends.map(|end| std::ffi::OsString::from(format!("game.sav{end}"))));
}

#[test]
fn a_folder_is_not_a_slot() {
    let root = tempfile::tempdir().unwrap();
    for path in [root.path().to_owned(), root.path().join("new/")] {
        let error = FileStore::open(path).unwrap_err();
        assert!(error.to_string().ends_with("it is not a file"), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_save_stays_a_link() {
    let root = tempfile::tempdir().unwrap();
    let (real, link) = (root.path().join("real"), root.path().join("link"));
    slot(&real).save(&state(1)).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let mut slot = slot(&link);
    slot.load().unwrap();
    slot.save(&state(2)).unwrap();
    assert!(link.is_symlink());
    assert_eq!(FileStore::open(&real).unwrap_err(), StoreError::Locked);
}
