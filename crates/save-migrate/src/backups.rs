//! The copies that a slot keeps beside its save.

use crate::{Entry, Store, StoreError};

/// Makes `bytes` the first of at most `count` backups. Older ones give way if space is short.
pub(crate) fn push(store: &mut impl Store, bytes: &[u8], count: u8) -> Result<(), StoreError> {
    let mut count = u32::from(count);
    if count == 0 || holds(store, Entry::Backup(1), bytes)? == Some(true) {
        return Ok(());
    }
    loop {
        match make_room(store, count).and_then(|()| store.write(Entry::Backup(1), bytes)) {
            Err(StoreError::Full) if count > 1 => store.remove(Entry::Backup(count))?,
            outcome => return outcome,
        }
        count -= 1;
    }
}

/// Stops at the first gap, so that writes that keep failing do not push the good backups out.
fn make_room(store: &mut impl Store, count: u32) -> Result<(), StoreError> {
    let mut gap = 1;
    while gap < count && store.read(Entry::Backup(gap), 0)?.is_some() {
        gap += 1;
    }
    (1..gap).rev().try_for_each(|from| store.rename(Entry::Backup(from), Entry::Backup(from + 1)))
}

/// Keeps `bytes` in the first free entry of a series, unless the series has them already.
pub(crate) fn keep(
    store: &mut impl Store,
    series: fn(u32) -> Entry,
    bytes: &[u8],
) -> Result<(), StoreError> {
    let mut number = 1;
    loop {
        match holds(store, series(number), bytes)? {
            None => return store.write(series(number), bytes),
            Some(true) => return Ok(()),
            Some(false) => number += 1,
        }
    }
}

fn holds(store: &mut impl Store, entry: Entry, bytes: &[u8]) -> Result<Option<bool>, StoreError> {
    Ok(store.read(entry, bytes.len() + 1)?.map(|found| found == bytes))
}
