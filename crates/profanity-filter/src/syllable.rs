//! Korean syllables that take more than one token.

use crate::token::{Kind, Window};
use crate::{Disguise, hangul};

/// Reads tokens as jamo.
#[derive(Clone, Copy)]
pub(crate) struct Speller<'a> {
    pub(crate) window: &'a Window<'a>,
    /// Latin letters are keys of the Korean layout.
    pub(crate) keyboard: bool,
}

/// A syllable, the index after it, and how it was written.
pub(crate) type Spelled = (char, usize, Disguise);

/// Whether the tokens after the syllable at `at` could be more of it.
#[inline]
pub(crate) fn may_go_on(window: &Window<'_>, at: usize) -> bool {
    let next = window.at(at + 1);
    (matches!(next.letter, '아'..='잏' | 'ㄱ'..='ㅣ')
        || next.is_gap() && window.at(at + 2).kind == Kind::Jamo)
        && hangul::split(window.at(at).letter).2.is_none()
}

/// Whether the Latin letters from `at` on are keys in an order that can start a Korean word.
#[inline]
pub(crate) fn may_start_on_keyboard(window: &Window<'_>, at: usize) -> bool {
    let is_vowel = |at| hangul::on_key(window.at(at).letter, false).map(hangul::is_vowel);
    window.before(at).kind != Kind::Letter
        && is_vowel(at) == Some(false)
        && is_vowel(at + 1) == Some(true)
        && (is_vowel(at + 2).is_some() || window.at(at + 3).kind == Kind::Letter)
}

impl Speller<'_> {
    /// The syllable that is drawn out or put together from `at` on, and the same without its last
    /// jamo where that may belong to something else.
    pub(crate) fn read(self, at: usize) -> [Option<Spelled>; 2] {
        let token = self.window.at(at);
        let open = match token.kind {
            Kind::Syllable => Some((token.letter, at + 1)),
            _ => self.open_syllable(at),
        };
        let Some((open, after)) = open else { return [None, None] };
        let (open, end) = self.drawn_out(open, after);
        let how = match self.keyboard {
            true => Disguise::Keyboard,
            false if end > after => Disguise::Repeated,
            false => Disguise::Jamo,
        };
        let closed = self.closed(open, end);
        // Laughter, or a consonant after a space, need not end the syllable before it.
        let may_stay_open =
            self.jamo(end).is_none_or(|next| matches!(next, 'ㅋ' | 'ㅎ') && !self.keyboard);
        let open = (end > at + 1 && (closed.is_none() || may_stay_open)).then_some((open, end));
        [closed, open].map(|syllable| syllable.map(|(syllable, end)| (syllable, end, how)))
    }

    fn jamo(self, at: usize) -> Option<char> {
        let token = self.window.at(at);
        match token.kind {
            Kind::Letter if self.keyboard && !token.look_alike => {
                hangul::on_key(token.letter, token.capital)
            }
            Kind::Jamo => Some(token.letter),
            _ => None,
        }
    }

    /// The jamo at `at` or after one separator, and the index after it.
    fn next_jamo(self, at: usize) -> Option<(char, usize)> {
        let at = at + usize::from(!self.keyboard && self.window.at(at).is_gap());
        Some((self.jamo(at)?, at + 1))
    }

    fn vowel(self, at: usize) -> Option<(char, usize)> {
        if !self.keyboard
            && matches!(self.window.at(at).letter, '1' | 'l' | 'i' | '|')
            && !self.jamo(at + 1).is_some_and(hangul::is_vowel)
        {
            return Some(('ㅣ', at + 1));
        }
        self.next_jamo(at).filter(|&(jamo, _)| hangul::is_vowel(jamo))
    }

    fn open_syllable(self, at: usize) -> Option<(char, usize)> {
        let initial = self.jamo(at).filter(|&jamo| hangul::is_consonant(jamo))?;
        let (vowel, end) = self.vowel(at + 1)?;
        let second = self.next_jamo(end);
        let pair = second.and_then(|(second, end)| Some((hangul::pair(vowel, second)?, end)));
        let (vowel, end) = pair.unwrap_or((vowel, end));
        Some((hangul::join(initial, vowel)?, end))
    }

    /// Takes in the syllables that only hold a vowel: 바아알 is 발.
    fn drawn_out(self, mut syllable: char, mut end: usize) -> (char, usize) {
        while let (_, vowel, None) = hangul::split(syllable) {
            let next = self.window.at(end);
            let (initial, next_vowel, last) = match next.kind {
                Kind::Syllable => hangul::split(next.letter),
                Kind::Jamo if hangul::is_vowel(next.letter) => ('ㅇ', next.letter, None),
                _ => break,
            };
            let held = hangul::held(vowel);
            let holds =
                next_vowel == vowel || next_vowel == held || (held, next_vowel) == ('ㅐ', 'ㅔ');
            if initial != 'ㅇ' || !holds {
                break;
            }
            syllable = last.and_then(|last| hangul::close(syllable, last)).unwrap_or(syllable);
            end += 1;
        }
        (syllable, end)
    }

    fn closed(self, open: char, at: usize) -> Option<(char, usize)> {
        let starts_nothing = |&(_, end): &(char, usize)| {
            !self.jamo(end).is_some_and(|next| {
                // A doubled vowel is an emoticon: ㅠㅠ.
                hangul::is_vowel(next) && (self.keyboard || self.jamo(end + 1) != Some(next))
            })
        };
        let (first, end) = self.next_jamo(at).filter(starts_nothing)?;
        let second = self.jamo(end).map(|second| (second, end + 1)).filter(starts_nothing);
        let pair = second.and_then(|(second, end)| Some((hangul::pair(first, second)?, end)));
        let (last, end) = pair.unwrap_or((first, end));
        Some((hangul::close(open, last)?, end))
    }
}
