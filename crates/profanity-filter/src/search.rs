//! Tries every way of reading the tokens from one place on as a listed word.

use crate::Disguise;
use crate::hangul;
use crate::reading::{Note, Reading};

use crate::spelling::{self, Mask};
use crate::syllable::{self, Speller};
use crate::token::{Kind, Token, Window};
use crate::trie::{Entry, Node, Trie};

/// The most steps from one place. Text that is made to branch at every token stops here.
const STEPS: u32 = 1_000;
const MAX_GAP: usize = 12;
const MAX_REPEATS: u8 = 40;
const MAX_MASKS: u8 = 5;

/// How much may be assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Latitude {
    /// Every disguise.
    Full,
    /// None that changes or parts letters, as befits an innocent word.
    Literal,
    /// As `Literal`, with separators between letters.
    SpelledOut,
}

/// Told of each entry that is reached, with the index after it.
type Report<'a, 'w> = &'w mut dyn FnMut(&'a Entry, usize, Reading);

pub(crate) struct Search<'a, 'w> {
    trie: &'a Trie,
    window: &'w Window<'w>,
    latitude: Latitude,
    /// Only words that may start inside another are of use.
    inside: bool,
    steps: u32,
    report: Report<'a, 'w>,
}

impl<'a, 'w> Search<'a, 'w> {
    pub(crate) fn new(
        trie: &'a Trie,
        window: &'w Window<'w>,
        latitude: Latitude,
        report: Report<'a, 'w>,
    ) -> Self {
        Self { trie, window, latitude, inside: false, steps: STEPS, report }
    }

    pub(crate) fn run(&mut self, at: usize, in_name: bool) {
        self.inside = !self.window.is_boundary(at) && !in_name;
        self.step(self.trie.root(), at, Reading::default());
    }

    /// Reads the Latin word at `at` as keys of the Korean layout.
    pub(crate) fn run_on_keyboard(&mut self, at: usize) {
        self.inside = false;
        self.compose(self.trie.root(), at, Reading::default().with(Disguise::Keyboard));
    }

    #[inline]
    fn admits(&self, node: &Node, at: usize, reading: Reading) -> bool {
        node.next[usize::from(self.inside)].admits(self.window.at(at))
            || reading.has(Disguise::Keyboard)
    }

    /// Counts the letter of `node` as read, up to `at`.
    #[inline]
    fn enter(&mut self, node: &'a Node, at: usize, reading: Reading) {
        if self.admits(node, at, reading) && (node.starts_inside || !self.inside) {
            self.go_on(node, at, Reading { letters: reading.letters + 1, ..reading });
        }
    }

    fn go_on(&mut self, node: &'a Node, at: usize, reading: Reading) {
        if self.steps == 0 {
            return;
        }
        self.steps -= 1;
        for entry in self.trie.entries(node) {
            (self.report)(entry, at, reading);
        }
        let token = self.window.at(at);
        if token.kind != Kind::Space {
            self.step(node, at, reading.note(Note::Joined, true));
            if token.letter == node.letter || token.is_gap() {
                self.repeat(node, at, reading);
            }
        }
        if let Some(space) = self.trie.child(node, ' ') {
            self.cross_listed_space(space, at, reading);
        }
        let may_part = token.is_gap() || token.kind == Kind::Jamo;
        if may_part && self.latitude != Latitude::Literal {
            self.cross_gap(node, at, reading);
        }
    }

    #[inline]
    fn repeat(&mut self, node: &'a Node, at: usize, reading: Reading) {
        let token = self.window.at(at);
        let is_leet = token.letter != node.letter;
        let again = !is_leet
            || token.kind != Kind::Letter
                && !reading.noted(Note::SkippedSign)
                && (token.letter == '$' || token.letter == self.window.before(at).letter)
                && spelling::leetspeak(token.letter).contains(&node.letter);
        if again
            && self.latitude == Latitude::Full
            && reading.masks + reading.initials == 0
            && reading.repeats < MAX_REPEATS
        {
            let reading = if is_leet { reading.with(Disguise::Leetspeak) } else { reading };
            let repeats = reading.repeats + 1;
            self.go_on(node, at + 1, Reading { repeats, ..reading.with(Disguise::Repeated) });
        }
    }

    fn cross_listed_space(&mut self, space: &'a Node, at: usize, reading: Reading) {
        if self.latitude == Latitude::Full && self.admits(space, at, reading) {
            self.step(space, at, reading.note(Note::SpaceLeftOut, true));
        }
        for end in at..at + MAX_GAP {
            let token = self.window.at(end);
            let ends_clause = reading.noted(Note::Joined)
                && matches!(token.letter, '.' | ',' | '!' | '?' | ';' | ':')
                && self.window.at(end + 1).kind == Kind::Space;
            let crosses = match self.latitude {
                Latitude::Full => !ends_clause && token.kind != Kind::Digit,
                _ => true,
            };
            if !token.is_gap() || !crosses {
                break;
            }
            if self.admits(space, end + 1, reading) {
                self.step(space, end + 1, reading);
            }
        }
    }

    fn cross_gap(&mut self, node: &'a Node, at: usize, reading: Reading) {
        if reading.masks > 0 || reading.has(Disguise::Keyboard) {
            return;
        }
        let is_filler = |token: &Token| {
            token.is_gap()
                || matches!(token.letter, 'ㅡ' | 'ㅋ' | 'ㅇ') && hangul::is_syllable(node.letter)
        };
        let mut reading = reading.with(Disguise::Separated);
        let mut has_digit = false;
        for end in at..at + MAX_GAP {
            let token = self.window.at(end);
            // Skipping some signs while reading others as letters would branch at every one.
            if !spelling::leetspeak(token.letter).is_empty() {
                reading = reading.note(Note::SkippedSign, true);
            }
            let is_mixed = reading.noted(Note::SkippedSign) && reading.has(Disguise::Leetspeak);
            if !is_filler(token) || is_mixed || self.inside && token.kind == Kind::Space {
                break;
            }
            if token.kind == Kind::Space {
                reading = reading.note(Note::Spaced, true);
            }
            if token.letter == '\'' {
                reading = reading.note(Note::Apostrophe, true);
            }
            has_digit |= token.kind == Kind::Digit;
            // A digit that touches only one side belongs to that word: 개 3년.
            let lopsided = (self.window.at(at).kind == Kind::Space) != (token.kind == Kind::Space);
            if has_digit && lopsided || !self.admits(node, end + 1, reading) {
                continue;
            }
            self.step(node, end + 1, reading);
            if let Some(space) = self.trie.child(node, ' ').filter(|_| has_digit) {
                self.step(space, end + 1, reading);
            }
            if reading.letters > 1 && self.window.at(end + 1).kind == Kind::Letter {
                self.repeat(node, end + 1, reading);
            }
        }
    }

    /// Reads the token at `at` as each child of `node` that it can stand for.
    #[inline]
    fn step(&mut self, node: &'a Node, at: usize, reading: Reading) {
        let token = self.window.at(at);
        let is_only_itself = token.letter.is_ascii_lowercase()
            && token.letter != 'x'
            && !token.look_alike
            && !node.has_any(spelling::respelled_as(token.letter));
        if is_only_itself && !reading.has(Disguise::Keyboard) {
            self.letter(node, token.letter, at + 1, reading.note(Note::EndsMasked, false));
        } else {
            self.branch(node, at, reading);
        }
    }

    fn branch(&mut self, node: &'a Node, at: usize, reading: Reading) {
        let token = self.window.at(at);
        if reading.has(Disguise::Keyboard) {
            return self.compose(node, at, reading);
        }
        let shown = reading.note(Note::EndsMasked, false);
        match token.kind {
            Kind::Outside | Kind::Space => {}
            Kind::Syllable => {
                self.syllable(node, token.letter, at + 1, shown);
                if syllable::may_go_on(self.window, at) {
                    self.compose(node, at, shown);
                }
            }
            Kind::Jamo => {
                self.letter(node, token.letter, at + 1, shown);
                self.compose(node, at, shown);
                self.initial(node, at, shown);
            }
            _ => {
                let shown = if token.look_alike { shown.with(Disguise::LookAlike) } else { shown };
                self.letter(node, token.letter, at + 1, shown);
                if self.latitude == Latitude::Full {
                    self.stand_in(node, at, shown);
                }
            }
        }
    }

    #[inline]
    fn letter(&mut self, node: &'a Node, letter: char, end: usize, reading: Reading) {
        if let Some(child) = self.trie.child(node, letter) {
            self.enter(child, end, reading);
        }
    }

    #[inline]
    fn syllable(&mut self, node: &'a Node, syllable: char, end: usize, reading: Reading) {
        for child in self.trie.sounding_like(node, syllable) {
            if child.letter == syllable {
                self.enter(child, end, reading);
            } else if self.latitude == Latitude::Full
                // Swearing hardens consonants. A softer one makes another word: 새기다.
                && (hangul::is_tense(syllable) || !hangul::is_tense(child.letter))
            {
                self.enter(child, end, reading.with(Disguise::Respelled));
            }
        }
    }

    fn compose(&mut self, node: &'a Node, at: usize, reading: Reading) {
        let speller = Speller { window: self.window, keyboard: reading.has(Disguise::Keyboard) };
        for (syllable, end, how) in speller.read(at).into_iter().flatten() {
            self.syllable(node, syllable, end, reading.with(how));
        }
    }

    /// Reads a lone consonant as a syllable that starts with it.
    fn initial(&mut self, node: &'a Node, at: usize, reading: Reading) {
        let (consonant, next) = (self.window.at(at).letter, self.window.at(at + 1).letter);
        // ㅋ, ㅎ, ㅇ and doubled consonants are laughter, "yes", "no" and "bye".
        let is_chat = matches!(consonant, 'ㅋ' | 'ㅎ' | 'ㅇ') || next == consonant;
        if self.latitude != Latitude::Full || is_chat || hangul::is_vowel(next) {
            return;
        }
        let Some(first) = hangul::join(consonant, 'ㅏ') else { return };
        let reading =
            Reading { initials: reading.initials + 1, ..reading.with(Disguise::Initials) };
        for child in self.trie.with_initial_of(node, first) {
            if hangul::is_tense(first) || !hangul::is_tense(child.letter) {
                self.enter(child, at + 1, reading);
            }
        }
    }

    /// Reads a letter, digit or mark as something other than itself.
    #[inline]
    fn stand_in(&mut self, node: &'a Node, at: usize, reading: Reading) {
        let token = self.window.at(at);
        if token.also != 0 {
            self.letter(node, token.also.into(), at + 1, reading);
        }
        for (written, listed) in spelling::respellings(token.letter) {
            // All that is written starts with this token, and takes at most one more.
            let end = match written.chars().nth(1) {
                None => at + 1,
                Some(second) if second == self.window.at(at + 1).letter => at + 2,
                Some(_) => continue,
            };
            if let Some(child) = listed.chars().try_fold(node, |node, c| self.trie.child(node, c))
                && spelling::may_respell(self.window, at..end, reading)
            {
                let letters = reading.letters + listed.len() as u8 - 1;
                self.enter(child, end, Reading { letters, ..reading.with(Disguise::Respelled) });
            }
        }
        if token.letter.is_ascii_lowercase() && token.letter != 'x' {
            return;
        }
        for &letter in
            spelling::leetspeak(token.letter).iter().filter(|_| !reading.noted(Note::SkippedSign))
        {
            let digits = reading.digits + u8::from(token.kind == Kind::Digit);
            self.letter(
                node,
                letter,
                at + 1,
                Reading { digits, ..reading.with(Disguise::Leetspeak) },
            );
        }
        // The first letter of each word has to be shown.
        if reading.letters > 0 && node.letter != ' ' && !reading.has(Disguise::Separated) {
            self.mask(node, at, reading);
        }
    }

    fn mask(&mut self, node: &'a Node, at: usize, reading: Reading) {
        let mask = spelling::mask(self.window.at(at), hangul::is_syllable(node.letter));
        let Some(mask) =
            mask.filter(|_| reading.masks < MAX_MASKS && !reading.noted(Note::VowelMasked))
        else {
            return;
        };
        let reading = Reading {
            masks: reading.masks + 1,
            ..reading
                .with(Disguise::Masked)
                .note(Note::VowelMasked, mask == Mask::Vowel)
                .note(Note::EndsMasked, true)
        };
        for child in self.trie.children(node) {
            let is_vowel = matches!(child.letter, 'a' | 'e' | 'i' | 'o' | 'u');
            if is_vowel || mask == Mask::Any && child.letter != ' ' {
                self.enter(child, at + 1, reading);
            }
        }
    }
}
