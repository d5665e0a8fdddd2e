//! Weighs blocked words against allowed ones.

use alloc::vec::Vec;
use core::ops::Range;

use crate::list::Role;
use crate::pattern::Edge;
use crate::reading::{Place, Reading};
use crate::search::{Latitude, Search};
use crate::token::{BEHIND, Kind, Window};
use crate::trie::{Entry, Trie};
use crate::{Category, Disguise, Settings, Strictness, WordList, contact};

#[derive(Clone, Debug)]
pub(crate) struct Words {
    blocked: Trie,
    allowed: Trie,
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
            (WordList::parse(language.list()).expect("the built-in lists are valid"), true)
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
        Self { blocked: Trie::new(blocked), allowed }
    }

    /// The longest blocked word that starts at `start`.
    #[inline]
    pub(crate) fn at<'f>(
        &'f self,
        window: &Window<'_>,
        start: usize,
        in_name: bool,
    ) -> Option<Hit<'f>> {
        let mut best: Option<Hit<'f>> = None;
        let consider = |entry: &'f Entry, end, reading: Reading| {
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
            let latitude =
                if reading.is_spelled_out() { Latitude::SpelledOut } else { Latitude::Literal };
            if let Some(end) = end.filter(|_| !self.excuses(&place, latitude, entry.built_in)) {
                best = Some(Hit { entry, end, reading });
            }
        };
        Search::new(&self.blocked, window, Latitude::Full, consider).run(start, in_name);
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
        let consider = |_, end, _| allowed |= window.at(end).start == bytes.end;
        Search::new(&self.allowed, window, Latitude::Literal, consider).run(start, false);
        allowed
    }

    /// Whether an allowed word overlaps a match, other than as a smaller part of it.
    fn excuses(&self, place: &Place<'_>, latitude: Latitude, built_in: bool) -> bool {
        let Place { window, span, .. } = place;
        // A letter can take several tokens, unless the text is plain where the match starts.
        let is_plain = latitude == Latitude::Literal && window.at(span.start).kind != Kind::Jamo;
        let reach = if is_plain { self.allowed.depth } else { BEHIND };
        (span.start.saturating_sub(reach).max(1)..span.end).any(|start| {
            let mut excused = false;
            let consider = |entry: &Entry, end, reading: Reading| {
                let fits = |edge, at| {
                    edge == Edge::Open || (edge == Edge::Closed) == window.is_boundary(at)
                };
                let is_part = start >= span.start && end <= span.end && end - start < span.len();
                excused |= end > span.start
                    && !is_part
                    && (built_in || !entry.built_in)
                    && fits(entry.pattern.start, start)
                    && fits(entry.pattern.end, end)
                    && (reading.is_spelled_out() || !reading.has(Disguise::Separated));
            };
            Search::new(&self.allowed, window, latitude, consider).run(start, false);
            excused
        })
    }
}
