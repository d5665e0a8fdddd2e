//! Text as editors save it.

use std::borrow::Cow;

use crate::ReadError;

/// A text, the name of its encoding, and whether anything in it had to be replaced.
type Decoded<'a> = (Cow<'a, str>, &'static str, bool);

/// Decodes by the byte order mark, the zero bytes of UTF-16 or an XML declaration, else as UTF-8.
/// Lines end in `\n` or `\r\n` afterwards.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (text, encoding, is_damaged) = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, "UTF-16LE", u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, "UTF-16BE", u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, "UTF-16LE", u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, "UTF-16BE", u16::from_be_bytes),
        _ => as_declared(bytes).unwrap_or_else(|| utf8(bytes)),
    };
    if is_damaged {
        let line = line_at(&text, text.find('\u{fffd}').unwrap_or(0));
        return Err(ReadError::NotText { line, encoding });
    }
    let has_lone_return = text.split('\r').skip(1).any(|rest| !rest.starts_with('\n'));
    Ok(if has_lone_return {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

fn utf8(bytes: &[u8]) -> Decoded<'_> {
    let text = String::from_utf8_lossy(bytes);
    let is_damaged = matches!(text, Cow::Owned(_));
    (text, "UTF-8", is_damaged)
}

fn utf16(bytes: &[u8], name: &'static str, unit: fn([u8; 2]) -> u16) -> Decoded<'static> {
    let (pairs, odd) = bytes.as_chunks();
    let mut is_damaged = !odd.is_empty();
    let mut text: String = char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|read| read.inspect_err(|_| is_damaged = true).unwrap_or('\u{fffd}'))
        .collect();
    text.extend(odd.iter().map(|_| '\u{fffd}'));
    (text.into(), name, is_damaged)
}

#[cfg(not(feature = "tiled"))]
fn as_declared(_: &[u8]) -> Option<Decoded<'_>> {
    None
}

#[cfg(feature = "tiled")]
fn as_declared(bytes: &[u8]) -> Option<Decoded<'_>> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    let label = rest.split(['"', '\'']).nth(1)?;
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())
        .filter(|encoding| encoding.is_ascii_compatible())?;
    let (text, is_damaged) = encoding.decode_without_bom_handling(bytes);
    Some((text, encoding.name(), is_damaged))
}

/// The line, from 1, that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The start of a text that may be long, for an error message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
