use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use map_model::{Limits, Map, Quantity, Size};

use crate::{Notice, ReadError, json, moving_ai, text};

/// A map from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opened {
    /// The map.
    pub map: Map,
    /// What the file holds and the map does not, each once.
    pub notices: Vec<Notice>,
}

/// Limits that suit files: the default ones, with room for 4,096×4,096 cells and 64 MiB of text.
pub fn file_limits() -> Limits {
    let mut limits = Limits::default();
    limits.cells = usize::from(Size::MAX_SIDE).pow(2);
    limits.text_bytes = 64 << 20;
    limits
}

/// Reads a JSON, Tiled or Moving AI file, with the tile sets and templates that it refers to.
///
/// # Errors
/// If a file cannot be read, is not a valid map, or is over `limits`.
pub fn open(path: impl AsRef<Path>, limits: &Limits) -> Result<Opened, ReadError> {
    read(&read_file(path.as_ref(), limits, 0)?, path.as_ref().parent(), limits)
}

/// Reads the bytes of a JSON, Tiled or Moving AI file.
///
/// A Tiled map's tile sets and templates are looked for from `folder`, and may lie outside it. With
/// `None`, which suits uploads, no file is ever opened.
///
/// # Errors
/// As [`open`].
pub fn read(bytes: &[u8], folder: Option<&Path>, limits: &Limits) -> Result<Opened, ReadError> {
    limits.allow(Quantity::TextBytes, bytes.len() as u64)?;
    let text = text::decode(bytes)?;
    let start = text.trim_start();
    let mut opened = if start.starts_with('{') {
        json::read(&text, limits)?
    } else if ["<?xml", "<!", "<map"].iter().any(|opening| start.starts_with(opening)) {
        read_tmx(&text, folder, limits)?
    } else if moving_ai::recognises(start) {
        moving_ai::read(&text, limits)?
    } else {
        return Err(ReadError::UnknownFormat);
    };
    opened.notices.sort_unstable();
    opened.notices.dedup();
    Ok(opened)
}

#[cfg(feature = "tiled")]
use crate::tmx::read as read_tmx;

#[cfg(not(feature = "tiled"))]
fn read_tmx(_: &str, _: Option<&Path>, _: &Limits) -> Result<Opened, ReadError> {
    Err(ReadError::TiledIsOff)
}

/// Reads a file if it fits the text limit, of which `used` bytes are taken.
pub(crate) fn read_file(path: &Path, limits: &Limits, used: usize) -> Result<Vec<u8>, ReadError> {
    let failed = |cause: io::Error| ReadError::Io { path: path.into(), cause };
    let file = File::open(path).map_err(failed)?;
    limits.allow(
        Quantity::TextBytes,
        file.metadata().map_err(failed)?.len().saturating_add(used as u64),
    )?;
    let mut bytes = Vec::new();
    file.take((limits.text_bytes as u64).saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(failed)?;
    limits.allow(Quantity::TextBytes, (bytes.len() + used) as u64)?;
    Ok(bytes)
}
