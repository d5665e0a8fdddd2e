use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::{ControlFlow, Range};

use crate::contact::Contacts;
use crate::list::Role;
use crate::token::{Kind, Tokens, Window, part};
use crate::words::{Hit, Words};
use crate::{Category, Match, NameError, Settings, SettingsError, Severity, WordList, name};

/// Finds profanity, slurs, sexual terms and contact details. Build one, and share it.
#[derive(Clone)]
pub struct Filter {
    words: Words,
    contacts: Option<Contacts>,
}

impl Filter {
    /// A filter with the built-in lists.
    ///
    /// # Errors
    /// Names the word or domain in `settings` that is not valid.
    pub fn new(settings: Settings) -> Result<Self, SettingsError> {
        Self::with_lists(settings, [])
    }

    /// A filter with more lists. The built-in exceptions do not apply to their words.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn with_lists(
        settings: Settings,
        lists: impl IntoIterator<Item = WordList>,
    ) -> Result<Self, SettingsError> {
        let mut own = WordList::default();
        for (field, words, role) in [
            ("blocked_words", &settings.blocked_words, Role::UNHEADED),
            ("allowed_words", &settings.allowed_words, Role::Allowed),
        ] {
            for (index, word) in words.iter().enumerate() {
                own.add(word, role).map_err(|problem| SettingsError::Word {
                    field,
                    index,
                    problem,
                })?;
            }
        }
        own.words.extend(lists.into_iter().flat_map(|list| list.words));
        let contacts = Contacts::new(&settings.allowed_domains)?;
        Ok(Self {
            words: Words::new(&settings, own),
            contacts: settings.categories.contains(&Category::Contact).then_some(contacts),
        })
    }

    /// Whether [`find`](Self::find) would find nothing. It stops at the first match.
    pub fn is_clean(&self, text: &str) -> bool {
        self.scan(text, false, &mut |_| ControlFlow::Break(())).is_continue()
    }

    /// Every match, in order. No two overlap.
    pub fn find(&self, text: &str) -> Vec<Match> {
        self.matches(text, false)
    }

    /// The text with a `*` for each visible character of each match.
    pub fn censor<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let matches = self.find(text);
        if matches.is_empty() {
            return Cow::Borrowed(text);
        }
        let mut censored = String::with_capacity(text.len());
        let mut copied = 0;
        for Match { range, .. } in matches {
            censored.push_str(part(text, copied..range.start));
            copied = range.end;
            censored.extend(Tokens::new(part(text, range)).map(|_| '*'));
        }
        censored.push_str(part(text, copied..text.len()));
        Cow::Owned(censored)
    }

    /// Checks the name of a player, a team or a map. Beyond what [`find`](Self::find) does, it
    /// finds words that are glued to others, as in `BigAssSword`.
    ///
    /// # Errors
    /// If the name is invisible (an empty one is), overrides the direction of text, has a control
    /// character, or holds a match.
    pub fn check_name(&self, name: &str) -> Result<(), NameError> {
        name::check_characters(name)?;
        self.matches(name, true).into_iter().next().map_or(Ok(()), |m| Err(NameError::Blocked(m)))
    }

    fn matches(&self, text: &str, in_name: bool) -> Vec<Match> {
        let mut matches: Vec<Match> = Vec::new();
        let _ = self.scan(text, in_name, &mut |found| {
            let mut new = found.into_match();
            // An address is noticed at its dot, so it can reach back over earlier matches.
            while let Some(last) = matches.pop_if(|last| last.range.start >= new.range.start) {
                new.range.end = new.range.end.max(last.range.end);
            }
            new.range.start = new.range.start.max(matches.last().map_or(0, |last| last.range.end));
            if !new.range.is_empty() {
                matches.push(new);
            }
            ControlFlow::Continue(())
        });
        matches
    }

    fn scan<'f>(
        &'f self,
        text: &str,
        in_name: bool,
        report: &mut dyn FnMut(Found<'f>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut window = Window::new(text);
        // The offsets up to which the text is already part of a word, and of a contact.
        let (mut word_end, mut contact_end) = (0, 0);
        loop {
            let indices = window.advance();
            if indices.is_empty() {
                return ControlFlow::Continue(());
            }
            for at in indices {
                let offset = window.at(at).start;
                if offset < contact_end || window.at(at).kind == Kind::Space {
                    continue;
                }
                if let Some(range) = self.contacts.as_ref().and_then(|c| c.at(&window, at))
                    && !self.words.allows_contact(&window, at, &range)
                {
                    contact_end = range.end;
                    report(Found::Contact(range))?;
                } else if offset >= word_end
                    && let Some(hit) = self.words.at(&window, at, in_name)
                {
                    word_end = window.at(hit.end).start;
                    report(Found::Word(offset..word_end, hit))?;
                }
            }
        }
    }
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            words: Words::new(&Settings::default(), WordList::default()),
            contacts: Some(Contacts::default()),
        }
    }
}

impl fmt::Debug for Filter {
    /// Leaves out the words, which nobody wants in a log.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Filter").finish_non_exhaustive()
    }
}

/// A match that has allocated nothing yet.
enum Found<'f> {
    Word(Range<usize>, Hit<'f>),
    Contact(Range<usize>),
}

impl Found<'_> {
    fn into_match(self) -> Match {
        let (range, hit) = match self {
            Self::Word(range, hit) => (range, Some(hit)),
            Self::Contact(range) => (range, None),
        };
        let (category, severity) = match hit.map(|hit| hit.entry.role) {
            Some(Role::Blocked { category, severity, .. }) => (category, severity),
            _ => (Category::Contact, Severity::Moderate),
        };
        Match {
            range,
            category,
            severity,
            word: hit.map(|hit| hit.entry.pattern.word.clone()),
            disguises: hit.map(|hit| hit.reading.disguises).unwrap_or_default(),
        }
    }
}
