//! Text as a row of folded characters, seen through a window of fixed size.

use core::ops::Range;

use crate::{fold, hangul};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Before the start of the text, or after its end.
    Outside,
    Space,
    Mark,
    Digit,
    /// Of an alphabet that puts spaces between words.
    Letter,
    Syllable,
    Jamo,
    /// Of a script that puts no spaces between words.
    Unspaced,
}

/// A visible character, with the invisible ones that follow it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    /// The offset in bytes. A token ends where the next starts.
    pub(crate) start: usize,
    pub(crate) letter: char,
    pub(crate) kind: Kind,
    pub(crate) capital: bool,
    /// Only resembles `letter`.
    pub(crate) look_alike: bool,
    /// A second Latin letter that it passes for, or 0.
    pub(crate) also: u8,
}

impl Token {
    const OUTSIDE: Self = Self::plain(0, '\0', Kind::Outside);

    const fn plain(start: usize, letter: char, kind: Kind) -> Self {
        Self { start, letter, kind, capital: false, look_alike: false, also: 0 }
    }

    fn ascii(start: usize, c: char) -> Self {
        static ALL: [Token; 128] = {
            let mut all = [Token::OUTSIDE; _];
            let mut code = 0;
            while code < all.len() {
                all[code] = Token::classify(code as u8 as char);
                code += 1;
            }
            all
        };
        Self { start, ..ALL[c as usize % ALL.len()] }
    }

    const fn classify(c: char) -> Self {
        let kind = match c {
            'a'..='z' | 'A'..='Z' => Kind::Letter,
            '0'..='9' => Kind::Digit,
            ..=' ' => return Self::plain(0, ' ', Kind::Space),
            _ => Kind::Mark,
        };
        Self { capital: c.is_ascii_uppercase(), ..Self::plain(0, c.to_ascii_lowercase(), kind) }
    }

    #[cold]
    fn other(start: usize, c: char) -> Self {
        let c = fold::unstyled(c);
        let kind = match c {
            _ if c.is_ascii() => return Self::ascii(start, c),
            'ㄱ'..='ㅣ' => Kind::Jamo,
            'ㆍ' => Kind::Mark,
            _ if c.is_whitespace() => return Self::ascii(start, ' '),
            // Thai, Lao, Burmese, Khmer, kana and Chinese characters.
            '\u{e00}'..='\u{eff}'
            | '\u{1000}'..='\u{109f}'
            | '\u{1780}'..='\u{17ff}'
            | '\u{3041}'..='\u{30fa}'
            | '\u{3400}'..='\u{9fff}' => Kind::Unspaced,
            _ if c.is_alphabetic() => return Self::foreign_letter(start, c),
            _ => Kind::Mark,
        };
        Self::plain(start, c, kind)
    }

    fn foreign_letter(start: usize, c: char) -> Self {
        let lower = fold::lower_case(c);
        let latin = fold::latin(lower);
        Self {
            capital: lower != c,
            look_alike: latin.is_some(),
            also: fold::latin_capital(c).map_or(0, |letter| letter as u8),
            ..Self::plain(start, latin.unwrap_or(lower), Kind::Letter)
        }
    }

    /// Whether it can stand between words.
    pub(crate) fn is_gap(&self) -> bool {
        matches!(self.kind, Kind::Space | Kind::Mark | Kind::Digit)
    }

    /// Whether it is a letter of any script.
    pub(crate) fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Letter | Kind::Syllable | Kind::Jamo | Kind::Unspaced)
    }
}

/// The tokens of a text, in order.
pub(crate) struct Tokens<'t> {
    text: &'t str,
    offset: usize,
}

impl<'t> Tokens<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        Self { text, offset: 0 }
    }

    #[inline]
    fn take_if(&mut self, test: impl Fn(char) -> bool) -> Option<char> {
        let c = self.text.get(self.offset..)?.chars().next().filter(|&c| test(c))?;
        self.offset += c.len_utf8();
        Some(c)
    }

    /// Reads decomposed Hangul as the syllable that it draws.
    #[cold]
    fn conjoin(&mut self, initial: char) -> Option<char> {
        let vowel = self.take_if(|c| matches!(c, '\u{1161}'..='\u{1175}'))?;
        let open = hangul::join(hangul::lone_jamo(initial)?, hangul::lone_jamo(vowel)?)?;
        let last =
            self.take_if(|c| matches!(c, '\u{11a8}'..='\u{11c2}')).and_then(hangul::lone_jamo);
        last.map_or(Some(open), |last| hangul::close(open, last))
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        loop {
            let start = self.offset;
            let c = self.take_if(|_| true)?;
            return Some(match c {
                ' '..='~' => Token::ascii(start, c),
                '가'..='힣' => Token::plain(start, c, Kind::Syllable),
                'ㄱ'..='ㅣ' => Token::plain(start, c, Kind::Jamo),
                '\u{1100}'..='\u{1112}' => match self.conjoin(c) {
                    Some(syllable) => Token::plain(start, syllable, Kind::Syllable),
                    None => Token::other(start, c),
                },
                _ if fold::is_invisible(c) => continue,
                _ => Token::other(start, c),
            });
        }
    }
}

/// How many tokens every rule can look back.
pub(crate) const BEHIND: usize = 64;
/// How many tokens every rule can look ahead.
pub(crate) const AHEAD: usize = 128;
const CAPACITY: usize = 256;
/// How many `Outside` tokens close a stretch. Rules stop at the first, and peek a little further.
const MARGIN: usize = 4;

/// A stretch of a text's tokens, in which long runs of one character are cut short. No rule can
/// see past it, which is what keeps time linear and memory constant.
pub(crate) struct Window<'t> {
    pub(crate) text: &'t str,
    rest: Tokens<'t>,
    tokens: [Token; CAPACITY],
    /// The index of the `Outside` token that closes the stretch. Another one is at 0.
    len: usize,
    run: usize,
}

impl<'t> Window<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        Self { text, rest: Tokens::new(text), tokens: [Token::OUTSIDE; CAPACITY], len: 1, run: 0 }
    }

    /// Moves on, and returns the indices that have come into full view. Empty at the end.
    pub(crate) fn advance(&mut self) -> core::ops::Range<usize> {
        let mut first = self.len;
        if self.is_full() {
            self.tokens.copy_within(self.len - AHEAD - BEHIND..self.len, 1);
            first = 1 + BEHIND;
            self.len = first + AHEAD;
        }
        self.fill();
        let outside = Token { start: self.rest.offset, ..Token::OUTSIDE };
        self.tokens[self.len..][..MARGIN].fill(outside);
        first..if self.is_full() { self.len - AHEAD } else { self.len }
    }

    fn fill(&mut self) {
        while !self.is_full() {
            self.fill_with_ascii();
            let Some(token) = (!self.is_full()).then(|| self.rest.next()).flatten() else { return };
            self.run = if token.letter == self.before(self.len).letter { self.run + 1 } else { 1 };
            if self.run <= longest_run(token.kind) {
                self.tokens[self.len] = token;
                self.len += 1;
            }
        }
    }

    /// A tight loop for the commonest text. It leaves repeated characters to the general one.
    fn fill_with_ascii(&mut self) {
        let mut previous = self.before(self.len).letter;
        let bytes = &self.text.as_bytes()[self.rest.offset..];
        let mut count = 0;
        for (slot, &byte) in self.tokens[self.len..CAPACITY - MARGIN].iter_mut().zip(bytes) {
            *slot = Token::ascii(self.rest.offset + count, byte.into());
            if !matches!(byte, b' '..=b'~') || slot.letter == previous {
                break;
            }
            previous = slot.letter;
            count += 1;
        }
        if count > 0 {
            self.len += count;
            self.rest.offset += count;
            self.run = 1;
        }
    }

    fn is_full(&self) -> bool {
        self.len == CAPACITY - MARGIN
    }

    /// The token at `index`, which may be just past the end.
    pub(crate) fn at(&self, index: usize) -> &Token {
        debug_assert!(index < self.len + MARGIN);
        &self.tokens[index % CAPACITY]
    }

    pub(crate) fn before(&self, index: usize) -> &Token {
        self.at(index.saturating_sub(1))
    }

    /// The index after `word`, if it is spelled from `index` on.
    #[inline(never)]
    pub(crate) fn after(&self, index: usize, word: &str) -> Option<usize> {
        word.chars().try_fold(index, |at, c| (self.at(at).letter == c).then_some(at + 1))
    }

    /// The first index from `index` on whose token fails `test`.
    pub(crate) fn skip(&self, index: usize, test: impl Fn(&Token) -> bool) -> usize {
        (index..self.len).find(|&at| !test(self.at(at))).unwrap_or(self.len.max(index))
    }

    /// The first index of the tokens before `index` that pass `test`.
    pub(crate) fn skip_back(&self, index: usize, test: impl Fn(&Token) -> bool) -> usize {
        let limit = index.saturating_sub(BEHIND).max(1);
        (limit..index).rev().take_while(|&at| test(self.at(at))).last().unwrap_or(index)
    }

    /// Whether one word can end and another start just before `index`.
    #[inline(never)]
    pub(crate) fn is_boundary(&self, index: usize) -> bool {
        let (left, right) = (self.before(index), self.at(index));
        let is_emoticon = |token: &Token| matches!(token.letter, 'ㅋ' | 'ㅎ' | 'ㅠ' | 'ㅜ');
        match (left.kind, right.kind) {
            (Kind::Jamo, Kind::Jamo) => {
                is_emoticon(right)
                    || is_emoticon(left) && left.letter == self.before(index - 1).letter
            }
            // A counter belongs to its number: 3개, 10년.
            (Kind::Digit, Kind::Syllable) => false,
            (Kind::Mark | Kind::Space, _) => true,
            (left, right) => left != right,
        }
    }
}

/// How much of a run of one character is kept: enough for any word, mask or phone number.
pub(crate) fn longest_run(kind: Kind) -> usize {
    match kind {
        Kind::Space => 1,
        Kind::Digit => 16,
        Kind::Mark | Kind::Syllable => 6,
        _ => 4,
    }
}

/// The text between the offsets of two tokens. The message of indexing's panic would bring 6 KB of
/// code and tables into a wasm build.
pub(crate) fn part(text: &str, bytes: Range<usize>) -> &str {
    debug_assert!(text.get(bytes.clone()).is_some());
    text.get(bytes).unwrap_or_default()
}
