use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Pose, ThemeError};

/// What a game replaces of the built-in theme, entry by entry. The default replaces nothing.
///
/// A picture is a list of rows, with a letter of the palette for each pixel and `.` for none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ThemeSettings {
    /// The red, green and blue of each letter.
    pub palette: BTreeMap<char, [u8; 3]>,
    /// Icons, props and scenery; and single frames of a species, under keys such as `peep/sleep`.
    pub sprites: BTreeMap<String, Vec<String>>,
    /// One picture of a species, by id, from which the frames that `sprites` lacks are made.
    /// `@` marks the top left pixel of each eye, and `=` the left of the mouth's middle two.
    pub drawings: BTreeMap<String, Vec<String>>,
    /// The shape of each letter. Lines of text are 6 pixels apart or more.
    pub font: BTreeMap<char, Vec<String>>,
    /// Every word on the screen. `species.ID` names a species.
    pub strings: BTreeMap<String, String>,
}

impl ThemeSettings {
    /// The whole built-in theme, to start one's own from.
    pub fn built_in() -> Self {
        let letter = |key: &str| key.chars().next().expect("a built-in key is not empty");
        let colour = |hex| {
            let [_, rgb @ ..] =
                u32::from_str_radix(hex, 16).expect("a built-in colour is hex").to_be_bytes();
            rgb
        };
        Self {
            palette: pairs(include_str!("../../art/palette.txt"))
                .map(|(key, hex)| (letter(key), colour(hex)))
                .collect(),
            sprites: pictures(include_str!("../../art/sprites.txt")).collect(),
            drawings: pictures(include_str!("../../art/species.txt")).collect(),
            font: pictures(include_str!("../../art/font.txt"))
                .map(|(key, rows)| (letter(&key), rows))
                .collect(),
            strings: pairs(include_str!("../../art/strings.txt"))
                .map(|(key, text)| (key.into(), text.into()))
                .collect(),
        }
    }

    pub(super) fn over_built_in(self) -> Result<Self, ThemeError> {
        let mut all = Self::built_in();
        let is_frame = |key: &str| {
            key.rsplit_once('/')
                .is_some_and(|(_, name)| Pose::ALL.iter().any(|pose| pose.name() == name))
        };
        let sprites =
            self.sprites.keys().filter(|&key| !all.sprites.contains_key(key) && !is_frame(key));
        let strings = self
            .strings
            .keys()
            .filter(|&key| !all.strings.contains_key(key) && !key.starts_with("species."));
        if let Some(key) = sprites.chain(strings).next() {
            return Err(ThemeError::UnknownKey { key: key.clone() });
        }
        all.palette.extend(self.palette);
        all.sprites.extend(self.sprites);
        all.drawings.extend(self.drawings);
        all.font.extend(self.font);
        all.strings.extend(self.strings);
        Ok(all)
    }
}

/// Reads lines of `key = value`.
fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter_map(|line| line.split_once(" = "))
}

/// Reads pictures, each a line `[key]` and then its rows.
fn pictures(text: &str) -> impl Iterator<Item = (String, Vec<String>)> {
    let entries = text.split('[').filter_map(|entry| entry.split_once(']'));
    entries.map(|(key, rows)| (key.into(), rows.split_whitespace().map(Into::into).collect()))
}
