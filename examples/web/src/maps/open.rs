//! A map from whatever a player pastes or drops.

use map_gen::{CodeError, OpenError, Recipe};
use map_io::ReadError;
use map_model::{Limits, Map};

use crate::Refusal;

/// The map of a map code or a knob code, and the recipe that it grew from if the code names one.
pub(super) fn code(text: &str) -> Result<(Map, Option<Recipe>), Refusal> {
    let opened = map_gen::open_code(text, &Limits::default()).map_err(|error| match error {
        OpenError::Code(error) => frame_refusal(&error),
        OpenError::TooLarge(_) => Refusal::new("too-large", error),
        _ => Refusal::new("bad-map", error),
    })?;
    Ok((opened.map, opened.recipe))
}

/// The map of a file and what was left out of it, or `None` if it is in no format of map files.
pub(super) fn file(bytes: &[u8]) -> Result<Option<(Map, Vec<String>)>, Refusal> {
    // The limits of a code, so that whatever opens can also be shared.
    let mut limits = Limits::default();
    limits.text_bytes = map_io::file_limits().text_bytes;
    match map_io::read(bytes, None, &limits) {
        Ok(opened) => {
            Ok(Some((opened.map, opened.notices.iter().map(ToString::to_string).collect())))
        }
        Err(ReadError::UnknownFormat | ReadError::NotText(_)) => Ok(None),
        Err(error @ ReadError::TooLarge(_)) => Err(Refusal::new("too-large", error)),
        Err(ReadError::TiledIsOff) => {
            Err(Refusal::new("tiled-file", "cargo run --release --example map -- encode FILE.tmx"))
        }
        Err(error) => Err(Refusal::new("bad-file", error)),
    }
}

/// Enough of a text file to find a code in: codes are ASCII in every encoding but UTF-16, where
/// a zero stands beside each character.
pub(super) fn ascii(bytes: &[u8]) -> String {
    let bytes: Vec<_> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
    String::from_utf8_lossy(&bytes).replace(char::REPLACEMENT_CHARACTER, " ")
}

fn frame_refusal(error: &CodeError) -> Refusal {
    let code = match error {
        CodeError::TooLarge { .. } => "too-large",
        CodeError::CutShort { .. } => "cut-short",
        CodeError::Mistyped => "mistyped",
        CodeError::OtherKind { .. } => "other-kind",
        CodeError::Newer { .. } => "newer",
        _ => "not-a-code",
    };
    Refusal::new(code, error)
}
