use alloc::vec::Vec;

use crate::MapError;

/// What a cell of a layer holds: the place of its kind in the map's [`TileSet`].
pub type Tile = u16;

/// A kind of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct TileKind {
    /// The game's own id. Kinds may share one if their flags differ.
    pub id: u32,
    /// Whether units can walk on it.
    pub walkable: bool,
    /// Whether buildings can stand on it.
    pub buildable: bool,
}

impl TileKind {
    /// A kind with any flags.
    pub const fn new(id: u32, walkable: bool, buildable: bool) -> Self {
        Self { id, walkable, buildable }
    }

    /// A kind to walk and build on.
    pub const fn ground(id: u32) -> Self {
        Self::new(id, true, true)
    }

    /// A kind to neither walk nor build on.
    pub const fn blocked(id: u32) -> Self {
        Self::new(id, false, false)
    }

    /// The flags as formats store them: 1 for walkable, plus 2 for buildable.
    pub const fn flags(self) -> u8 {
        self.walkable as u8 | (self.buildable as u8) << 1
    }
}

/// The 1 to 65,536 different kinds of tile that a map may use. Their order is part of the map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileSet {
    pub(crate) kinds: Vec<TileKind>,
}

impl TileSet {
    /// The most kinds in a set.
    pub const MAX_KINDS: usize = 1 << Tile::BITS;

    /// A set in which [`Tile`] `n` is the `n`th of `kinds`.
    ///
    /// # Errors
    /// If there are none or too many, or two are equal.
    pub fn new(kinds: impl IntoIterator<Item = TileKind>) -> Result<Self, MapError> {
        let kinds: Vec<_> = kinds.into_iter().collect();
        if !(1..=Self::MAX_KINDS).contains(&kinds.len()) {
            return Err(MapError::KindCount { count: kinds.len() });
        }
        let mut sorted = kinds.clone();
        sorted.sort_unstable();
        match sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(MapError::RepeatedKind { kind: pair[0] }),
            None => Ok(Self { kinds }),
        }
    }

    /// Every kind, each at the index of its [`Tile`].
    #[inline]
    pub fn kinds(&self) -> &[TileKind] {
        &self.kinds
    }

    /// The first tile with the game's own `id`.
    pub fn find(&self, id: u32) -> Option<Tile> {
        self.kinds.iter().position(|kind| kind.id == id).map(|index| index as Tile)
    }
}
