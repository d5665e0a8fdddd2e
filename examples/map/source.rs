//! The map that a command works on, wherever it comes from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use madang_examples::{decode_text, printable, read_bytes};
use map_gen::{CodeError, OpenError};
use map_io::{Notice, ReadError};
use map_model::{Limits, Map, Quantity};

#[derive(clap::Args)]
pub(crate) struct Source {
    /// A JSON, Tiled or Moving AI file, a code or a link, a file holding one, or - for standard input
    #[arg(value_name = "MAP")]
    map: PathBuf,
    /// The most cells over all layers [default: 4194304 in a code, 16777216 in a file]
    #[arg(long, value_name = "N")]
    max_cells: Option<usize>,
}

impl Source {
    pub(crate) fn code_limits(&self) -> Limits {
        self.adjusted(Limits::default())
    }

    fn adjusted(&self, mut limits: Limits) -> Limits {
        limits.cells = self.max_cells.unwrap_or(limits.cells);
        limits
    }

    pub(crate) fn load(&self) -> Result<Map> {
        let is_stdin = self.map == Path::new("-");
        if !is_stdin && !self.map.exists() {
            let text = self.map.to_string_lossy();
            return from_code(&text, &self.code_limits())?.with_context(|| {
                format!(
                    "{:?} is neither a file nor a map code",
                    text.chars().take(200).collect::<String>()
                )
            });
        }
        let limits = self.adjusted(map_io::file_limits());
        let bytes = read_bytes(&self.map, limits.text_bytes as u64)?;
        let name = if is_stdin { "standard input".into() } else { self.map.display().to_string() };
        self.read(&bytes, &limits).context(name)
    }

    fn read(&self, bytes: &[u8], limits: &Limits) -> Result<Map> {
        match map_io::read(bytes, self.map.parent(), limits) {
            Ok(opened) => {
                tell(&opened.notices);
                Ok(opened.map)
            }
            // A mail with a code in it may be in an encoding that no map file is.
            Err(error @ (ReadError::UnknownFormat | ReadError::NotText(_))) => {
                self.code_limits()
                    .allow(Quantity::TextBytes, bytes.len() as u64)
                    .context("it is no map file, and as a code")?;
                let text =
                    decode_text(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
                match (from_code(&text, &self.code_limits())?, error) {
                    (Some(map), _) => Ok(map),
                    _ if text.trim().is_empty() => bail!("it is empty"),
                    (None, ReadError::UnknownFormat) => {
                        bail!("this is not a map code, nor a JSON, Tiled (TMX) or Moving AI map")
                    }
                    (None, error) => Err(error.into()),
                }
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// The map of a map code or a knob code, or `None` if there is no code in `text`.
pub(crate) fn from_code(text: &str, limits: &Limits) -> Result<Option<Map>> {
    match map_gen::open_code(text, limits) {
        Err(OpenError::Code(CodeError::NotACode)) => Ok(None),
        opened => Ok(Some(opened?.map)),
    }
}

pub(crate) fn tell(notices: &[Notice]) {
    for notice in notices {
        eprintln!("note: {}", printable(&notice.to_string()));
    }
}
