//! The file store, on a real disk.

#![cfg(feature = "file")]

mod common;

use std::fs;
use std::path::Path;

use common::{V, chain, only, state};
use save_migrate::{Entry, FileStore, Slot, Store, StoreError};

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

#[test]
fn an_entry_is_written_and_removed_at_its_path() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = FileStore::open(folder.path().join("game.sav")).unwrap();
    let path = store.path(Entry::Backup(2));
    store.write(Entry::Backup(2), b"old").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"old");
    for _ in 0..2 {
        store.remove(Entry::Backup(2)).unwrap();
        assert!(!path.exists());
    }
}

#[test]
fn an_entry_that_cannot_be_read_is_not_taken_for_a_missing_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = FileStore::open(folder.path().join("game.sav")).unwrap();
    fs::create_dir(store.path(Entry::Current)).unwrap();
    assert!(store.read(Entry::Current, 1).unwrap_err().to_string().contains("cannot read"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_is_full_or_cannot_sync_leaves_the_old_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = FileStore::open(folder.path().join("game.sav")).unwrap();
    store.write(Entry::Current, b"old").unwrap();
    // The first refuses every write, and the second every sync.
    for (device, is_full) in [("/dev/full", true), ("/dev/null", false)] {
        std::os::unix::fs::symlink(device, folder.path().join("game.sav.tmp")).unwrap();
        let error = store.write(Entry::Current, b"new").unwrap_err();
        assert_eq!(error == StoreError::Full, is_full);
        assert_eq!(store.read(Entry::Current, 9).unwrap().unwrap(), b"old");
    }
}
