//! Tiled's maps.
//!
//! The `tiled` crate resolves tile sets, templates, groups and properties. It is not safe on any
//! input, refuses older files and drops one bit of a tile's id, so it is given a mended copy of
//! each file ([`mend`]), and the cells are unpacked here ([`cells`]).

mod cells;
mod kinds;
mod links;
mod mend;
mod objects;
mod write;
mod xml;

use std::path::Path;

use map_model::{Limits, Map, Quantity, Size, Tile};
use tiled::{Layer, LayerType, Properties, PropertyValue};

use crate::text::excerpt;
use crate::{LayerFault, Notice, Opened, ReadError, json};
use cells::Patch;
use kinds::{Flags, Kinds};
use mend::RawLayer;
pub use write::to_tmx;

/// The properties that mean something here. The last three keep what Tiled has no place for.
const WALKABLE: &str = "walkable";
const BUILDABLE: &str = "buildable";
const OWN_ID: &str = "madang_id";
const OWN_KIND: &str = "madang_kind";
const GAME_BYTES: &str = "madang_game_bytes";

const START_CLASS: &str = "start";

/// The top four bits of a cell flip and turn its tile.
const FLIP_BITS: u32 = 0xf000_0000;

/// A tile or object layer, with what it inherits from its groups.
struct Placed<'m> {
    layer: Layer<'m>,
    flags: Flags,
    offset: [f64; 2],
}

pub(crate) fn read(
    text: &str,
    folder: Option<&Path>,
    limits: &Limits,
) -> Result<Opened, ReadError> {
    let mut mended = mend::mend(text, &["map"], limits)?;
    let source = links::load(
        std::mem::take(&mut mended.xml),
        folder,
        limits,
        text.len(),
        &mut mended.notices,
    )?;
    let mut notices = mended.notices;
    if source.orientation != tiled::Orientation::Orthogonal {
        notices.push(Notice::GridType(source.orientation.to_string()));
    }
    let mut placed = Vec::new();
    flatten(source.layers(), Flags::FREE, [0.0; 2], &mut placed);

    let (origin, size) = extent(&source, &mended.layers)?;
    let cells =
        limits.allow(Quantity::Cells, size.area() as u64 * mended.layers.len().max(1) as u64)?;
    // Chunks may overlap, so they are bounded apart from the map that they make.
    let patches = mended.layers.iter().flat_map(|layer| &layer.patches);
    limits.allow(Quantity::Cells, patches.map(Patch::area).fold(0, u64::saturating_add))?;

    let mut kinds = Kinds::new(&source, &mended.first_gids)?;
    let mut tiles = vec![0; cells];
    let tile_layers = placed.iter().filter(|placed| placed.layer.as_tile_layer().is_some());
    let mut layers = mended.layers.iter().zip(tile_layers);
    for (number, tiles) in tiles.chunks_exact_mut(size.area()).enumerate() {
        let layer = layers.next();
        let is_whole =
            |raw: &RawLayer| raw.patches.iter().any(|patch| patch.area() == size.area() as u64);
        if !layer.is_some_and(|(raw, _)| is_whole(raw)) {
            tiles.fill(kinds.tile(0, number, Flags::FREE)?);
        }
        if let Some((raw, placed)) = layer {
            read_layer(text, raw, (origin, size), tiles, |gid| {
                kinds.tile(gid, number, placed.flags)
            })?;
        }
    }
    let mut map = Map::from_tiles(size, kinds.finish(&mut tiles)?, tiles)?;
    objects::place(&source, &placed, origin, &mut map, &mut notices)?;
    map.set_game_bytes(json::read_game_bytes(
        property(&source.properties, GAME_BYTES).unwrap_or_default(),
        limits,
    )?);
    limits.check(&map)?;
    Ok(Opened { map, notices })
}

fn flatten<'m>(
    layers: impl Iterator<Item = Layer<'m>>,
    flags: Flags,
    [x, y]: [f64; 2],
    placed: &mut Vec<Placed<'m>>,
) {
    for layer in layers {
        let flags = flags.and(Flags::of(&layer.properties));
        let offset = [x + f64::from(layer.offset_x), y + f64::from(layer.offset_y)];
        match layer.layer_type() {
            LayerType::Group(group) => flatten(group.layers(), flags, offset, placed),
            _ => placed.push(Placed { layer, flags, offset }),
        }
    }
}

/// The map's top left cell in Tiled's coordinates, and its size.
fn extent(source: &tiled::Map, layers: &[RawLayer]) -> Result<([i64; 2], Size), ReadError> {
    let chunks = || layers.iter().flat_map(|layer| &layer.patches).filter(|patch| patch.is_chunk);
    let span = |axis: usize| {
        let start = chunks().map(|chunk| chunk.corner[axis]).min()?;
        Some((
            start,
            chunks().map(|chunk| chunk.corner[axis] + i64::from(chunk.sides[axis])).max()? - start,
        ))
    };
    Ok(match span(0).zip(span(1)) {
        Some(((left, width), (top, height))) => ([left, top], Size::new(width, height)?),
        None => ([0, 0], Size::new(source.width, source.height)?),
    })
}

fn read_layer(
    text: &str,
    layer: &RawLayer,
    (origin, size): ([i64; 2], Size),
    tiles: &mut [Tile],
    mut tile_of: impl FnMut(u32) -> Result<Tile, ReadError>,
) -> Result<(), ReadError> {
    let sides = [size.width(), size.height()].map(i64::from);
    for patch in &layer.patches {
        let failed = |fault| ReadError::Layer {
            line: crate::text::line_at(text, patch.offset),
            name: excerpt(&layer.name),
            fault,
        };
        let [left, top] = [0, 1].map(|axis| patch.corner[axis] - origin[axis]);
        let [width, height] = patch.sides.map(i64::from);
        if left < 0 || top < 0 || left + width > sides[0] || top + height > sides[1] {
            return Err(failed(LayerFault::Oversized));
        }
        let mut gids = patch.gids().map_err(failed)?;
        for y in top..top + height {
            for tile in &mut tiles[(y * sides[0] + left) as usize..][..width as usize] {
                *tile = tile_of(gids.take_one().map_err(failed)?)?;
            }
        }
        gids.finish().map_err(failed)?;
    }
    Ok(())
}

/// Mending has made every property a string.
fn property<'p>(properties: &'p Properties, name: &str) -> Option<&'p str> {
    match properties.get(name)? {
        PropertyValue::StringValue(value) => Some(value),
        _ => None,
    }
}
