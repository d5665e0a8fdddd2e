use alloc::vec::Vec;

use crate::pattern::{self, MAX_WORDS, Pattern};
use crate::{Category, ListError, ListProblem, Severity, Strictness};

/// Words to block and to allow, in any language. They resist evasion as the built-in ones do.
///
/// ```
/// use profanity_filter::{Filter, Settings, WordList};
///
/// let list = WordList::parse(
///     "[profanity mild]
///      *mist{kerl,stück}*  # anywhere in a word
///      depp{,en}           # as a whole word
///      [allow]
///      johnny depp",
/// )?;
/// let filter = Filter::with_lists(Settings::default(), [list])?;
/// assert_eq!(filter.censor("Du D3PP! Johnny Depp"), "Du ****! Johnny Depp");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// | Line | Meaning |
/// |---|---|
/// | `word` | A whole word. In Korean, Chinese, Japanese and Thai, any part of a word |
/// | `two words` | A phrase. A blocked one is also found with a hyphen, or with no space |
/// | `*word`, `word*` | Letters may stand on that side |
/// | <code>\|word</code>, <code>word\|</code> | No letter may stand on that side |
/// | `+word`, `word+` | A letter must stand on that side |
/// | `word{,s,ed}` | One word for each choice |
/// | `# text` | A comment, alone or after a space |
/// | `[slur severe strict]` | The category of the words below, then their severity (or moderate), and `strict` or `strictest` if lower levels let them through. Words above any heading are moderate profanity |
/// | `[allow]` | The words below are innocent, and cancel a match that they overlap, unless it is longer and contains them |
/// | `[messenger]` | The words below are contact details when a handle follows |
///
/// A word has at most 40 characters, and a list at most 200,000 words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    pub(crate) words: Vec<(Pattern, Role)>,
}

/// What the heading above a word says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Blocked { category: Category, severity: Severity, from: Strictness },
    Allowed,
    Messenger,
}

impl WordList {
    /// Reads a list.
    ///
    /// # Errors
    /// Names the first line that is not a heading, a word, a comment or empty.
    pub fn parse(text: &str) -> Result<Self, ListError> {
        let mut list = Self::default();
        let mut role = Role::UNHEADED;
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (index, line) in lines.enumerate() {
            let line = content(line);
            let read = match line.strip_prefix('[') {
                Some(heading) => Role::parse(heading).map(|new| role = new),
                None if line.is_empty() => Ok(()),
                None => list.add(line, role),
            };
            read.map_err(|problem| ListError { line: index + 1, problem })?;
        }
        Ok(list)
    }

    pub(crate) fn add(&mut self, line: &str, role: Role) -> Result<(), ListProblem> {
        let patterns = pattern::expand(line, MAX_WORDS - self.words.len())?;
        self.words.extend(patterns.into_iter().map(|pattern| (pattern, role)));
        Ok(())
    }
}

/// A line without its comment, and without what a spreadsheet puts around a cell.
fn content(line: &str) -> &str {
    let is_padding =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}' | '\u{1a}');
    let line = line.trim_start_matches(is_padding);
    let mut hashes = line.match_indices('#').filter_map(|(at, _)| line.get(..at));
    let before = hashes.find(|before| before.is_empty() || before.ends_with(char::is_whitespace));
    before.unwrap_or(line).trim_end_matches(is_padding)
}

impl Role {
    pub(crate) const UNHEADED: Self = Self::Blocked {
        category: Category::Profanity,
        severity: Severity::Moderate,
        from: Strictness::Standard,
    };

    fn parse(heading: &str) -> Result<Self, ListProblem> {
        let heading = heading.strip_suffix(']').ok_or(ListProblem::Heading)?.to_ascii_lowercase();
        let words: Vec<_> = heading.split_whitespace().take(4).collect();
        let (words, from) = match &*words {
            [words @ .., "strict"] => (words, Strictness::Strict),
            [words @ .., "strictest"] => (words, Strictness::Strictest),
            words => (words, Strictness::Standard),
        };
        let (category, severity) = match *words {
            ["allow"] if from == Strictness::Standard => return Ok(Self::Allowed),
            ["messenger"] if from == Strictness::Standard => return Ok(Self::Messenger),
            [category, "mild"] => (category, Severity::Mild),
            [category] | [category, "moderate"] => (category, Severity::Moderate),
            [category, "severe"] => (category, Severity::Severe),
            _ => return Err(ListProblem::Heading),
        };
        let category = match category {
            "profanity" => Category::Profanity,
            "slur" => Category::Slur,
            "sexual" => Category::Sexual,
            "contact" => Category::Contact,
            _ => return Err(ListProblem::Heading),
        };
        Ok(Self::Blocked { category, severity, from })
    }
}
