//! Fits users' text into a box, without knowing the font.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use unicode_segmentation::UnicodeSegmentation;

const MOST_LINES: usize = 3;

/// Users' text as XML character data.
pub(crate) struct Escaped<'a>(pub(crate) &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            '\t'..='\r' => f.write_char(' '),
            // XML has no way to write these, not even as references.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(c),
        })
    }
}

/// Breaks `text` into lines about `room` ems wide, between words where it can. What does not fit
/// the last line becomes an ellipsis.
pub(crate) fn wrap(text: &str, room: f64) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let mut line = fitting(rest, room);
        if line.len() < rest.len() && lines.len() + 1 == MOST_LINES {
            lines.push(alloc::format!("{}…", fitting(rest, room - width("…")).trim_end()));
            break;
        } else if line.len() < rest.len() && !rest[line.len()..].starts_with(' ') {
            line = line.rsplit_once(' ').map_or(line, |(words, _)| words);
        }
        lines.push(line.into());
        rest = rest[line.len()..].trim_start();
    }
    lines
}

/// The room, in ems, that keeps every word of `text` whole.
pub(crate) fn widest_word(text: &str) -> f64 {
    text.split(' ').map(|word| word.graphemes(true).map(width).sum()).fold(0.0, f64::max)
}

/// As much of `text` as fits, and at least one character.
fn fitting(text: &str, mut room: f64) -> &str {
    let mut graphemes = text.grapheme_indices(true);
    let too_far = graphemes.find(|&(place, grapheme)| {
        room -= width(grapheme);
        room < 0.0 && place > 0
    });
    too_far.map_or(text, |(place, _)| &text[..place])
}

/// A generous guess, in ems.
fn width(grapheme: &str) -> f64 {
    match grapheme.chars().next().unwrap_or(' ') {
        _ if grapheme.contains('\u{fe0f}') => 1.3,
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '!' => 0.35,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.45,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' => 1.0,
        'a'..='z' | '0'..='9' => 0.64,
        '\0'..='\u{7ff}' => 0.8,
        '\u{2e80}'..='\u{ffff}' => 1.0,
        _ => 1.3,
    }
}
