use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::Category;

/// What a [`Filter`](crate::Filter) blocks.
///
/// ```
/// use profanity_filter::{Category, Filter, Settings, Strictness};
///
/// let mut settings = Settings::default();
/// settings.strictness = Strictness::Strict;
/// settings.categories.retain(|&category| category != Category::Contact);
/// settings.allowed_words.push("cock robin".into());
///
/// let filter = Filter::new(settings)?;
/// assert!(filter.is_clean("Cock Robin, at example.com"));
/// assert!(!filter.is_clean("cock"));
/// # Ok::<(), profanity_filter::SettingsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The built-in lists to use. All of them by default.
    pub languages: Vec<Language>,
    /// The categories to block. All of them by default.
    pub categories: Vec<Category>,
    /// Whether words that have an innocent sense are blocked too.
    pub strictness: Strictness,
    /// More words to block, as moderate profanity. Each is a line of a [`WordList`](crate::WordList).
    pub blocked_words: Vec<String>,
    /// Words and phrases never to block. Each is a line of a [`WordList`](crate::WordList).
    pub allowed_words: Vec<String>,
    /// The game's own domains, such as `example.com`. Their subdomains are allowed with them.
    pub allowed_domains: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            languages: vec![Language::Korean, Language::English],
            categories: vec![
                Category::Profanity,
                Category::Slur,
                Category::Sexual,
                Category::Contact,
            ],
            strictness: Strictness::Standard,
            blocked_words: Vec::new(),
            allowed_words: Vec::new(),
            allowed_domains: Vec::new(),
        }
    }
}

/// A language that has a built-in list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Language {
    /// Korean.
    Korean,
    /// English.
    English,
}

impl Language {
    pub(crate) fn list(self) -> &'static str {
        match self {
            Self::Korean => include_str!("../lists/ko.txt"),
            Self::English => include_str!("../lists/en.txt"),
        }
    }
}

/// Which way a filter errs. Each level blocks all that the one before it does.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Strictness {
    /// Blocks only what is unambiguous. For names and titles.
    #[default]
    Standard,
    /// Also blocks words that have an innocent sense. For chat and children's games.
    Strict,
    /// Also blocks mild rudeness, and words that are innocent more often than not: "hell", "sex".
    Strictest,
}
