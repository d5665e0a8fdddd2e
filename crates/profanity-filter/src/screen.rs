//! Cheap tests that spare most of a text the full search.

use alloc::vec::Vec;

use crate::hint::Hint;
use crate::token::{Kind, Token, Window};
use crate::trie::{Node, Trie};
use crate::{spelling, syllable};

const LETTERS: usize = 26;

/// A trie, and the places where none of its words can start.
#[derive(Clone, Debug)]
pub(crate) struct Screened {
    pub(crate) trie: Trie,
    /// As [`Node::next`], for each two Latin letters that can be written first.
    third_letters: Vec<[Hint; 2]>,
}

impl Screened {
    pub(crate) fn new(trie: Trie) -> Self {
        let pairs = ('a'..='z').flat_map(|first| ('a'..='z').map(move |second| [first, second]));
        let hints =
            |pair: [char; 2]| [false, true].map(|inside| after(&trie, trie.root(), &pair, inside));
        Self { third_letters: pairs.map(hints).collect(), trie }
    }

    /// Whether a search from `at` could find anything.
    #[inline]
    pub(crate) fn is_promising(&self, window: &Window<'_>, at: usize, in_name: bool) -> bool {
        let (trie, token, next) = (&self.trie, window.at(at), window.at(at + 1));
        let inside = window.before(at).kind == token.kind && !in_name;
        match token.kind {
            Kind::Space => false,
            Kind::Mark | Kind::Digit => {
                !spelling::leetspeak(token.letter).is_empty()
                    || trie.child(trie.root(), token.letter).is_some()
            }
            Kind::Syllable => {
                let leads_on = |node: &Node| {
                    (node.starts_inside || !inside) && node.next[usize::from(inside)].admits(next)
                };
                syllable::may_go_on(window, at)
                    || trie.sounding_like(trie.root(), token.letter).iter().any(leads_on)
            }
            _ => match (latin_index(token), latin_index(next)) {
                (Some(first), Some(second)) => {
                    let hint = self.third_letters[first * LETTERS + second][usize::from(inside)];
                    !hint.is_empty() && hint.admits(window.at(at + 2))
                }
                // The end of one word starts no other, unless a listed one has a word of one letter.
                (Some(_), None) if inside && next.kind == Kind::Space => {
                    trie.child(trie.root(), token.letter).is_some_and(Node::ends_a_word)
                }
                _ => true,
            },
        }
    }
}

fn latin_index(token: &Token) -> Option<usize> {
    (token.letter.is_ascii_lowercase() && token.also == 0)
        .then(|| token.letter as usize - 'a' as usize)
}

/// What can follow once `written` has been read from `node` on, in any way that a search has.
fn after(trie: &Trie, node: &Node, written: &[char], inside: bool) -> Hint {
    let is_root = core::ptr::eq(node, trie.root());
    if inside && !node.starts_inside && !is_root {
        return Hint::default();
    }
    let [letter, rest @ ..] = written else { return node.next[usize::from(inside)] };
    if !trie.entries(node).is_empty() || *letter == 'x' && !is_root {
        return Hint::ANYTHING;
    }
    let mut hint = Hint::default();
    let mut follow = |node: Option<&Node>, rest| {
        hint.add(node.map_or_else(Hint::default, |node| after(trie, node, rest, inside)));
    };
    follow(trie.child(node, *letter), rest);
    follow(trie.child(node, ' '), written);
    follow((*letter == node.letter).then_some(node), rest);
    for (spelled, listed) in spelling::respellings(*letter) {
        let child = listed.chars().try_fold(node, |node, c| trie.child(node, c));
        match (spelled.chars().nth(1), rest) {
            (None, _) => follow(child, rest),
            (Some(second), [next, rest @ ..]) if second == *next => follow(child, rest),
            (Some(_), []) if child.is_some() => return Hint::ANYTHING,
            _ => {}
        }
    }
    hint
}
