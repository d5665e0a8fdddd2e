//! Finds a code in what chat and mail made of it.

use alloc::vec::Vec;

use crate::CodeError;
use crate::frame::{self, Frame, PREFIX};

/// Each attempt can read the whole text, so their number is bounded.
const MOST_ATTEMPTS: usize = 16;

/// The first whole code of the `wanted` kind, else one of another kind, else what is wrong with
/// the longest thing that starts like a code.
pub(crate) fn find(text: &str, wanted: char) -> Result<Frame, CodeError> {
    let pasted = Pasted::new(text);
    let mut other_kind = None;
    let mut failure = (0, CodeError::NotACode);
    for start in pasted.starts().take(MOST_ATTEMPTS) {
        let run = pasted.run_from(start);
        match frame::read(run, |length| pasted.gap(start + length) != Gap::None) {
            Ok(frame) if frame.kind == wanted => return Ok(frame),
            Ok(frame) => other_kind = other_kind.or(Some(frame)),
            Err(error) if error != CodeError::NotACode && run.len() > failure.0 => {
                failure = (run.len(), error);
            }
            Err(_) => {}
        }
    }
    other_kind.ok_or_else(|| match failure.1 {
        _ if frame::is_whole(&pasted.digits) => CodeError::Mistyped,
        _ if text.trim().as_bytes() == &PREFIX[..1] => CodeError::CutShort { missing: None },
        error => error,
    })
}

/// What stood before a letter or digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    /// Something that chat or mail may put inside a code.
    Forgiven,
    /// Anything else, such as a URL's punctuation. A code does not reach across it.
    Break,
}

/// The letters and digits of a text.
struct Pasted {
    digits: Vec<u8>,
    gaps: Vec<Gap>,
}

impl Pasted {
    fn new(text: &str) -> Self {
        let mut pasted = Self { digits: Vec::new(), gaps: Vec::new() };
        let mut gap = Gap::Break;
        let mut rest = text.chars();
        while let Some(c) = rest.next() {
            if c.is_ascii_alphanumeric() {
                pasted.digits.push(c as u8);
                pasted.gaps.push(core::mem::replace(&mut gap, Gap::None));
            } else if let Some(after) = after_escape(c, rest.as_str()) {
                rest = after.chars();
                gap = gap.max(Gap::Forgiven);
            } else {
                gap = gap.max(if is_forgiven(c) { Gap::Forgiven } else { Gap::Break });
            }
        }
        pasted
    }

    fn gap(&self, place: usize) -> Gap {
        self.gaps.get(place).copied().unwrap_or(Gap::Break)
    }

    /// Where a word starts with the prefix.
    fn starts(&self) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(|&place| {
            self.gap(place) != Gap::None && self.digits[place..].starts_with(PREFIX)
        })
    }

    fn run_from(&self, start: usize) -> &[u8] {
        let more = self.gaps[start + 1..].iter().take_while(|&&gap| gap != Gap::Break).count();
        &self.digits[start..=start + more]
    }
}

/// Skips a URL's `%0A`, whose digits are no part of the code.
fn after_escape(first: char, rest: &str) -> Option<&str> {
    let (escape, after) = rest.split_at_checked(2)?;
    (first == '%' && escape.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(after)
}

fn is_forgiven(c: char) -> bool {
    let quote = matches!(c, '"' | '\'' | '`' | '«' | '»' | '‘'..='‟' | '「'..='』');
    let line_mark = matches!(c, '>' | '|' | '-' | '\\' | '=');
    let invisible = matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{3164}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{e0000}'..='\u{e01ef}'
    );
    c.is_whitespace() || c.is_control() || quote || line_mark || invisible
}
