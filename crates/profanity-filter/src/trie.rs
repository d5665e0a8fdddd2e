//! Listed words, arranged by their letters.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::hangul::{SYLLABLES_PER_INITIAL, sound};
use crate::hint::Hint;
use crate::list::Role;
use crate::pattern::{Edge, Pattern};

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) pattern: Pattern,
    pub(crate) role: Role,
    pub(crate) built_in: bool,
    /// It has an innocent sense, which nobody who meant it would hide.
    pub(crate) only_in_disguise: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub(crate) letter: char,
    sound: char,
    /// A bit for the sound of each child, which spares most searches among them.
    child_bits: u64,
    /// A bit for each child from `a` to `z`, and the index of the first of those.
    latin_bits: u32,
    first_latin: u32,
    has_space: bool,
    children: Range<u32>,
    entries: Range<u32>,
    /// Whether a word through this node may start inside another.
    pub(crate) starts_inside: bool,
    /// What can come next in a word that starts where one does, and in one that starts inside another.
    pub(crate) next: [Hint; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Trie {
    /// The root comes first. The children of a node are adjacent, in the order of their sounds.
    nodes: Vec<Node>,
    entries: Vec<Entry>,
    /// By the low bits of a sound, the root's only child that can have it, 0 for none, or `MANY`.
    first_letters: Vec<u16>,
    /// The most letters in any word.
    pub(crate) depth: usize,
}

const FIRST_LETTER_SLOTS: usize = 1 << 14;
const MANY: u16 = u16::MAX;

impl Trie {
    /// Entries with the same letters keep their order.
    pub(crate) fn new(entries: Vec<Entry>) -> Self {
        let entries = sorted(entries);
        let mut nodes = nodes(&entries);
        add_hints(&mut nodes);
        let mut first_letters = vec![0; FIRST_LETTER_SLOTS];
        for index in nodes[0].children.clone() {
            let slot =
                &mut first_letters[nodes[index as usize].sound as usize % FIRST_LETTER_SLOTS];
            *slot = if *slot == 0 { index.try_into().unwrap_or(MANY) } else { MANY };
        }
        let depth = entries.iter().map(|entry| entry.pattern.letters.len()).max().unwrap_or(0);
        Self { nodes, entries, first_letters, depth }
    }

    pub(crate) fn root(&self) -> &Node {
        &self.nodes[0]
    }

    pub(crate) fn entries(&self, node: &Node) -> &[Entry] {
        &self.entries[node.entries.start as usize..node.entries.end as usize]
    }

    pub(crate) fn children(&self, node: &Node) -> &[Node] {
        &self.nodes[node.children.start as usize..node.children.end as usize]
    }

    /// The children that sound like `letter`.
    #[inline]
    pub(crate) fn sounding_like(&self, node: &Node, letter: char) -> &[Node] {
        let sound = sound(letter);
        if node.child_bits & bit(sound) == 0 {
            return &[];
        }
        let mut children = self.children(node);
        if core::ptr::eq(node, self.root()) {
            match self.first_letters[sound as usize % FIRST_LETTER_SLOTS] {
                0 => return &[],
                MANY => {}
                index => children = core::slice::from_ref(&self.nodes[usize::from(index)]),
            }
        }
        let children = &children[children.partition_point(|child| child.sound < sound)..];
        &children[..children.iter().take_while(|child| child.sound == sound).count()]
    }

    /// The children whose initial consonant sounds like that of `first`, which has the vowel ㅏ.
    pub(crate) fn with_initial_of(&self, node: &Node, first: char) -> &[Node] {
        let first = sound(first) as u32;
        let children = self.children(node);
        let index = |sound| children.partition_point(|child| (child.sound as u32) < sound);
        &children[index(first)..index(first + SYLLABLES_PER_INITIAL)]
    }

    #[inline]
    pub(crate) fn child(&self, node: &Node, letter: char) -> Option<&Node> {
        match letter {
            'a'..='z' => {
                let bit = latin_bit(letter);
                let index = || node.first_latin + (node.latin_bits & (bit - 1)).count_ones();
                (node.latin_bits & bit != 0).then(|| &self.nodes[index() as usize])
            }
            // No letter sorts before the space.
            ' ' => node.has_space.then(|| &self.nodes[node.children.start as usize]),
            _ => self.sounding_like(node, letter).iter().find(|child| child.letter == letter),
        }
    }
}

impl Node {
    /// Whether a listed word, or one of the words of a phrase, ends here.
    pub(crate) fn ends_a_word(&self) -> bool {
        self.has_space || !self.entries.is_empty()
    }

    /// Whether it has a child for any of `letters`, which has a bit for each from `a` to `z`.
    pub(crate) fn has_any(&self, letters: u32) -> bool {
        self.latin_bits & letters != 0
    }

    fn adopt(&mut self, letter: char, child: u32) {
        self.child_bits |= bit(sound(letter));
        self.has_space |= letter == ' ';
        if letter.is_ascii_lowercase() {
            if self.latin_bits == 0 {
                self.first_latin = child;
            }
            self.latin_bits |= latin_bit(letter);
        }
    }
}

/// In the order of their sounds. A heap does this in far less code than a stable sort, which
/// counts in a wasm build.
fn sorted(entries: Vec<Entry>) -> Vec<Entry> {
    let key = |entry: &Entry| -> Vec<_> {
        entry.pattern.letters.iter().map(|&c| (sound(c), c)).collect()
    };
    let order: BinaryHeap<_> = entries.iter().map(key).zip(0_usize..).collect();
    let mut entries: Vec<_> = entries.into_iter().map(Some).collect();
    order.into_sorted_vec().iter().filter_map(|&(_, index)| entries[index].take()).collect()
}

/// Lays out sorted entries breadth first.
fn nodes(entries: &[Entry]) -> Vec<Node> {
    let mut nodes = vec![Node::default()];
    // For each node, its depth and the entries that pass through it.
    let mut spans = vec![(0, 0..entries.len())];
    let mut index = 0;
    while let Some((depth, span)) = spans.get(index).cloned() {
        let letter_of = |entry: &Entry| entry.pattern.letters.get(depth).copied();
        let mut at = span.start;
        let first_child = nodes.len() as u32;
        for group in entries[span].chunk_by(|a, b| letter_of(a) == letter_of(b)) {
            let span = at..at + group.len();
            at = span.end;
            let Some(letter) = letter_of(&group[0]) else {
                nodes[index].entries = span.start as u32..span.end as u32;
                continue;
            };
            let starts_inside = group.iter().any(|entry| entry.pattern.start != Edge::Closed);
            let child = nodes.len() as u32;
            nodes[index].adopt(letter, child);
            nodes.push(Node { letter, sound: sound(letter), starts_inside, ..Node::default() });
            spans.push((depth + 1, span));
        }
        nodes[index].children = first_child..nodes.len() as u32;
        index += 1;
    }
    nodes
}

/// Children come after their parents, so going backwards finds them done.
fn add_hints(nodes: &mut [Node]) {
    for index in (0..nodes.len()).rev() {
        let node = &nodes[index];
        let ends_a_word = !node.entries.is_empty();
        // A letter can be repeated.
        let mut next = [if ends_a_word { Hint::ANYTHING } else { Hint::of(node.letter) }; 2];
        for child in &nodes[node.children.start as usize..node.children.end as usize] {
            // The space of a phrase can be left out.
            let [anywhere, inside] =
                if child.letter == ' ' { child.next } else { [Hint::of(child.letter); 2] };
            next[0].add(anywhere);
            if child.starts_inside {
                next[1].add(inside);
            }
        }
        nodes[index].next = next;
    }
}

fn latin_bit(letter: char) -> u32 {
    1 << (letter as u32 - 'a' as u32)
}

/// Syllables differ by multiples of 28, so an odd modulus spreads them best.
fn bit(sound: char) -> u64 {
    1 << (sound as u32 % 61)
}
