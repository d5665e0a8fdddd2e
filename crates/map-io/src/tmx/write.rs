use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};
use std::io::Write as _;

use base64::prelude::{BASE64_STANDARD, Engine};
use map_model::{Cell, Map, Tile, TileKind};
use quick_xml::escape::escape;

use super::kinds::{Flags, empty_kind};
use super::{BUILDABLE, FLIP_BITS, GAME_BYTES, OWN_ID, OWN_KIND, START_CLASS, WALKABLE};
use crate::{palette, picture};

const TILE_PIXELS: u32 = 16;

/// The map as one TMX file, with a plain coloured picture embedded for each tile.
///
/// A map that came from Tiled keeps its global ids, so its own tile sets can be put back. Any other
/// gets a tile for each kind, with the kind's id as a property.
pub fn to_tmx(map: &Map) -> String {
    let plan = Plan::keeping_ids(map).unwrap_or_else(|| Plan::declaring_kinds(map));
    let mut text = String::new();
    write_map(&mut text, map, &plan).expect("writing to a string cannot fail");
    text
}

/// How a map's kinds become Tiled's tiles.
struct Plan {
    /// The global id for each kind.
    gids: Vec<u32>,
    /// For each global id, without flip bits, the kind that it is drawn as and its own flags.
    tiles: BTreeMap<u32, (usize, Flags)>,
    declares_ids: bool,
    layers: Vec<Flags>,
}

fn flags_of(kind: TileKind) -> Flags {
    Flags { walkable: kind.walkable, buildable: kind.buildable }
}

impl Plan {
    fn declaring_kinds(map: &Map) -> Self {
        let kinds = map.tile_set().kinds();
        Self {
            gids: (1..).take(kinds.len()).collect(),
            tiles: (1..).zip(kinds.iter().copied().map(flags_of).enumerate()).collect(),
            declares_ids: true,
            layers: vec![Flags::FREE; map.layers().len()],
        }
    }

    /// `None` unless reading the ids back as global ids gives this very tile set.
    fn keeping_ids(map: &Map) -> Option<Self> {
        let kinds = map.tile_set().kinds();
        let occurring = |layer: &[Tile]| {
            let mut occurs = vec![false; kinds.len()];
            layer.iter().for_each(|&tile| occurs[usize::from(tile)] = true);
            (0..kinds.len()).filter(|&index| occurs[index]).collect::<Vec<_>>()
        };
        let by_layer: Vec<_> = map.layers().map(occurring).collect();
        if !kinds.is_sorted()
            || by_layer.iter().flatten().collect::<BTreeSet<_>>().len() < kinds.len()
        {
            return None;
        }
        // A tile, or a layer, allows whatever any of its cells does.
        let either = |one: Flags, other: Flags| Flags {
            walkable: one.walkable || other.walkable,
            buildable: one.buildable || other.buildable,
        };
        let mut tiles = BTreeMap::new();
        for (index, &kind) in kinds.iter().enumerate().filter(|(_, kind)| kind.id & !FLIP_BITS != 0)
        {
            let (_, flags) = tiles.entry(kind.id & !FLIP_BITS).or_insert((index, flags_of(kind)));
            *flags = either(*flags, flags_of(kind));
        }
        let mut layers = Vec::new();
        for (number, indices) in by_layer.iter().enumerate() {
            let tile_flags =
                |kind: TileKind| tiles.get(&(kind.id & !FLIP_BITS)).map(|&(_, flags)| flags);
            let present = || indices.iter().map(|&index| kinds[index]);
            let is_restricted =
                present().any(|kind| tile_flags(kind).is_some_and(|flags| flags != flags_of(kind)));
            let of_cells =
                present().filter(|&kind| tile_flags(kind).is_some()).map(flags_of).reduce(either);
            let layer = of_cells.filter(|_| is_restricted).unwrap_or(Flags::FREE);
            let comes_back = |kind| {
                tile_flags(kind)
                    .map_or(kind == empty_kind(number), |flags| flags.and(layer) == flags_of(kind))
            };
            layers.push(present().all(comes_back).then_some(layer)?);
        }
        Some(Self {
            gids: kinds.iter().map(|kind| kind.id).collect(),
            tiles,
            declares_ids: false,
            layers,
        })
    }
}

fn write_map(out: &mut String, map: &Map, plan: &Plan) -> fmt::Result {
    let sides = format!(r#"width="{}" height="{}""#, map.size().width(), map.size().height());
    let (layers, objects) = (map.layers().len(), map.starts().len() + map.markers().len());
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<map version="1.10" orientation="orthogonal" renderorder="right-down" {sides} tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}" infinite="0" nextlayerid="{}" nextobjectid="{}">"#,
        layers + 2,
        objects + 1
    )?;
    if !map.game_bytes().is_empty() {
        writeln!(
            out,
            " {}",
            properties([string_property(GAME_BYTES, BASE64_STANDARD.encode(map.game_bytes()))])
        )?;
    }
    write_tile_set(out, map, plan)?;
    for ((number, tiles), &flags) in (1..).zip(map.layers()).zip(&plan.layers) {
        writeln!(
            out,
            r#" <layer id="{number}" name="Layer {number}" {sides}>{}"#,
            properties(flag_properties(flags))
        )?;
        writeln!(
            out,
            r#"  <data encoding="base64" compression="zlib">{}</data>"#,
            packed(tiles, &plan.gids)
        )?;
        writeln!(out, " </layer>")?;
    }
    writeln!(out, r#" <objectgroup id="{}" name="Objects">"#, layers + 1)?;
    let starts = map.starts().iter().map(|&start| (start, None));
    for (id, (cell, kind)) in (1..)
        .zip(starts.chain(map.markers().iter().map(|marker| (marker.at(), Some(marker.kind())))))
    {
        write_object(out, id, cell, kind)?;
    }
    writeln!(out, " </objectgroup>\n</map>")
}

fn write_tile_set(out: &mut String, map: &Map, plan: &Plan) -> fmt::Result {
    let (colours, count) = (palette(map.tile_set()), plan.tiles.len());
    writeln!(
        out,
        r#" <tileset firstgid="1" name="Tiles" tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}" tilecount="{count}" columns="0">"#
    )?;
    for (gid, &(kind, flags)) in &plan.tiles {
        let own_id =
            plan.declares_ids.then(|| string_property(OWN_ID, map.tile_set().kinds()[kind].id));
        let swatch = BASE64_STANDARD.encode(picture::encode(
            TILE_PIXELS,
            &[colours[kind]; (TILE_PIXELS * TILE_PIXELS) as usize],
        ));
        writeln!(
            out,
            r#"  <tile id="{}">{}"#,
            gid - 1,
            properties(flag_properties(flags).chain(own_id))
        )?;
        // Tiled reads embedded data when the source is empty; other readers need the attribute.
        writeln!(
            out,
            r#"   <image source="" format="png" width="{TILE_PIXELS}" height="{TILE_PIXELS}"><data encoding="base64">{swatch}</data></image>"#
        )?;
        writeln!(out, "  </tile>")?;
    }
    writeln!(out, " </tileset>")
}

/// A start has no `kind`.
fn write_object(out: &mut String, id: usize, cell: Cell, kind: Option<&str>) -> fmt::Result {
    let is_unfit = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let no_class = kind.filter(|kind| {
        kind.is_empty() || kind.eq_ignore_ascii_case(START_CLASS) || kind.contains(is_unfit)
    });
    let class = if no_class.is_some() { "marker" } else { kind.unwrap_or(START_CLASS) };
    let own =
        properties(no_class.map(|kind| string_property(OWN_KIND, BASE64_STANDARD.encode(kind))));
    let [x, y] = [cell.x, cell.y].map(|place| u32::from(place) * TILE_PIXELS);
    writeln!(
        out,
        r#"  <object id="{id}" type="{}" x="{x}" y="{y}" width="{TILE_PIXELS}" height="{TILE_PIXELS}">{own}</object>"#,
        escape(class)
    )
}

fn packed(tiles: &[Tile], gids: &[u32]) -> String {
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    let bytes = |batch: &[Tile]| {
        batch.iter().flat_map(|&tile| gids[usize::from(tile)].to_le_bytes()).collect::<Vec<_>>()
    };
    let written = tiles.chunks(1 << 14).try_for_each(|batch| zlib.write_all(&bytes(batch)));
    BASE64_STANDARD
        .encode(written.and_then(|()| zlib.finish()).expect("writing to memory cannot fail"))
}

fn flag_properties(flags: Flags) -> impl Iterator<Item = String> {
    let unusual = [(WALKABLE, flags.walkable, true), (BUILDABLE, flags.buildable, flags.walkable)];
    let unusual = unusual.into_iter().filter(|(_, value, usual)| value != usual);
    unusual
        .map(|(name, value, _)| format!(r#"<property name="{name}" type="bool" value="{value}"/>"#))
}

fn string_property(name: &str, value: impl fmt::Display) -> String {
    format!(r#"<property name="{name}" value="{value}"/>"#)
}

fn properties(list: impl IntoIterator<Item = String>) -> String {
    let list: String = list.into_iter().collect();
    if list.is_empty() { list } else { format!("<properties>{list}</properties>") }
}
