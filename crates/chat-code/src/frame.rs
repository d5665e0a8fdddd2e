//! The layout of a code: prefix, kind, version, checksum, length, body.

use alloc::string::String;
use alloc::vec::Vec;

use crate::CodeError;
use crate::base62::{digit, value};

pub(crate) const PREFIX: &[u8] = b"Md";
const KIND: usize = 2;
const VERSION: usize = 3;
const CHECKSUM: usize = 4;
const LENGTH: usize = 9;

/// The length is in base 31; the other 31 digits mean the same and that more follow.
const LENGTH_BASE: u8 = 31;
const MOST_LENGTH_DIGITS: usize = 8;

/// The largest prime that fits five digits. Being prime, it shows every change of one character.
const MODULUS: u64 = 916_132_829;
const MULTIPLIER: u64 = 1_000_003;

/// A code whose length and checksum hold.
pub(crate) struct Frame {
    pub(crate) kind: char,
    pub(crate) version: u8,
    pub(crate) body: Vec<u8>,
}

pub(crate) fn write(kind: u8, version: u8, body: &[u8]) -> String {
    let tag = [kind, digit(version)];
    let parts = [PREFIX, &tag, &checksum(&tag, body), &length_digits(body.len()), body];
    parts.into_iter().flatten().copied().map(char::from).collect()
}

/// Reads the code at the start of `text`, which holds only letters and digits and starts with the
/// prefix. More may follow the code if `ends_word` says that a word ends there.
pub(crate) fn read(text: &[u8], ends_word: impl Fn(usize) -> bool) -> Result<Frame, CodeError> {
    let extent = extent(text);
    if let Some((start, end)) = extent
        && end <= text.len() as u64
        && ends_word(end as usize)
        && checksum_holds(text, &text[start..end as usize])
    {
        let body = text[start..end as usize].to_vec();
        return Ok(Frame { kind: text[KIND].into(), version: value(text[VERSION]), body });
    }
    let missing = extent.map(|(_, end)| end.saturating_sub(text.len() as u64));
    Err(match missing {
        _ if is_whole(text) => CodeError::Mistyped,
        Some(0) if extent.is_some_and(|(_, end)| end == text.len() as u64) => CodeError::Mistyped,
        _ if text.get(KIND).is_some_and(|kind| !kind.is_ascii_uppercase()) => CodeError::NotACode,
        Some(0) => CodeError::Mistyped,
        None if text.len() >= LENGTH + MOST_LENGTH_DIGITS => CodeError::Mistyped,
        missing => CodeError::CutShort { missing },
    })
}

/// Whether `text` is a whole code, except perhaps for what the checksum leaves out: the prefix and
/// the length. This tells a mistyped length from a cut.
pub(crate) fn is_whole(text: &[u8]) -> bool {
    (1..=MOST_LENGTH_DIGITS).any(|width| {
        text.get(LENGTH + width..).is_some_and(|body| {
            length_digits(body.len()).len() == width && checksum_holds(text, body)
        })
    })
}

/// Where the body starts and ends, by the code's own account.
fn extent(text: &[u8]) -> Option<(usize, u64)> {
    let mut length = 0;
    for (place, &digit) in text.iter().enumerate().skip(LENGTH).take(MOST_LENGTH_DIGITS) {
        length = length * u64::from(LENGTH_BASE) + u64::from(value(digit) % LENGTH_BASE);
        if value(digit) < LENGTH_BASE {
            return Some((place + 1, place as u64 + 1 + length));
        }
    }
    None
}

fn length_digits(mut length: usize) -> Vec<u8> {
    let base = usize::from(LENGTH_BASE);
    let mut digits = alloc::vec![digit((length % base) as u8)];
    while length >= base {
        length /= base;
        digits.insert(0, digit((length % base) as u8 + LENGTH_BASE));
    }
    digits
}

fn checksum_holds(text: &[u8], body: &[u8]) -> bool {
    text[CHECKSUM..LENGTH] == checksum(&text[KIND..CHECKSUM], body)
}

fn checksum(tag: &[u8], body: &[u8]) -> [u8; LENGTH - CHECKSUM] {
    let step = |sum, &character| (sum * MULTIPLIER + u64::from(character)) % MODULUS;
    let sum = tag.iter().chain(body).fold(0, step);
    [4, 3, 2, 1, 0].map(|place| digit((sum / 62u64.pow(place) % 62) as u8))
}
