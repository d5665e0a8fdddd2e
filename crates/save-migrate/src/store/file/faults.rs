//! Fails each call to the disk in turn, during a save, a migration and a recovery.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Disk, Files};
use crate::{Entry, Format, SaveError, Saved, Slot, Store, Version};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    /// The call fails, and the next ones work. A write is cut short.
    Once,
    /// From this call on, nothing more fits.
    Full,
    /// The process dies in this call.
    Killed,
    /// So does the machine, and contents that were not synced are lost. Names may be too.
    PowerLoss { names_kept: bool },
}

/// A disk that knows what has been synced.
#[derive(Clone, Default)]
struct Model {
    names: BTreeMap<PathBuf, usize>,
    synced_names: BTreeMap<PathBuf, usize>,
    contents: Vec<Vec<u8>>,
    synced_contents: Vec<Vec<u8>>,
    calls: usize,
    fault: Option<(usize, Fault)>,
}

impl Model {
    fn call(&mut self, takes_space: bool) -> io::Result<()> {
        self.calls += 1;
        match self.fault {
            Some((at, Fault::Once)) if self.calls == at => Err(ErrorKind::Other.into()),
            Some((at, Fault::Full)) if self.calls >= at && takes_space => {
                Err(ErrorKind::StorageFull.into())
            }
            Some((at, Fault::Killed | Fault::PowerLoss { .. })) if self.calls >= at => {
                Err(ErrorKind::Other.into())
            }
            _ => Ok(()),
        }
    }

    fn restart(&mut self) {
        if let Some((_, Fault::PowerLoss { names_kept })) = self.fault.take() {
            self.contents.clone_from(&self.synced_contents);
            if !names_kept {
                self.names.clone_from(&self.synced_names);
            }
        }
    }

    fn files(&mut self) -> Files<&mut Self> {
        Files { disk: self, path: "game.sav".into() }
    }

    fn slot(&mut self) -> Slot<V<2>, Files<&mut Self>> {
        Slot::new(Format::<V<1>>::new("game").then(|old, _| Ok(V(old.0))), self.files())
    }
}

impl Disk for &mut Model {
    type File = usize;

    fn read(&mut self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        self.call(false)?;
        let file = *self.names.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(self.contents[file].iter().copied().take(most).collect())
    }

    fn create(&mut self, path: &Path) -> io::Result<usize> {
        self.call(true)?;
        let file = *self.names.entry(path.into()).or_insert(self.contents.len());
        for contents in [&mut self.contents, &mut self.synced_contents] {
            contents.resize(contents.len().max(file + 1), Vec::new());
            contents[file].clear();
        }
        Ok(file)
    }

    fn write(&mut self, file: &mut usize, bytes: &[u8]) -> io::Result<()> {
        let outcome = self.call(true);
        let written = if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 };
        self.contents[*file].extend(&bytes[..written]);
        outcome
    }

    fn sync(&mut self, file: usize) -> io::Result<()> {
        self.call(true).map(|()| self.synced_contents[file] = self.contents[file].clone())
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.call(false)?;
        let file = self.names.remove(from).ok_or(ErrorKind::NotFound)?;
        self.names.insert(to.into(), file);
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.call(false)?;
        self.names.remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn sync_folder_of(&mut self, _: &Path) -> io::Result<()> {
        self.call(false).map(|()| self.synced_names = self.names.clone())
    }
}

#[derive(Serialize, Deserialize)]
struct V<const N: u32>(u32);

impl<const N: u32> Version for V<N> {
    const NUMBER: u32 = N;
}

const OLD: u32 = 3;
const NEW: u32 = 4;
const NEXT: u32 = 5;

fn saved_thrice<const N: u32>() -> Model {
    let mut disk = Model::default();
    let mut slot = Slot::new(Format::<V<N>>::new("game"), disk.files());
    for state in 1..=OLD {
        slot.save(&V(state)).unwrap();
    }
    disk
}

fn load_and_save(disk: &mut Model, state: u32) -> Option<Result<Saved, SaveError>> {
    let mut slot = disk.slot();
    slot.load().ok().map(|_| slot.save(&V(state)))
}

/// `kept` is where the bytes that were there before must be, once they have been replaced.
fn survives_every_fault(mut before: Model, old: Option<u32>, kept: Option<Entry>) {
    let replaced = before.files().read(Entry::Current, usize::MAX).unwrap();
    before.calls = 0;
    let mut sound = before.clone();
    load_and_save(&mut sound, NEW).unwrap().unwrap();
    assert!(sound.calls >= 12, "a save writes two files");

    let power_losses = [true, false].map(|names_kept| Fault::PowerLoss { names_kept });
    for fault in [Fault::Once, Fault::Full, Fault::Killed].into_iter().chain(power_losses) {
        for at in 1..=sound.calls + 1 {
            let mut disk = Model { fault: Some((at, fault)), ..before.clone() };
            let promised = matches!(load_and_save(&mut disk, NEW), Some(Ok(_)));
            disk.restart();

            let loaded = disk.slot().load().unwrap();
            let state = loaded.as_ref().map(|loaded| loaded.state.0);
            assert!(
                state == Some(NEW) || state == old && !promised,
                "{fault:?} at {at}: {state:?}"
            );
            let was_damaged = state == old && kept == Some(Entry::SetAside(1));
            let recovered = loaded.is_some_and(|loaded| loaded.recovery.is_some());
            assert_eq!(recovered, was_damaged, "{fault:?} at {at}");

            assert_eq!(load_and_save(&mut disk, NEXT), Some(Ok(Saved { backup_error: None })));
            assert_eq!(disk.slot().load().unwrap().unwrap().state.0, NEXT);
            if let Some(kept) = kept {
                assert_eq!(disk.files().read(kept, usize::MAX).unwrap(), replaced);
            }
        }
    }

    // The game goes on after the error, and saves again without loading.
    for at in 1..=sound.calls {
        let mut disk = Model { fault: Some((at, Fault::Once)), ..before.clone() };
        let mut slot = disk.slot();
        slot.load().or_else(|_| slot.load()).unwrap();
        let _ = slot.save(&V(NEW));
        assert_eq!(slot.save(&V(NEXT)), Ok(Saved { backup_error: None }), "at {at}");
    }
}

#[test]
fn a_first_save_survives_every_fault() {
    survives_every_fault(Model::default(), None, None);
}

#[test]
fn a_save_survives_every_fault() {
    survives_every_fault(saved_thrice::<2>(), Some(OLD), None);
}

#[test]
fn a_migration_survives_every_fault() {
    survives_every_fault(saved_thrice::<1>(), Some(OLD), Some(Entry::Original(1)));
}

#[test]
fn a_recovery_survives_every_fault() {
    let mut disk = saved_thrice::<1>();
    disk.files().write(Entry::Current, b"\x89MD").unwrap();
    survives_every_fault(disk, Some(OLD), Some(Entry::SetAside(1)));
}
