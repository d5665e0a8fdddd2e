//! A cheap test of the next token, which ends most readings before they branch.

use crate::token::Token;
use crate::{hangul, spelling};

/// A set of tokens that may also hold some that were never added. Those that are neither Latin
/// letters nor syllables are always in it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hint(u64);

impl Hint {
    pub(crate) const ANYTHING: Self = Self(u64::MAX);

    /// Every token that a reading of `letter` can start with.
    pub(crate) fn of(letter: char) -> Self {
        let is_respelled_by =
            |&written: &char| u64::from(spelling::respelled_as(written)) & bit(letter) != 0;
        let respelled = ('a'..='z').filter(is_respelled_by);
        // An x can mask a letter.
        Self(respelled.fold(bit(letter) | bit('x'), |bits, written| bits | bit(written)))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    #[inline]
    pub(crate) fn admits(self, token: &Token) -> bool {
        match token.letter {
            'a'..='z' | '가'..='힣' => self.0 & bit(token.letter) != 0 || token.also != 0,
            _ => true,
        }
    }
}

/// Latin letters have a bit each. Syllables share the rest, whatever their final consonant, since
/// a later token may bring that.
#[inline]
fn bit(letter: char) -> u64 {
    1 << match letter {
        'a'..='z' => letter as u32 - 'a' as u32,
        '가'..='힣' => 26 + hangul::open_sound(letter) % 37,
        _ => 63,
    }
}
