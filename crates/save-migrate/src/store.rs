#[cfg(feature = "file")]
pub(crate) mod file;
#[cfg(feature = "local-storage")]
pub(crate) mod local_storage;
pub(crate) mod memory;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::StoreError;

/// One of the things that a slot keeps. Numbers start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// The save itself.
    Current,
    /// A good save. The first is a copy of the newest, and the others are the ones before it.
    Backup(u32),
    /// A save as it was before it was migrated or adopted. The first is the oldest.
    Original(u32),
    /// A save that was damaged, or was overwritten without being loaded. The first is the oldest.
    SetAside(u32),
}

impl Entry {
    /// What to put after the slot's name for this entry: nothing, or such as `.backup-1`.
    pub fn suffix(self) -> String {
        match self {
            Self::Current => String::new(),
            Self::Backup(number) => format!(".backup-{number}"),
            Self::Original(number) => format!(".original-{number}"),
            Self::SetAside(number) => format!(".set-aside-{number}"),
        }
    }
}

/// A place for the entries of one slot. [`Slot`](crate::Slot) builds backups, recovery and the
/// check for a second writer on it, so every store has those.
pub trait Store {
    /// The entry's bytes, or `None` if there is no such entry. Of a longer entry, the first `most`
    /// bytes are enough.
    ///
    /// # Errors
    /// If the store cannot tell what the entry holds.
    fn read(&mut self, entry: Entry, most: usize) -> Result<Option<Vec<u8>>, StoreError>;

    /// Replaces the entry in one step: after an error or a crash, it holds the old bytes or the new.
    ///
    /// # Errors
    /// Unless the new bytes are safely stored.
    fn write(&mut self, entry: Entry, bytes: &[u8]) -> Result<(), StoreError>;

    /// Removes the entry, if there is one.
    ///
    /// # Errors
    /// If it may still be there.
    fn remove(&mut self, entry: Entry) -> Result<(), StoreError>;

    /// Moves an entry over another. Only backups are moved, so this need not be one step.
    ///
    /// # Errors
    /// If the entry may not have moved.
    fn rename(&mut self, from: Entry, to: Entry) -> Result<(), StoreError> {
        if let Some(bytes) = self.read(from, usize::MAX)? {
            self.write(to, &bytes)?;
        }
        self.remove(from)
    }
}
