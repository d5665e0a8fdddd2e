use alloc::vec::Vec;
use core::fmt;

use crate::{
    DecodeError, Entry, Format, LoadError, Loaded, Recovery, SaveError, Store, StoreError, Version,
    backups, envelope,
};

/// One save in a store. Load it once, keep the slot, and save through it as often as you like.
///
/// Loading never writes. Saving replaces only what this slot loaded or wrote itself.
pub struct Slot<T, S, C = ()> {
    format: Format<T, C>,
    store: S,
    claim: Claim,
}

/// What a save did besides succeed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saved {
    /// Why the save, which is itself safely stored, has no backup.
    pub backup_error: Option<StoreError>,
}

/// What the slot may replace.
enum Claim {
    /// Nothing, so only an empty store can be written to. Anything else gives this error.
    None(SaveError),
    Held(Held),
}

#[derive(Default)]
struct Held {
    /// The save as it was last read or written.
    current: Option<Vec<u8>>,
    /// A write that failed may still have taken effect.
    attempted: Option<Vec<u8>>,
    /// What must be kept before `current` is replaced.
    damaged: bool,
    original: Option<Vec<u8>>,
}

impl<T: Version, S: Store, C: 'static> Slot<T, S, C> {
    /// The slot in `store`, not yet loaded.
    pub fn new(format: Format<T, C>, store: S) -> Self {
        Self { format, store, claim: Claim::None(SaveError::NotLoaded) }
    }

    /// The slot's format, for exporting and importing.
    pub fn format(&self) -> &Format<T, C> {
        &self.format
    }

    /// The slot's store.
    pub fn store(&self) -> &S {
        &self.store
    }

    /// Loads the save and migrates it with `context`, or gives `None` if there is no save.
    ///
    /// If it is [damaged](DecodeError::is_damage), the newest good backup is loaded and
    /// [`Loaded::recovery`] says so. The damaged bytes are set aside by the next save.
    ///
    /// # Errors
    /// If the store cannot be read, or the save does not decode and no backup stands in.
    /// [`save`](Self::save) then refuses to replace it.
    pub fn load_with(&mut self, context: &C) -> Result<Option<Loaded<T>>, LoadError> {
        let outcome = self.read_state(context);
        if let Err(error) = &outcome {
            self.claim = Claim::None(match error {
                LoadError::Decode(error) if error.is_newer() => SaveError::Newer,
                _ => SaveError::NotLoaded,
            });
        }
        outcome
    }

    fn read_state(&mut self, context: &C) -> Result<Option<Loaded<T>>, LoadError> {
        let Some(current) = self.read(Entry::Current)? else {
            self.claim = Claim::Held(Held::default());
            return Ok(None);
        };
        let (loaded, backup) = match self.format.decode_with(&current, context) {
            Err(damage) if damage.is_damage() => {
                self.recover(damage, context).map(|(loaded, bytes)| (loaded, Some(bytes)))?
            }
            outcome => (outcome?, None),
        };
        self.claim = Claim::Held(Held {
            damaged: backup.is_some(),
            original: loaded.was_converted().then(|| backup.unwrap_or_else(|| current.clone())),
            current: Some(current),
            attempted: None,
        });
        Ok(Some(loaded))
    }

    /// Passes over damaged backups only: one that is newer than this build must not be lost either.
    fn recover(
        &mut self,
        damage: DecodeError,
        context: &C,
    ) -> Result<(Loaded<T>, Vec<u8>), LoadError> {
        for backup in 1..=self.format.settings().backups.into() {
            let Some(bytes) = self.read(Entry::Backup(backup))? else { continue };
            match self.format.decode_with(&bytes, context) {
                Err(error) if error.is_damage() => {}
                outcome => {
                    let recovery = Some(Recovery { damage, backup });
                    return Ok((Loaded { recovery, ..outcome? }, bytes));
                }
            }
        }
        Err(damage.into())
    }

    /// Replaces the save, and backs it up. A save that was damaged, migrated or adopted is kept first.
    ///
    /// # Errors
    /// If the state would not load again or the store fails; and if the slot holds a save that it
    /// has not loaded, that is newer than this build, or that has changed since it was loaded.
    pub fn save(&mut self, state: &T) -> Result<Saved, SaveError> {
        let bytes = self.format.encode(state)?;
        let found = self.read(Entry::Current)?;
        let held = self.claim.over(found)?;
        if let Some(damaged) = held.current.as_ref().filter(|_| held.damaged) {
            backups::keep(&mut self.store, Entry::SetAside, damaged)?;
            held.damaged = false;
        }
        if let Some(original) = &held.original {
            backups::keep(&mut self.store, Entry::Original, original)?;
            held.original = None;
        }
        let bytes = held.attempted.insert(bytes);
        self.store.write(Entry::Current, bytes)?;
        let backup = backups::push(&mut self.store, bytes, self.format.settings().backups);
        held.current = held.attempted.take();
        Ok(Saved { backup_error: backup.err() })
    }

    /// Saves over whatever the slot holds, even a newer save or one that failed to load. Call it
    /// only when the player has chosen to. What was there is [set aside](Entry::SetAside) first.
    ///
    /// # Errors
    /// If the state would not load again, or the store fails.
    pub fn overwrite_anything(&mut self, state: &T) -> Result<Saved, SaveError> {
        self.format.encode(state)?;
        if let Some(whole) = self.store.read(Entry::Current, usize::MAX)? {
            backups::keep(&mut self.store, Entry::SetAside, &whole)?;
        }
        self.claim = Claim::Held(Held { current: self.read(Entry::Current)?, ..Held::default() });
        self.save(state)
    }

    /// Reads just enough to tell that an entry is over the limit.
    fn read(&mut self, entry: Entry) -> Result<Option<Vec<u8>>, StoreError> {
        self.store.read(entry, envelope::longest(self.format.settings().limit).saturating_add(1))
    }
}

impl<T: Version, S: Store> Slot<T, S> {
    /// Loads the save of a chain that takes no context, or gives `None` if there is no save.
    ///
    /// # Errors
    /// As [`load_with`](Self::load_with).
    pub fn load(&mut self) -> Result<Option<Loaded<T>>, LoadError> {
        self.load_with(&())
    }
}

impl Claim {
    /// Checks that the slot may replace what was `found` in the store.
    fn over(&mut self, found: Option<Vec<u8>>) -> Result<&mut Held, SaveError> {
        if found.is_none() && matches!(self, Self::None(_)) {
            *self = Self::Held(Held::default());
        }
        match self {
            Self::None(refusal) => Err(refusal.clone()),
            Self::Held(held) => {
                if found != held.current && (found.is_none() || found != held.attempted) {
                    return Err(SaveError::Changed);
                }
                held.current = found;
                Ok(held)
            }
        }
    }
}

impl<T, S: fmt::Debug, C> fmt::Debug for Slot<T, S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { format, store, .. } = self;
        f.debug_struct("Slot").field("format", format).field("store", store).finish_non_exhaustive()
    }
}
