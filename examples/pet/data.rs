//! Reading rules, species, themes, zones and actions.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use jiff::tz::TimeZone;
use madang_examples::read_text;
use pet_screen::{Theme, ThemeSettings};
use pet_sim::{Action, Rulebook, Timestamp};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

const LARGEST_FILE: u64 = 16 << 20;

#[derive(clap::Args)]
pub(crate) struct Game {
    /// Rules and species, in TOML or JSON [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct Look {
    /// Sprites, palette, font and strings to replace, in TOML or JSON
    #[arg(long, value_name = "FILE")]
    theme: Option<PathBuf>,
}

impl Game {
    pub(crate) fn rulebook(&self) -> Result<Rulebook> {
        let Some(path) = &self.data else { return Ok(Rulebook::default()) };
        Rulebook::new(read(path)?).with_context(|| path.display().to_string())
    }
}

impl Look {
    pub(crate) fn theme(&self, book: &Rulebook) -> Result<Theme> {
        let settings = self.theme.as_deref().map_or_else(|| Ok(ThemeSettings::default()), read)?;
        Theme::new(book, settings).context("the theme (--theme)")
    }
}

/// Reads JSON or TOML, whichever the file holds.
pub(crate) fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = read_text(path, LARGEST_FILE)?;
    let parse = || {
        ensure!(!text.trim().is_empty(), "the file is empty");
        if !text.trim_start().starts_with('{') && path.extension().is_none_or(|end| end != "json") {
            return Ok(toml::from_str(&text)?);
        }
        let mut json = serde_json::Deserializer::from_str(&text);
        let value = serde_path_to_error::deserialize(&mut json)?;
        json.end()?;
        Ok(value)
    };
    parse().with_context(|| path.display().to_string())
}

pub(crate) fn zone(name: &str) -> Result<TimeZone> {
    let known = TimeZone::get(name).ok().filter(|zone| !zone.is_unknown());
    known.ok_or_else(|| anyhow!("unknown time zone {name:?}: give a name such as Asia/Seoul"))
}

pub(crate) fn action(name: &str) -> Result<Action> {
    let name = name.to_lowercase().replace('-', "_");
    Action::deserialize(StrDeserializer::<Error>::new(&name))
        .map_err(|error| anyhow!(error.to_string().replace("variant", "action")))
}

pub(crate) fn instant(time: jiff::Timestamp) -> Timestamp {
    Timestamp::from_unix_millis(time.as_millisecond())
}
