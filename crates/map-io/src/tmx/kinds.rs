//! From Tiled's global tile ids to a map's tile set.

use std::collections::{BTreeMap, HashMap};

use map_model::{MapError, Tile, TileKind, TileSet};
use tiled::Properties;

use super::{BUILDABLE, FLIP_BITS, OWN_ID, WALKABLE, property};
use crate::ReadError;

/// What a tile or a layer allows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Flags {
    pub(super) walkable: bool,
    pub(super) buildable: bool,
}

impl Flags {
    pub(super) const FREE: Self = Self { walkable: true, buildable: true };

    /// Walkable unless a property says otherwise, and buildable if walkable.
    pub(super) fn of(properties: &Properties) -> Self {
        let is_true = |value: &str| {
            !["false", "0", "no"].iter().any(|no| value.trim().eq_ignore_ascii_case(no))
        };
        let walkable = property(properties, WALKABLE).is_none_or(is_true);
        Self { walkable, buildable: property(properties, BUILDABLE).map_or(walkable, is_true) }
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            walkable: self.walkable && other.walkable,
            buildable: self.buildable && other.buildable,
        }
    }
}

/// The kind of an empty cell: a hole in the first layer, and nothing in the way on the others.
pub(super) fn empty_kind(layer: usize) -> TileKind {
    if layer == 0 { TileKind::blocked(0) } else { TileKind::ground(0) }
}

/// The kinds met so far, each with a provisional tile.
pub(super) struct Kinds {
    /// The id and flags of each tile that its tile set says anything about, by global id.
    described: BTreeMap<u32, (Option<u32>, Flags)>,
    /// Those that have an id of their own come first, and stay even if no cell has them.
    declared: usize,
    met: Vec<TileKind>,
    tiles: HashMap<TileKind, Tile>,
    latest: Option<((u32, usize), Tile)>,
}

impl Kinds {
    pub(super) fn new(source: &tiled::Map, first_gids: &[u32]) -> Result<Self, ReadError> {
        let mut described = BTreeMap::new();
        for (tileset, &first) in source.tilesets().iter().zip(first_gids) {
            let end =
                first_gids.iter().copied().filter(|&other| other > first).min().unwrap_or(u32::MAX);
            for (id, tile) in tileset.tiles().filter(|&(id, _)| id < end - first) {
                let own_id = property(&tile.properties, OWN_ID).and_then(|id| id.parse().ok());
                described.insert(first + id, (own_id, Flags::of(&tile.properties)));
                // Several tile sets can be one file, so the files' sizes do not bound this.
                if described.len() > 8 * TileSet::MAX_KINDS {
                    return Err(MapError::KindCount { count: described.len() }.into());
                }
            }
        }
        let declared: Vec<_> = described
            .values()
            .filter_map(|&(id, flags)| Some(TileKind::new(id?, flags.walkable, flags.buildable)))
            .collect();
        let mut kinds =
            Self { described, declared: 0, met: Vec::new(), tiles: HashMap::new(), latest: None };
        for kind in declared {
            kinds.meet(kind)?;
        }
        kinds.declared = kinds.met.len();
        Ok(kinds)
    }

    /// The provisional tile for a cell of a layer.
    #[inline]
    pub(super) fn tile(
        &mut self,
        gid: u32,
        layer: usize,
        layer_flags: Flags,
    ) -> Result<Tile, ReadError> {
        if let Some((_, tile)) = self.latest.filter(|&(key, _)| key == (gid, layer)) {
            return Ok(tile);
        }
        let kind = if gid & !FLIP_BITS == 0 {
            empty_kind(layer)
        } else {
            let (own_id, flags) =
                self.described.get(&(gid & !FLIP_BITS)).copied().unwrap_or((None, Flags::FREE));
            let flags = flags.and(layer_flags);
            TileKind::new(
                own_id.map_or(gid, |id| id ^ gid & FLIP_BITS),
                flags.walkable,
                flags.buildable,
            )
        };
        let tile = self.meet(kind)?;
        self.latest = Some(((gid, layer), tile));
        Ok(tile)
    }

    fn meet(&mut self, kind: TileKind) -> Result<Tile, ReadError> {
        if let Some(&tile) = self.tiles.get(&kind) {
            return Ok(tile);
        }
        let tile = self
            .met
            .len()
            .try_into()
            .map_err(|_| MapError::KindCount { count: self.met.len() + 1 })?;
        self.met.push(kind);
        self.tiles.insert(kind, tile);
        Ok(tile)
    }

    /// Makes `tiles` final. The tile set is the declared kinds, then the others that occur, sorted.
    pub(super) fn finish(self, tiles: &mut [Tile]) -> Result<TileSet, MapError> {
        let mut occurs = vec![false; self.met.len()];
        tiles.iter().for_each(|&tile| occurs[usize::from(tile)] = true);
        let mut order: Vec<_> =
            (0..self.met.len()).filter(|&index| index < self.declared || occurs[index]).collect();
        order[self.declared..].sort_unstable_by_key(|&index| self.met[index]);

        let mut renumbered = vec![0; self.met.len()];
        order.iter().zip(0..=Tile::MAX).for_each(|(&index, tile)| renumbered[index] = tile);
        tiles.iter_mut().for_each(|tile| *tile = renumbered[usize::from(*tile)]);
        TileSet::new(order.into_iter().map(|index| self.met[index]))
    }
}
