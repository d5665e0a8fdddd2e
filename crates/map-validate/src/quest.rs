//! The preset for dungeons, puzzles and platformers: one start, and a route to every exit and item.
//!
//! ```
//! use map_model::{Cell, Map, Marker, Size, TileKind};
//! use map_validate::quest::{Quest, Verdict};
//!
//! let mut map = Map::from_fn(Size::new(5, 3)?, |cell| {
//!     if cell.x == 2 && cell.y < 2 { TileKind::blocked(1) } else { TileKind::ground(0) }
//! })?;
//! map.set_starts([Cell::new(0, 0)])?;
//! map.set_markers([Marker::new("exit", Cell::new(4, 0))])?;
//!
//! let search = Quest::default().walk(&map)?;
//! assert_eq!(search.verdict(), Verdict::Solved);
//! assert_eq!(search.route_to(&map.markers()[0]).unwrap().len(), 9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each goal needs a route of its own from the start. To demand an order, or that one run collects
//! everything, keep what was collected in the state and say so in [`Moves::achieves`].

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use map_model::{Cell, Map, Marker};
use serde::{Deserialize, Serialize};

use crate::grid::BitGrid;

/// Which markers are goals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Quest {
    /// The kind of an exit, of which a map needs at least one: `"exit"`.
    pub exit: String,
    /// The kinds of item: `"item"` and `"key"`.
    pub items: Vec<String>,
}

/// A game's own way of getting about.
pub trait Moves {
    /// All that decides what can happen next, such as place, speed and keys held.
    type State: Clone + Ord;

    /// The state in which a player begins at `start`.
    fn begin(&self, map: &Map, start: Cell) -> Self::State;

    /// Where the player is.
    fn cell(&self, state: &Self::State) -> Cell;

    /// Adds every state that is one move from `state` to `next`.
    fn moves(&self, map: &Map, state: &Self::State, next: &mut Vec<Self::State>);

    /// Whether a player who is on a goal's cell has achieved it. An exit may need a key.
    fn achieves(&self, state: &Self::State, goal: &Marker) -> bool {
        let _ = (state, goal);
        true
    }
}

/// Why a map is no quest.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum QuestError {
    #[error("the map needs one start, and has {found}")]
    StartCount { found: usize },
    #[error("the map has no marker of the kind {exit:?}")]
    NoExit { exit: String },
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every goal has a route.
    Solved,
    /// Every state was tried, and some goal has none.
    Unsolvable,
    /// The budget ran out first.
    Undecided,
}

/// What a search found.
#[derive(Clone, Debug)]
pub struct Search<S> {
    verdict: Verdict,
    /// Each state, and the index of the one that it was reached from.
    states: Vec<(S, u32)>,
    reached: BitGrid,
    achieved: BTreeMap<Marker, u32>,
    missed: Vec<Marker>,
}

impl Default for Quest {
    fn default() -> Self {
        Self { exit: "exit".into(), items: vec!["item".into(), "key".into()] }
    }
}

impl Quest {
    /// Searches by walking the grid, which always decides.
    ///
    /// # Errors
    /// Unless the map has one start and an exit.
    pub fn walk(&self, map: &Map) -> Result<Search<Cell>, QuestError> {
        let mut seen = vec![false; map.size().area()];
        let is_new = |&cell: &Cell| {
            map.is_walkable(cell) && !core::mem::replace(&mut seen[map.size().index_of(cell)], true)
        };
        self.explore(map, &Walking, u32::MAX, is_new)
    }

    /// Searches the game's own moves, breadth first, through at most `budget` states.
    ///
    /// # Errors
    /// Unless the map has one start and an exit.
    pub fn search<M: Moves>(
        &self,
        map: &Map,
        moves: &M,
        budget: u32,
    ) -> Result<Search<M::State>, QuestError> {
        let mut seen = BTreeSet::new();
        self.explore(map, moves, budget, |state| {
            !seen.contains(state) && seen.insert(state.clone())
        })
    }

    fn explore<M: Moves>(
        &self,
        map: &Map,
        moves: &M,
        budget: u32,
        mut is_new: impl FnMut(&M::State) -> bool,
    ) -> Result<Search<M::State>, QuestError> {
        let &[start] = map.starts() else {
            return Err(QuestError::StartCount { found: map.starts().len() });
        };
        let mut goals = self.goals(map)?;
        let (mut states, mut achieved) = (Vec::new(), BTreeMap::new());
        let mut reached = BitGrid::new(map.size());
        let (mut next, mut parent) = (vec![moves.begin(map, start)], None);
        let verdict = 'search: loop {
            for state in next.drain(..).filter(&mut is_new) {
                let (index, cell) = (states.len() as u32, moves.cell(&state));
                if index == budget {
                    break 'search Verdict::Undecided;
                }
                reached.fill(cell.into(), true);
                if let Some(here) = goals.get_mut(&cell) {
                    achieved.extend(
                        here.extract_if(.., |goal| moves.achieves(&state, goal))
                            .map(|goal| (goal.clone(), index)),
                    );
                    if here.is_empty() {
                        goals.remove(&cell);
                    }
                }
                states.push((state, parent.unwrap_or(0)));
                if goals.is_empty() {
                    break 'search Verdict::Solved;
                }
            }
            let index = parent.map_or(0, |parent| parent + 1);
            let Some((state, _)) = states.get(index as usize) else { break Verdict::Unsolvable };
            moves.moves(map, state, &mut next);
            parent = Some(index);
        };
        Ok(Search {
            verdict,
            states,
            reached,
            achieved,
            missed: goals.into_values().flatten().cloned().collect(),
        })
    }

    fn goals<'m>(&self, map: &'m Map) -> Result<BTreeMap<Cell, Vec<&'m Marker>>, QuestError> {
        if !map.markers().iter().any(|marker| marker.kind() == self.exit) {
            return Err(QuestError::NoExit { exit: self.exit.clone() });
        }
        let mut goals = BTreeMap::<_, Vec<_>>::new();
        let is_goal = |marker: &&Marker| {
            self.items.iter().chain([&self.exit]).any(|kind| kind == marker.kind())
        };
        map.markers()
            .iter()
            .filter(is_goal)
            .for_each(|goal| goals.entry(goal.at()).or_default().push(goal));
        Ok(goals)
    }
}

impl<S: Clone> Search<S> {
    /// How the search ended.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The states of a route with the fewest moves from the start to `goal`, if one was found.
    pub fn route_to(&self, goal: &Marker) -> Option<Vec<S>> {
        let back = |&index: &u32| (index > 0).then(|| self.states[index as usize].1);
        let indices = core::iter::successors(Some(*self.achieved.get(goal)?), back);
        let mut route: Vec<_> =
            indices.map(|index| self.states[index as usize].0.clone()).collect();
        route.reverse();
        Some(route)
    }

    /// The goals to which no route was found.
    pub fn missed(&self) -> &[Marker] {
        &self.missed
    }

    /// The cells that the player got to before the search ended, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = Cell> {
        self.reached.size().cells().filter(|&cell| self.reached.get(cell))
    }
}

struct Walking;

impl Moves for Walking {
    type State = Cell;

    fn begin(&self, _: &Map, start: Cell) -> Cell {
        start
    }

    fn cell(&self, state: &Cell) -> Cell {
        *state
    }

    fn moves(&self, map: &Map, state: &Cell, next: &mut Vec<Cell>) {
        next.extend(map.size().neighbours(*state));
    }
}
