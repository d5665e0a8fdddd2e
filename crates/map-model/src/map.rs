use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::{Cell, Fingerprint, MapError, MapId, Marker, Size, Tile, TileKind, TileSet};

/// Layers of tiles, with starts, markers and the game's own bytes.
///
/// Two maps are equal exactly when their fingerprints are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    size: Size,
    tile_set: TileSet,
    tiles: Vec<Tile>,
    starts: Vec<Cell>,
    markers: Vec<Marker>,
    game_bytes: Vec<u8>,
}

impl Map {
    /// The most layers in a map.
    pub const MAX_LAYERS: usize = 16;

    /// One layer, filled with the first kind of the tile set.
    pub fn new(size: Size, tile_set: TileSet) -> Self {
        Self::bare(size, tile_set, alloc::vec![0; size.area()])
    }

    /// A map of `tiles`: layer after layer, each in reading order.
    ///
    /// # Errors
    /// If they are not 1 to 16 whole layers, or one is not in the tile set.
    pub fn from_tiles(size: Size, tile_set: TileSet, tiles: Vec<Tile>) -> Result<Self, MapError> {
        let area = size.area();
        if !tiles.len().is_multiple_of(area)
            || !(1..=Self::MAX_LAYERS).contains(&(tiles.len() / area))
        {
            return Err(MapError::Layers { tiles: tiles.len(), size });
        }
        let is_unknown = |&tile: &Tile| usize::from(tile) >= tile_set.kinds().len();
        // The maximum vectorises, where a search does not.
        if tiles.iter().copied().max().is_some_and(|tile| is_unknown(&tile))
            && let Some(index) = tiles.iter().position(is_unknown)
        {
            let (layer, cell) = (index / area, size.cell_at(index % area));
            return Err(MapError::UnknownTile { tile: tiles[index], layer, cell });
        }
        Ok(Self::bare(size, tile_set, tiles))
    }

    /// One layer from a game's own grid. The tile set is the kinds that occur, sorted.
    ///
    /// # Errors
    /// If more than 65,536 kinds occur.
    pub fn from_fn(
        size: Size,
        mut kind_at: impl FnMut(Cell) -> TileKind,
    ) -> Result<Self, MapError> {
        Self::from_layers_fn(size, 1, |_, cell| kind_at(cell))
    }

    /// As [`from_fn`](Self::from_fn), with several layers.
    ///
    /// # Errors
    /// If there are not 1 to 16 layers, or more than 65,536 kinds occur.
    pub fn from_layers_fn(
        size: Size,
        layers: usize,
        mut kind_at: impl FnMut(usize, Cell) -> TileKind,
    ) -> Result<Self, MapError> {
        if !(1..=Self::MAX_LAYERS).contains(&layers) {
            return Err(MapError::Layers { tiles: layers.saturating_mul(size.area()), size });
        }
        let mut first_seen = BTreeMap::new();
        let mut tiles = Vec::with_capacity(layers * size.area());
        for (layer, cell) in
            (0..layers).flat_map(|layer| size.cells().map(move |cell| (layer, cell)))
        {
            let count = first_seen.len();
            let tile = *first_seen.entry(kind_at(layer, cell)).or_insert(count);
            tiles.push(tile.try_into().map_err(|_| MapError::KindCount { count: count + 1 })?);
        }
        let mut sorted = alloc::vec![0; first_seen.len()];
        first_seen.values().zip(0..=Tile::MAX).for_each(|(&seen, tile)| sorted[seen] = tile);
        tiles.iter_mut().for_each(|tile: &mut Tile| *tile = sorted[usize::from(*tile)]);
        Ok(Self::bare(size, TileSet::new(first_seen.into_keys())?, tiles))
    }

    fn bare(size: Size, tile_set: TileSet, tiles: Vec<Tile>) -> Self {
        Self {
            size,
            tile_set,
            tiles,
            starts: Vec::new(),
            markers: Vec::new(),
            game_bytes: Vec::new(),
        }
    }

    /// The size of every layer.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The kinds that its tiles stand for.
    #[inline]
    pub fn tile_set(&self) -> &TileSet {
        &self.tile_set
    }

    /// All tiles: layer after layer, each in reading order.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tiles of each layer, in reading order, from the bottom layer up.
    #[inline]
    pub fn layers(&self) -> impl ExactSizeIterator<Item = &[Tile]> + DoubleEndedIterator + Clone {
        self.tiles.chunks_exact(self.size.area())
    }

    /// The tile at `cell`, or `None` off the map.
    #[inline]
    pub fn tile(&self, layer: usize, cell: Cell) -> Option<Tile> {
        self.index_of(layer, cell).map(|index| self.tiles[index])
    }

    /// Changes one tile, and returns the one that was there.
    ///
    /// # Errors
    /// If there is no such cell, layer or tile.
    #[inline]
    pub fn set_tile(&mut self, layer: usize, cell: Cell, tile: Tile) -> Result<Tile, MapError> {
        let Some(index) = self.index_of(layer, cell) else {
            return Err(MapError::NoSuchCell { layer, cell });
        };
        if usize::from(tile) >= self.tile_set.kinds().len() {
            return Err(MapError::UnknownTile { tile, layer, cell });
        }
        Ok(core::mem::replace(&mut self.tiles[index], tile))
    }

    #[inline]
    fn index_of(&self, layer: usize, cell: Cell) -> Option<usize> {
        (layer < Self::MAX_LAYERS && self.size.contains(cell))
            .then(|| layer * self.size.area() + self.size.index_of(cell))
            .filter(|&index| index < self.tiles.len())
    }

    /// The kinds at `cell` from the bottom layer up; none if it is off the map.
    #[inline]
    pub fn kinds_at(&self, cell: Cell) -> impl Iterator<Item = TileKind> {
        (0..)
            .map_while(move |layer| self.tile(layer, cell))
            .map(|tile| self.tile_set.kinds()[usize::from(tile)])
    }

    /// Whether `cell` is on the map and its tiles on all layers are walkable.
    #[inline]
    pub fn is_walkable(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.kinds_at(cell).all(|kind| kind.walkable)
    }

    /// Whether `cell` is on the map and its tiles on all layers are buildable.
    #[inline]
    pub fn is_buildable(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.kinds_at(cell).all(|kind| kind.buildable)
    }

    /// Where the players start, in their order.
    #[inline]
    pub fn starts(&self) -> &[Cell] {
        &self.starts
    }

    /// Replaces the starts.
    ///
    /// # Errors
    /// If one is off the map.
    pub fn set_starts(&mut self, starts: impl IntoIterator<Item = Cell>) -> Result<(), MapError> {
        let (starts, size): (Vec<_>, _) = (starts.into_iter().collect(), self.size);
        if let Some(index) = starts.iter().position(|&cell| !size.contains(cell)) {
            return Err(MapError::StartOffMap { index, cell: starts[index], size });
        }
        self.starts = starts;
        Ok(())
    }

    /// The markers, sorted, so that the order of placing them does not change the map.
    #[inline]
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// Replaces the markers. Equal ones are all kept.
    ///
    /// # Errors
    /// If one is off the map, or its kind is over 255 bytes long.
    pub fn set_markers(
        &mut self,
        markers: impl IntoIterator<Item = Marker>,
    ) -> Result<(), MapError> {
        let (mut markers, size): (Vec<_>, _) = (markers.into_iter().collect(), self.size);
        for (index, marker) in markers.iter().enumerate() {
            let (kind, cell) = (marker.kind(), marker.at());
            if kind.len() > Marker::MAX_KIND_BYTES {
                return Err(MapError::MarkerKindTooLong { index, length: kind.len() });
            }
            if !size.contains(cell) {
                return Err(MapError::MarkerOffMap { index, kind: kind.into(), cell, size });
            }
        }
        markers.sort();
        self.markers = markers;
        Ok(())
    }

    /// Whatever else the game keeps with the map.
    pub fn game_bytes(&self) -> &[u8] {
        &self.game_bytes
    }

    /// Replaces the game's own bytes.
    pub fn set_game_bytes(&mut self, bytes: impl Into<Vec<u8>>) {
        self.game_bytes = bytes.into();
    }

    /// The hash of everything in the map. It reads every tile, so keep it rather than ask again.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self)
    }

    /// Short for `fingerprint().id()`.
    pub fn id(&self) -> MapId {
        self.fingerprint().id()
    }
}
