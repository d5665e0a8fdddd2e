//! The rules that hold for names alone.

use alloc::string::String;

use crate::NameError;
use crate::reading::Place;
use crate::token::{Kind, Tokens, Window};

const GLUE: &str = include_str!("../lists/glue.txt");

/// A word of this many letters is seldom the start of an innocent one.
pub(crate) const RARELY_STARTS_A_WORD: u8 = 6;
/// Endings are shared more often: "therapist", "scooter".
pub(crate) const RARELY_ENDS_A_WORD: u8 = 8;

/// A key that is equal for names that look alike, so that one can be reserved against the others.
///
/// ```
/// use profanity_filter::look_alike_key;
///
/// // The second starts with a Cyrillic A.
/// assert_eq!(look_alike_key("Admin"), look_alike_key("Аdm1n_"));
/// assert_ne!(look_alike_key("Admin"), look_alike_key("Admiral"));
/// ```
///
/// It ignores case, accents, width, spaces, ASCII punctuation and invisible characters, and merges
/// look-alikes such as `1`, `I` and `l`, or `rn` and `m`. It is for comparing, not for showing. A
/// later release may know more look-alikes, so keep the names, and rebuild stored keys on upgrading.
pub fn look_alike_key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for token in Tokens::new(name) {
        match if token.also == 0 { token.letter } else { token.also.into() } {
            '0' => key.push('o'),
            '1' | 'i' | '|' => key.push('l'),
            '@' => key.push('a'),
            '$' => key.push('s'),
            'm' => key.push_str("rn"),
            'w' => key.push_str("vv"),
            letter if letter == ' ' || letter.is_ascii_punctuation() => {}
            letter => key.push(letter),
        }
    }
    key
}

/// Refuses a name that cannot be shown safely.
pub(crate) fn check_characters(name: &str) -> Result<(), NameError> {
    if Tokens::new(name).all(|token| token.kind == Kind::Space) {
        return Err(NameError::Invisible);
    }
    name.char_indices().try_for_each(|(at, c)| match c {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            Err(NameError::DirectionOverride { at })
        }
        _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => {
            Err(NameError::Control { at })
        }
        _ => Ok(()),
    })
}

pub(crate) fn follows_a_word(Place { window, span, .. }: &Place<'_>) -> bool {
    let first = window.skip_back(span.start, |token| token.kind == window.at(span.start).kind);
    starts_a_word(window, span.start)
        || (first..span.start)
            .any(|at| starts_a_word(window, at) && is_glue(window, at, &|end| end == span.start, 3))
}

pub(crate) fn precedes_a_word(Place { window, span, .. }: &Place<'_>) -> bool {
    starts_a_word(window, span.end)
        || is_glue(window, span.end, &|end| starts_a_word(window, end), 3)
}

/// Capitals part words too: `BigSword`, `XLSword`.
fn starts_a_word(window: &Window<'_>, at: usize) -> bool {
    let next = window.at(at + 1);
    let is_capitalised = next.kind == Kind::Letter && !next.capital;
    window.is_boundary(at)
        || window.at(at).capital && (!window.before(at).capital || is_capitalised)
}

/// Whether at most `words` of the words that names are made of lead from `at` to a `goal`.
fn is_glue(window: &Window<'_>, at: usize, goal: &dyn Fn(usize) -> bool, words: u8) -> bool {
    let glue = GLUE.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    glue.filter_map(|word| window.after(at, word))
        .any(|end| goal(end) || words > 1 && is_glue(window, end, goal, words - 1))
}
