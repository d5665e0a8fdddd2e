//! Whether a stretch of text that can be read as a word really is that word.
//!
//! The more was assumed in reading it, the more clearly it has to stand apart from its neighbours.

use core::ops::Range;

use crate::found::Disguises;
use crate::pattern::{Edge, Pattern};
use crate::token::{Kind, Window};
use crate::{Disguise, hangul, name};

/// What has been assumed so far in reading tokens as letters. It fits in a register, since
/// every step copies it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading {
    pub(crate) disguises: Disguises,
    /// Letters of the listed word. The next three count some of them.
    pub(crate) letters: u8,
    pub(crate) digits: u8,
    pub(crate) masks: u8,
    pub(crate) initials: u8,
    pub(crate) repeats: u8,
    /// A bit for each [`Note`].
    pub(crate) notes: u8,
}

/// Something that was met on the way.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Note {
    /// Neighbouring letters with nothing between them.
    Joined,
    /// Letters with a space between them.
    Spaced,
    /// Letters with an apostrophe between them.
    Apostrophe,
    /// A phrase without one of its spaces.
    SpaceLeftOut,
    /// A digit or sign that resembles a letter, taken as a separator.
    SkippedSign,
    /// A mask that can only hide a vowel.
    VowelMasked,
    /// A mask for the latest letter.
    EndsMasked,
}

/// Where a reading was found.
pub(crate) struct Place<'a> {
    pub(crate) window: &'a Window<'a>,
    pub(crate) span: Range<usize>,
    pub(crate) in_name: bool,
}

impl Reading {
    pub(crate) fn with(mut self, disguise: Disguise) -> Self {
        self.disguises.add(disguise);
        self
    }

    pub(crate) fn has(self, disguise: Disguise) -> bool {
        self.disguises.has(disguise)
    }

    pub(crate) fn note(self, note: Note, met: bool) -> Self {
        Self { notes: self.notes & !(1 << note as u8) | u8::from(met) << note as u8, ..self }
    }

    pub(crate) fn noted(self, note: Note) -> bool {
        self.notes & 1 << note as u8 != 0
    }

    /// Whether every letter stands alone, `l i k e  t h i s`.
    pub(crate) fn is_spelled_out(self) -> bool {
        self.has(Disguise::Separated) && !self.noted(Note::Joined)
    }

    /// Whether the disguise can be no accident, as that of "A55" or "Dyck" can.
    pub(crate) fn is_deliberate(self) -> bool {
        let is_hidden = self.has(Disguise::Leetspeak) && self.digits + 2 <= self.letters
            || self.masks > 0 && !self.noted(Note::VowelMasked) && !self.noted(Note::EndsMasked);
        is_hidden && !self.has(Disguise::Separated) || self.is_spelled_out() && self.letters >= 4
    }

    pub(crate) fn is(self, pattern: &Pattern, place: &Place<'_>) -> bool {
        let Place { window, span, .. } = place;
        let (starts, ends) = (window.is_boundary(span.start), window.is_boundary(span.end));
        let is_plain_word =
            !self.has(Disguise::Respelled) && self.repeats == 0 && !pattern.letters.contains(&' ');
        let fits = |edge, apart, long, glued: fn(&Place<'_>) -> bool| match edge {
            Edge::Open => true,
            Edge::Closed => {
                apart || place.in_name && (is_plain_word && self.letters >= long || glued(place))
            }
            Edge::Glued => !apart,
        };
        let first = pattern.letters[0];
        fits(pattern.start, starts, name::RARELY_ENDS_A_WORD, name::follows_a_word)
            && fits(pattern.end, ends, name::RARELY_STARTS_A_WORD, name::precedes_a_word)
            && (pattern.start != Edge::Glued || window.before(span.start).is_word())
            // A phrase with its space elsewhere is other words: "as shoe".
&& !(self.noted(Note::SpaceLeftOut) && self.noted(Note::Spaced) && self.noted(Note::Joined))
&& (self.masks == 0 || starts && ends && self.masks_are_meant(place))
            && if hangul::is_syllable(first) {
                self.is_korean_word(place, starts, ends)
            } else if hangul::is_consonant(first) {
                self.is_initials(place, starts, ends)
            } else {
                !self.is_number(place) && self.is_alphabetic_word(pattern, place, starts && ends)
            }
    }

    fn masks_are_meant(self, Place { window, span, .. }: &Place<'_>) -> bool {
        if self.noted(Note::VowelMasked) {
            return self.masks == 1
                && self.letters >= 4
                && !self.noted(Note::EndsMasked)
                && !self.has(Disguise::Respelled);
        }
        if !self.noted(Note::EndsMasked) {
            return true;
        }
        // A star after a word is more often emphasis, a correction or a product.
        let (last, next) = (window.before(span.end), window.at(span.end));
        let opens_emphasis = |at: usize| {
            window.at(at).letter == '*'
                && window.at(at + 1).is_word()
                && !window.before(window.skip_back(at, |token| token.letter == '*')).is_word()
        };
        let korean = window.at(span.start).kind == Kind::Syllable;
        matches!(last.letter, '*' | 'x' | '○')
            && next.letter != last.letter
            && next.kind != Kind::Digit
            && (korean || self.letters >= 4 || self.masks >= 2)
            && !self.has(Disguise::Respelled)
            && !(window.skip_back(span.start, |_| true)..span.start).any(opens_emphasis)
    }

    fn is_korean_word(
        self,
        Place { window, span, .. }: &Place<'_>,
        starts: bool,
        ends: bool,
    ) -> bool {
        if self.has(Disguise::Keyboard) {
            // A few keys are too easily the start of an English word.
            return match self.has(Disguise::Respelled) {
                true => span.len() >= 5 && ends || span.len() >= 8,
                false => span.len() >= 5 || span.len() >= 3 && ends,
            };
        }
        if self.initials > 0
            && (self.initials == self.letters || !starts || self.noted(Note::Spaced))
        {
            return false;
        }
        let long = self.letters >= 3;
        // Most short sounds begin some innocent word.
        if self.has(Disguise::Respelled) && !(long || starts && ends) {
            return false;
        }
        if self.noted(Note::Spaced) {
            return starts && ends && !(self.noted(Note::Joined) && self.has(Disguise::Respelled));
        }
        if self.has(Disguise::Separated) {
            let by_digits = span.clone().any(|at| window.at(at).kind == Kind::Digit);
            let is_counted = window.before(span.start).kind == Kind::Digit;
            return !is_counted && (starts || ends || long || by_digits);
        }
        starts || long || !self.has(Disguise::Repeated)
    }

    fn is_initials(self, Place { window, span, .. }: &Place<'_>, starts: bool, ends: bool) -> bool {
        let inside_decomposed_word = hangul::is_vowel(window.before(span.start).letter)
            && hangul::is_vowel(window.at(span.end).letter);
        // ㄱㅅ ㅂㅂ is "thanks, bye", with or without its space.
        let straddles = window.at(span.end).kind == Kind::Jamo
            && window.before(span.start).kind == Kind::Jamo
            && !starts
            && !ends;
        !inside_decomposed_word
            && !straddles
            && (starts || self.repeats == 0)
            && self.initials == 0
            && (!self.has(Disguise::Separated)
                || starts && ends && !(self.noted(Note::Spaced) && self.noted(Note::Joined)))
    }

    /// Whether the digits that were read as letters are more likely a number: `455`, `45s`, `5 hit`.
    fn is_number(self, Place { window, span, .. }: &Place<'_>) -> bool {
        let is_digit = |at| window.at(at).kind == Kind::Digit;
        let written = span.clone().filter(|&at| window.at(at).kind == Kind::Letter).count();
        let has_sign = span.clone().any(|at| window.at(at).letter == '@');
        if self.digits == 0 {
            // "$" and "+" are common around numbers, and alone they spell nothing.
            return written == 0 && !has_sign && self.has(Disguise::Leetspeak);
        }
        written == 0 && !has_sign
            || is_digit(span.start) && is_digit(span.start - 1)
            || is_digit(span.start) && is_digit(span.start + 1) && written < 3
            || self.has(Disguise::Separated)
                && (written <= usize::from(self.digits)
                    || self.noted(Note::Joined) && is_digit(span.start))
            || is_digit(span.start)
                && window.at(span.start + 1).kind == Kind::Space
                && self.noted(Note::Joined)
            || self.masks > 0 && written < 2
    }

    fn is_alphabetic_word(self, pattern: &Pattern, place: &Place<'_>, apart: bool) -> bool {
        let Place { window, span, .. } = place;
        let has_punctuated_edge = matches!(window.at(span.start).letter, '(' | '<')
            || matches!(window.before(span.end).letter, '!' | '(' | '<');
        if has_punctuated_edge && self.has(Disguise::Leetspeak) {
            return false;
        }
        let respelled = self.has(Disguise::Respelled);
        // On top of another alphabet or a doubled letter, respelling finds "сок" and "cook".
        if respelled && (self.has(Disguise::LookAlike) || self.repeats == 1) {
            return false;
        }
        if !self.has(Disguise::Separated) {
            // One doubled letter is ordinary spelling: "shiitake".
            return apart || self.letters >= 6 || !(respelled || self.repeats == 1);
        }
        let after_apostrophe =
            window.before(span.start).letter == '\'' && window.before(span.start - 1).is_word();
        if self.noted(Note::Joined) {
            let plain = !(respelled
                || self.repeats > 0
                || self.noted(Note::Apostrophe)
                || after_apostrophe);
            return apart && plain && self.letters >= 4;
        }
        let (before, after) = spelling_goes_on(window, span);
        let is_inside =
            before && pattern.start == Edge::Closed || after && pattern.end == Edge::Closed;
        !is_inside && !after_apostrophe && (apart || !self.noted(Note::Spaced) && self.letters >= 4)
    }
}

/// Whether more lone letters come before and after a word that is spelled out: `c l a s s e s`.
fn spelling_goes_on(window: &Window<'_>, span: &Range<usize>) -> (bool, bool) {
    let is_lone = |at: usize| {
        window.at(at).kind == Kind::Letter
            && !window.before(at).is_word()
            && window.before(at).letter != '\''
            && !window.at(at + 1).is_word()
    };
    let previous = span.start.saturating_sub(2);
    let is_a_word_itself = matches!(window.at(previous).letter, 'a' | 'i' | 'u')
        && !is_lone(previous.saturating_sub(2));
    (is_lone(previous) && !is_a_word_itself, is_lone(span.end + 1))
}
