//! Weighs blocked words against allowed ones.

use alloc::vec::Vec;
use core::ops::Range;

use crate::list::Role;
use crate::pattern::Edge;
use crate::reading::{Place, Reading};
use crate::screen::Screened;
use crate::search::{Latitude, Search};
use crate::token::{BEHIND, Kind, Window};
use crate::trie::{Entry, Trie};
use crate::{Category, Disguise, Settings, Strictness, WordList, contact, syllable};

#[derive(Clone, Debug)]
pub(crate) struct Words {
    blocked: Screened,
    allowed: Screened,
}

/// A blocked word in the text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit<'f> {
    pub(crate) entry: &'f Entry,
    /// The index of the token after it.
    pub(crate) end: usize,
    pub(crate) reading: Reading,
}

impl Words {
    pub(crate) fn new(settings: &Settings, own: WordList) -> Self {
        let built_in = settings.languages.iter().map(|language| {
            (
                WordList::parse(language.list())
                    .unwrap_or_else(|_| unreachable!("the built-in lists are valid")),
                true,
            )
        });
        let (mut blocked, mut allowed) = (Vec::new(), Vec::new());
        for (list, built_in) in [(own, false)].into_iter().chain(built_in) {
            for (pattern, role) in list.words {
                let only_in_disguise =
                    matches!(role, Role::Blocked { from: Strictness::Strict, .. })
                        && settings.strictness == Strictness::Standard
                        && pattern.letters.iter().all(char::is_ascii_lowercase);
                let (entries, wanted) = match role {
                    Role::Allowed => (&mut allowed, true),
                    Role::Messenger => {
                        (&mut blocked, settings.categories.contains(&Category::Contact))
                    }
                    Role::Blocked { category, from, .. } => {
                        let in_force = settings.strictness >= from || only_in_disguise;
                        (&mut blocked, in_force && settings.categories.contains(&category))
                    }
                };
                if wanted {
                    entries.push(Entry { pattern, role, built_in, only_in_disguise });
                }
            }
        }
        let allowed = Trie::new(allowed);
        // A word that the game allows is allowed in disguise too.
        blocked.retain(|entry| {
            let mut letters = entry.pattern.letters.iter();
            let node =
                letters.try_fold(allowed.root(), |node, &letter| allowed.child(node, letter));
            node.is_none_or(|node| allowed.entries(node).iter().all(|same| same.built_in))
        });
        Self { blocked: Screened::new(Trie::new(blocked)), allowed: Screened::new(allowed) }
    }

    /// The longest blocked word that starts at `start`.
    #[inline]
    pub(crate) fn at<'f>(
        &'f self,
        window: &Window<'_>,
        start: usize,
        in_name: bool,
    ) -> Option<Hit<'f>> {
        let is_promising = self.blocked.is_promising(window, start, in_name);
        if !is_promising && !syllable::may_start_on_keyboard(window, start) {
            return None;
        }
        // Exceptions are slow to look for and rare, so at first only the longest word is checked.
        let longest = self.longest(window, start, in_name, &|_| true)?;
        let stands = |hit: &Hit<'_>| !self.excuses(window, start, hit);
        if stands(&longest) { Some(longest) } else { self.longest(window, start, in_name, &stands) }
    }

    fn longest<'f>(
        &'f self,
        window: &Window<'_>,
        start: usize,
        in_name: bool,
        stands: &dyn Fn(&Hit<'_>) -> bool,
    ) -> Option<Hit<'f>> {
        let mut best: Option<Hit<'f>> = None;
        let mut consider = |entry: &'f Entry, end, reading: Reading| {
            let place = Place { window, span: start..end, in_name };
            let rank = |end, reading: Reading| (end, !reading.has(Disguise::Respelled));
            if best.is_some_and(|best| rank(best.end, best.reading) >= rank(end, reading))
                || entry.only_in_disguise && !reading.is_deliberate()
                || !reading.is(&entry.pattern, &place)
            {
                return;
            }
            let end = match entry.role {
                Role::Messenger => contact::handle_after(window, &place.span),
                _ => Some(end),
            };
            best = end.map(|end| Hit { entry, end, reading }).filter(stands).or(best);
        };
        let mut search = Search::new(&self.blocked.trie, window, Latitude::Full, &mut consider);
        search.run(start, in_name);
        if syllable::may_start_on_keyboard(window, start) {
            search.run_on_keyboard(start);
        }
        best
    }

    /// Whether an allowed word is exactly the contact at `bytes`, which was noticed at token `at`.
    pub(crate) fn allows_contact(
        &self,
        window: &Window<'_>,
        at: usize,
        bytes: &Range<usize>,
    ) -> bool {
        let start = window.skip_back(at, |token| token.start >= bytes.start);
        let mut allowed = false;
        let mut consider = |_, end, _| allowed |= window.at(end).start == bytes.end;
        Search::new(&self.allowed.trie, window, Latitude::Literal, &mut consider).run(start, false);
        allowed
    }

    /// Whether an allowed word overlaps a match, other than as a smaller part of it.
    fn excuses(&self, window: &Window<'_>, from: usize, hit: &Hit<'_>) -> bool {
        // A handle is no less a handle for being an innocent word.
        let span = from..if hit.entry.role == Role::Messenger { from + 1 } else { hit.end };
        let on_keyboard = hit.reading.has(Disguise::Keyboard);
        let latitude =
            if hit.reading.is_spelled_out() { Latitude::SpelledOut } else { Latitude::Literal };
        // A letter can take several tokens, unless the text is plain where the match starts.
        let is_plain = latitude == Latitude::Literal && window.at(from).kind != Kind::Jamo;
        let reach = if is_plain { self.allowed.trie.depth } else { BEHIND };
        let starts = from.saturating_sub(reach).max(1)..span.end;
        starts.filter(|&at| on_keyboard || self.allowed.is_promising(window, at, false)).any(
            |start| {
                let mut excused = false;
                let mut consider = |entry: &Entry, end, reading: Reading| {
                    let fits = |edge, at| {
                        edge == Edge::Open || (edge == Edge::Closed) == window.is_boundary(at)
                    };
                    let is_part =
                        start >= span.start && end <= span.end && end - start < span.len();
                    excused |= end > span.start
                        && !is_part
                        && (hit.entry.built_in || !entry.built_in)
                        && fits(entry.pattern.start, start)
                        && fits(entry.pattern.end, end)
                        && (reading.is_spelled_out() || !reading.has(Disguise::Separated));
                };
                let mut search = Search::new(&self.allowed.trie, window, latitude, &mut consider);
                search.run(start, false);
                if on_keyboard && syllable::may_start_on_keyboard(window, start) {
                    search.run_on_keyboard(start);
                }
                excused
            },
        )
    }
}
