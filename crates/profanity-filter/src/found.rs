use alloc::string::String;
use core::fmt;
use core::ops::Range;

use serde::{Deserialize, Serialize};

/// A blocked part of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) range: Range<usize>,
    pub(crate) category: Category,
    pub(crate) severity: Severity,
    pub(crate) word: Option<String>,
    pub(crate) disguises: Disguises,
}

impl Match {
    /// Where it is in the original text, in bytes. Both ends are on character boundaries.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// What kind of thing it is.
    pub fn category(&self) -> Category {
        self.category
    }

    /// How offensive it is. Contact details are [`Severity::Moderate`].
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The listed word that it was read as. An address or a phone number has none.
    pub fn word(&self) -> Option<&str> {
        self.word.as_deref()
    }

    /// What had to be seen through to read it as [`word`](Self::word).
    pub fn disguises(&self) -> impl Iterator<Item = Disguise> + use<> {
        let disguises = self.disguises;
        Disguise::ALL.into_iter().filter(move |&disguise| disguises.has(disguise))
    }
}

/// Why something is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Category {
    /// Swearing and insults.
    Profanity,
    /// Abuse of a group of people.
    Slur,
    /// Sexual terms.
    Sexual,
    /// Links, e-mail addresses, phone numbers, messenger handles and invitations.
    Contact,
}

/// How offensive something is, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Severity {
    /// Rude.
    Mild,
    /// Offensive.
    Moderate,
    /// Among the worst that the language has.
    Severe,
}

/// A way of hiding a word. Letter case, full-width forms and invisible characters are not reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Disguise {
    /// Spaces, digits or marks between letters: `시1발`.
    Separated,
    /// Marks in place of letters: `f**k`.
    Masked,
    /// Repeated or drawn-out letters: `씨이이발`.
    Repeated,
    /// Spelled by sound: `phuk`.
    Respelled,
    /// Digits or signs that resemble letters: `sh1t`.
    Leetspeak,
    /// Accented letters, or those of another alphabet: `fυck`.
    LookAlike,
    /// Syllables typed as separate jamo: `ㅅㅣㅂㅏㄹ`.
    Jamo,
    /// An initial consonant for a syllable: `ㅂ신`.
    Initials,
    /// Korean typed on an English keyboard layout: `tlqkf`.
    Keyboard,
}

impl Disguise {
    const ALL: [Self; 9] = [
        Self::Separated,
        Self::Masked,
        Self::Repeated,
        Self::Respelled,
        Self::Leetspeak,
        Self::LookAlike,
        Self::Jamo,
        Self::Initials,
        Self::Keyboard,
    ];
}

/// A set of disguises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Disguises(u16);

impl Disguises {
    pub(crate) fn add(&mut self, disguise: Disguise) {
        self.0 |= 1 << disguise as u16;
    }

    pub(crate) fn has(self, disguise: Disguise) -> bool {
        self.0 & 1 << disguise as u16 != 0
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Profanity => "profanity",
            Self::Slur => "slur",
            Self::Sexual => "sexual",
            Self::Contact => "contact",
        })
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Mild => "mild",
            Self::Moderate => "moderate",
            Self::Severe => "severe",
        })
    }
}

impl fmt::Display for Disguise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Separated => "separated letters",
            Self::Masked => "masked letters",
            Self::Repeated => "repeats",
            Self::Respelled => "respelling",
            Self::Leetspeak => "leetspeak",
            Self::LookAlike => "look-alike letters",
            Self::Jamo => "separate jamo",
            Self::Initials => "initial consonants",
            Self::Keyboard => "the English keyboard layout",
        })
    }
}
