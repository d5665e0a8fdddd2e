mod frames;
mod settings;
mod sprite;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use pet_sim::Rulebook;

pub use self::settings::ThemeSettings;
pub(crate) use self::sprite::Sprite;
use crate::Pose;
use crate::picture::Colour;

/// Sprites, palette, font and strings that are known to be complete for a rulebook.
#[derive(Clone)]
pub struct Theme {
    palette: BTreeMap<char, Colour>,
    sprites: BTreeMap<String, Sprite>,
    frames: BTreeMap<String, Vec<Sprite>>,
    font: BTreeMap<char, Sprite>,
    strings: BTreeMap<String, String>,
}

/// Why a theme cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ThemeError {
    /// A species has neither this frame nor a drawing to make it from.
    #[error("the frame {key:?} is missing: give that sprite, or a drawing of the species")]
    MissingFrame {
        /// Such as `peep/sleep`.
        key: String,
    },
    /// A sprite or a string has a key that nothing uses, as a misspelt one has.
    #[error("nothing uses the key {key:?}")]
    UnknownKey {
        /// The key.
        key: String,
    },
    /// A sprite is empty or too large.
    #[error("{key:?} must be from 1 to 64 pixels wide and high")]
    Size {
        /// The sprite's key.
        key: String,
    },
    /// A row is not as long as the first.
    #[error("row {row} of {key:?} is not as long as the first")]
    Ragged {
        /// The sprite's key.
        key: String,
        /// From 1.
        row: usize,
    },
    /// A pixel is not in the palette.
    #[error("row {row} of {key:?} has {letter:?}, which is not in the palette")]
    UnknownColour {
        /// The sprite's key.
        key: String,
        /// From 1.
        row: usize,
        /// The pixel.
        letter: char,
    },
    /// A string has a letter that the font lacks.
    #[error("the string {key:?} has {letter:?}, which is not in the font")]
    MissingLetter {
        /// The string's key.
        key: String,
        /// The letter.
        letter: char,
    },
}

impl Theme {
    /// The built-in theme with `replacements` laid over it, for every species of `book`.
    ///
    /// # Errors
    /// The first thing that is missing or malformed, by name.
    pub fn new(book: &Rulebook, replacements: ThemeSettings) -> Result<Self, ThemeError> {
        let ThemeSettings { palette, sprites, drawings, font, strings } =
            replacements.over_built_in()?;
        let mut theme = Self {
            palette,
            strings,
            sprites: BTreeMap::new(),
            frames: BTreeMap::new(),
            font: BTreeMap::new(),
        };
        for (key, rows) in sprites {
            let sprite = Sprite::read(&key, &rows, &theme.palette)?;
            theme.sprites.insert(key, sprite);
        }
        for (letter, rows) in font {
            theme
                .font
                .insert(letter, Sprite::read(&format!("font.{letter}"), &rows, &theme.palette)?);
        }
        for species in book.species() {
            let frames = frames::of(&species.id, drawings.get(&species.id), &theme)?;
            theme.frames.insert(species.id.clone(), frames);
        }
        for (key, text) in &theme.strings {
            if let Some(letter) = text.chars().find(|&letter| theme.letter(letter).is_none()) {
                return Err(ThemeError::MissingLetter { key: key.clone(), letter });
            }
        }
        Ok(theme)
    }

    /// The string with this key, or nothing.
    pub fn string(&self, key: &str) -> &str {
        self.strings.get(key).map_or("", String::as_str)
    }

    /// What a species is called: the string `species.ID`, or else its id.
    pub fn species_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.strings.get(&format!("species.{id}")).map_or(id, String::as_str)
    }

    pub(crate) fn colour(&self, letter: char) -> Colour {
        self.palette[&letter]
    }

    /// One of the built-in sprites, which can be replaced but not removed.
    pub(crate) fn sprite(&self, key: &str) -> &Sprite {
        &self.sprites[key]
    }

    /// A species from another rulebook is drawn as a question mark.
    pub(crate) fn frame(&self, species: &str, pose: Pose) -> &Sprite {
        self.frames.get(species).map_or(&self.font[&'?'], |frames| &frames[pose as usize])
    }

    pub(crate) fn letter(&self, letter: char) -> Option<&Sprite> {
        self.font.get(&letter).or_else(|| self.font.get(&letter.to_ascii_uppercase()))
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Theme").field("species", &self.frames.keys()).finish_non_exhaustive()
    }
}
