//! A file's text, and places in it for error messages.

use std::borrow::Cow;

use crate::ReadError;

/// Decodes Unicode, or what an XML declaration names. Lines end in `\n` afterwards.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    Ok(saved_text::decode_or(bytes, as_declared)?)
}

#[cfg(not(feature = "tiled"))]
fn as_declared(_: &[u8]) -> Option<(&'static str, Cow<'_, str>)> {
    None
}

#[cfg(feature = "tiled")]
fn as_declared(bytes: &[u8]) -> Option<(&'static str, Cow<'_, str>)> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    let label = rest.split(['"', '\'']).nth(1)?;
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())
        .filter(|&encoding| encoding.is_ascii_compatible() && encoding != encoding_rs::UTF_8)?;
    Some((encoding.name(), encoding.decode_without_bom_handling(bytes).0))
}

/// The line, from 1, that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The start of a text that may be long, for an error message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
