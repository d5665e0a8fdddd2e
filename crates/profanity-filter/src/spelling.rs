//! What a Latin letter, a digit or a mark can stand for.

use crate::token::{Kind, Token};

/// The letters that a digit or a sign resembles.
pub(crate) fn leetspeak(c: char) -> &'static [char] {
    match c {
        '4' | '@' => &['a'],
        '8' | 'ß' => &['b'],
        '¢' | '©' => &['c'],
        '3' | '€' => &['e'],
        '6' | '9' => &['g'],
        '1' | '|' => &['i', 'l'],
        '!' | '¡' => &['i'],
        '0' => &['o'],
        '5' | '$' | '§' => &['s'],
        '7' | '+' | '†' => &['t'],
        _ => &[],
    }
}

/// Respellings that start with `c`: what is written, and what the list would have in its place.
pub(crate) fn respellings(c: char) -> &'static [(&'static str, &'static str)] {
    match c {
        'a' => &[("a", "er"), ("ah", "er"), ("ah", "a")],
        'c' => &[("c", "ck"), ("c", "k")],
        'i' => &[("i", "l"), ("ie", "y")],
        'k' => &[("k", "ck"), ("k", "c")],
        'l' => &[("l", "i")],
        'p' => &[("ph", "f")],
        'q' => &[("q", "ck"), ("q", "k"), ("qq", "gg")],
        'u' => &[("uh", "er")],
        'v' => &[("v", "u"), ("vv", "w")],
        'x' => &[("x", "cks")],
        'y' => &[("y", "i")],
        'z' => &[("z", "s")],
        'ß' => &[("ß", "ss")],
        _ => &[],
    }
}

/// How freely a character can hide a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mask {
    Any,
    /// It has ordinary uses inside a word too, so it hides one vowel at most.
    Vowel,
}

pub(crate) fn mask(token: &Token, in_korean: bool) -> Option<Mask> {
    match token.letter {
        '*' | '#' | '%' | '@' | '$' | '○' | '●' | '×' => Some(Mask::Any),
        'x' if in_korean => Some(Mask::Any),
        'x' | '-' | '_' | '.' | '?' | '!' | '&' | '^' | '~' | '•' => Some(Mask::Vowel),
        '0' | '4' if token.kind == Kind::Digit => Some(Mask::Vowel),
        _ => None,
    }
}
