//! Chances that learn, and their mixing in the logistic domain. All of it is integer arithmetic.

use alloc::vec;
use alloc::vec::Vec;

use super::range::Coder;

/// The number of contexts whose opinions are mixed.
pub(super) const CONTEXTS: usize = 4;

/// Log-odds are in 256ths, and stay within this.
const MOST_ODDS: i32 = 2815;

/// 65536 / (1 + e^-x) for x = -11, -10.5, … 11.
const LOGISTIC: [u16; 45] = [
    1, 2, 3, 5, 8, 13, 22, 36, 60, 98, 162, 267, 439, 720, 1179, 1921, 3108, 4971, 7812, 11955,
    17625, 24743, 32768, 40793, 47911, 53581, 57724, 60565, 62428, 63615, 64357, 64816, 65097,
    65269, 65374, 65438, 65476, 65500, 65514, 65523, 65528, 65531, 65533, 65534, 65535,
];

/// Log-odds to a chance in 65,536.
#[inline]
const fn squash(odds: i32) -> u16 {
    let place = (odds + MOST_ODDS + 1) as usize;
    let (below, above) = (LOGISTIC[place / 128] as usize, LOGISTIC[place / 128 + 1] as usize);
    (below + (above - below) * (place % 128) / 128) as u16
}

/// The inverse of [`squash`], at the middle of each 4,096th.
static STRETCH: [i16; 4096] = {
    let (mut table, mut index, mut odds) = ([0; 4096], 0, -MOST_ODDS);
    while index < table.len() {
        while (squash(odds) as usize) < index * 16 + 8 {
            odds += 1;
        }
        table[index] = odds as i16;
        index += 1;
    }
    table
};

/// 65536 / (n + 1.5): how far the answer after `n` others moves a chance.
static STEP: [u16; 1024] = {
    let (mut table, mut seen) = ([0; 1024], 0);
    while seen < table.len() {
        table[seen] = (131_072 / (2 * seen + 3)) as u16;
        seen += 1;
    }
    table
};

/// A chance in the high 22 bits, and in the low 10 how many answers it has seen.
#[derive(Clone, Copy)]
pub(super) struct Counter(u32);

impl Counter {
    pub(super) const NEW: Self = Self(1 << 31);

    #[inline]
    pub(super) fn chance(self) -> u16 {
        ((self.0 >> 16) as u16).max(1)
    }

    #[inline]
    fn seen(self) -> u32 {
        self.0 & 1023
    }

    /// Codes an answer by this chance alone, and learns from it.
    #[inline]
    pub(super) fn ask(&mut self, coder: &mut impl Coder, answer: bool) -> bool {
        let answer = coder.code(self.chance(), answer);
        self.learn(answer);
        answer
    }

    #[inline]
    pub(super) fn learn(&mut self, answer: bool) {
        let (chance, step) = (u64::from(self.0 >> 10), u64::from(STEP[self.seen() as usize]));
        let chance = if answer {
            chance + (((0x3f_ffff - chance) * step) >> 16)
        } else {
            chance - ((chance * step) >> 16)
        };
        self.0 = (chance as u32) << 10 | (self.seen() + 1).min(1023);
    }
}

/// Blends what several contexts have seen into one chance, and learns whom to trust.
pub(super) struct Mixer {
    /// One table for each context. Contexts whose hashes collide share a counter.
    counters: Vec<Counter>,
    slot_bits: u32,
    /// In 65,536ths, for each kind of question and each familiarity of the last context.
    weights: Vec<[i32; CONTEXTS]>,
}

impl Mixer {
    /// A mixer for so many kinds of question, with room that suits a map of `cells`.
    pub(super) fn new(questions: usize, cells: usize) -> Self {
        let slot_bits = cells.ilog2().clamp(12, 16);
        Self {
            counters: vec![Counter::NEW; CONTEXTS << slot_bits],
            slot_bits,
            weights: vec![[22_000; CONTEXTS]; questions * 4],
        }
    }

    #[inline]
    fn slot(&self, table: usize, context: u64) -> usize {
        let hash = context.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.slot_bits);
        table << self.slot_bits | hash as usize
    }

    /// The counter of the first context, if it is so sure that mixing is not worth its time.
    #[inline]
    pub(super) fn sure(&mut self, first_context: u64) -> Option<&mut Counter> {
        let slot = self.slot(0, first_context);
        Some(&mut self.counters[slot]).filter(|counter| !(512..65_024).contains(&counter.chance()))
    }

    /// Codes an answer, and learns from it.
    #[inline]
    pub(super) fn ask(
        &mut self,
        coder: &mut impl Coder,
        question: usize,
        contexts: [u64; CONTEXTS],
        answer: bool,
    ) -> bool {
        let slots: [usize; CONTEXTS] =
            core::array::from_fn(|table| self.slot(table, contexts[table]));
        let opinions = slots.map(|slot| i32::from(STRETCH[(self.counters[slot].0 >> 20) as usize]));
        let familiarity =
            [0, 1, 1, 2, 2, 2, 2, 2, 3][self.counters[slots[CONTEXTS - 1]].seen().min(8) as usize];
        let weights = &mut self.weights[question * 4 + familiarity];
        let sum: i64 =
            (0..CONTEXTS).map(|at| i64::from(weights[at]) * i64::from(opinions[at])).sum();
        let chance = squash((sum >> 16).clamp((-MOST_ODDS).into(), MOST_ODDS.into()) as i32);
        let answer = coder.code(chance, answer);

        let error = (i32::from(answer) << 16) - i32::from(chance);
        for at in 0..CONTEXTS {
            weights[at] = weights[at].wrapping_add((opinions[at] * error + (1 << 14)) >> 15);
            self.counters[slots[at]].learn(answer);
        }
        answer
    }
}
