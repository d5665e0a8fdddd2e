//! Hands the `tiled` crate a map and the files that it links to, each mended.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use map_model::Limits;

use super::mend::mend;
use crate::read::read_file;
use crate::{Notice, ReadError, text};

struct Files<'a> {
    /// The map itself, which is asked for first.
    map: Option<String>,
    may_open: bool,
    limits: &'a Limits,
    bytes_read: usize,
    notices: &'a mut Vec<Notice>,
}

/// Loads a mended map, whose file had `bytes_read` bytes.
pub(super) fn load(
    xml: String,
    folder: Option<&Path>,
    limits: &Limits,
    bytes_read: usize,
    notices: &mut Vec<Notice>,
) -> Result<tiled::Map, ReadError> {
    let files = Files { map: Some(xml), may_open: folder.is_some(), limits, bytes_read, notices };
    let path = folder.map_or_else(PathBuf::new, PathBuf::from).join("map.tmx");
    tiled::Loader::with_reader(files).load_tmx_map(path).map_err(|error| {
        let message = match error {
            tiled::Error::ResourceLoadingError { err, .. } => match err.downcast() {
                Ok(ours) => return *ours,
                Err(other) => other.to_string(),
            },
            other => other.to_string(),
        };
        ReadError::Item { item: "the Tiled map".into(), message }
    })
}

impl tiled::ResourceReader for Files<'_> {
    type Resource = Cursor<String>;
    type Error = ReadError;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource, ReadError> {
        if let Some(xml) = self.map.take() {
            return Ok(Cursor::new(xml));
        }
        let refused =
            |reason| Err(ReadError::Io { path: path.into(), cause: io::Error::other(reason) });
        if !self.may_open {
            return refused(
                "the map came without its folder; embed its tile sets and detach its templates",
            );
        }
        // Opening a pipe or a device could wait for ever.
        if path.exists() && !path.is_file() {
            return refused("it is not a file");
        }
        let bytes = read_file(path, self.limits, self.bytes_read)?;
        self.bytes_read += bytes.len();
        self.mend_linked(&bytes)
            .map(Cursor::new)
            .map_err(|cause| ReadError::Linked { path: path.into(), cause: cause.into() })
    }
}

impl Files<'_> {
    fn mend_linked(&mut self, bytes: &[u8]) -> Result<String, ReadError> {
        let text = text::decode(bytes)?;
        let mut mended = mend(&text, &["tileset", "template"], self.limits)?;
        self.notices.append(&mut mended.notices);
        Ok(mended.xml)
    }
}
