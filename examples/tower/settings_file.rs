//! The file that `--settings` names.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tower_gen::{JumperSettings, Settings};

const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SettingsFile {
    pub(crate) tower: Settings,
    pub(crate) jumper: JumperSettings,
}

impl SettingsFile {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let text = madang_examples::read_text(path, MOST_BYTES)?;
        let named_json = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
        Self::parse(&text, named_json).with_context(|| path.display().to_string())
    }

    fn parse(text: &str, named_json: bool) -> Result<Self> {
        ensure!(
            !text.trim().is_empty(),
            "the file is empty; leave out --settings for the defaults"
        );
        if !named_json && !text.trim_start().starts_with('{') {
            return Ok(toml::from_str(text)?);
        }
        let mut json = serde_json::Deserializer::from_str(text);
        let file = serde_path_to_error::deserialize(&mut json)?;
        json.end()?;
        Ok(file)
    }
}
