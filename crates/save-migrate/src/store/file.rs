mod disk;
#[cfg(test)]
mod faults;

use alloc::format;
use alloc::vec::Vec;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use self::disk::{Disk, System};
use crate::{Entry, Store, StoreError};

/// A slot in a file, with its other entries beside it: `game.sav`, `game.sav.backup-1` and so on.
///
/// Each write goes to a temporary file, which is synced and renamed; then the folder is synced.
#[derive(Debug)]
pub struct FileStore {
    files: Files<System>,
    /// The system releases it when this is dropped or the process dies.
    _lock: File,
}

impl FileStore {
    /// Locks the slot at `path`, and makes its folder if need be. A link to a save is followed.
    ///
    /// # Errors
    /// [`StoreError::Locked`] while another store has the slot open. Also if `path` names something
    /// other than a file, or its folder cannot be written to.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, StoreError> {
        let path = path.as_ref();
        let files = Files { disk: System, path: resolve(path).map_err(failure("open", path))? };
        // The lock file stays: removing it would let two processes lock two files of one name.
        let lock_path = files.beside(".lock");
        let lock = File::options().write(true).create(true).truncate(false).open(&lock_path);
        let lock = lock.map_err(failure("open", &lock_path))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked,
            TryLockError::Error(error) => failure("lock", &lock_path)(error),
        })?;
        Ok(Self { files, _lock: lock })
    }

    /// Where an entry is kept, to show to a player.
    pub fn path(&self, entry: Entry) -> PathBuf {
        self.files.beside(&entry.suffix())
    }
}

/// The one absolute name of the save, so that all names for it share a lock.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    if names_folder || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a file"));
    }
    fs::canonicalize(path).or_else(|_| {
        let path = std::path::absolute(path)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    })
}

impl Store for FileStore {
    fn read(&mut self, entry: Entry, most: usize) -> Result<Option<Vec<u8>>, StoreError> {
        self.files.read(entry, most)
    }

    fn write(&mut self, entry: Entry, bytes: &[u8]) -> Result<(), StoreError> {
        self.files.write(entry, bytes)
    }

    fn remove(&mut self, entry: Entry) -> Result<(), StoreError> {
        self.files.remove(entry)
    }

    fn rename(&mut self, from: Entry, to: Entry) -> Result<(), StoreError> {
        self.files.rename(from, to)
    }
}

/// The order of operations, apart from the system so that tests can fail each of them.
#[derive(Debug)]
struct Files<D> {
    disk: D,
    path: PathBuf,
}

impl<D: Disk> Files<D> {
    fn beside(&self, suffix: &str) -> PathBuf {
        let mut name = self.path.clone().into_os_string();
        name.push(suffix);
        name.into()
    }

    fn replace(&mut self, path: &Path, temporary: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.disk.create(temporary)?;
        self.disk.write(&mut file, bytes)?;
        self.disk.sync(file)?;
        self.disk.rename(temporary, path)?;
        self.disk.sync_folder_of(path)
    }
}

impl<D: Disk> Store for Files<D> {
    fn read(&mut self, entry: Entry, most: usize) -> Result<Option<Vec<u8>>, StoreError> {
        let path = self.beside(&entry.suffix());
        if_found(self.disk.read(&path, most)).map_err(failure("read", &path))
    }

    fn write(&mut self, entry: Entry, bytes: &[u8]) -> Result<(), StoreError> {
        let (path, temporary) = (self.beside(&entry.suffix()), self.beside(".tmp"));
        self.replace(&path, &temporary, bytes).map_err(|error| {
            // This only frees space: the next write replaces the file in any case.
            let _ = self.disk.remove(&temporary);
            failure("write", &path)(error)
        })
    }

    fn remove(&mut self, entry: Entry) -> Result<(), StoreError> {
        let path = self.beside(&entry.suffix());
        if_found(self.disk.remove(&path)).map(drop).map_err(failure("remove", &path))
    }

    fn rename(&mut self, from: Entry, to: Entry) -> Result<(), StoreError> {
        let (from, to) = (self.beside(&from.suffix()), self.beside(&to.suffix()));
        if_found(self.disk.rename(&from, &to)).map(drop).map_err(failure("move", &from))
    }
}

fn if_found<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

fn failure(verb: &str, path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
        _ => StoreError::Failed { reason: format!("cannot {verb} {}: {error}", path.display()) },
    }
}
