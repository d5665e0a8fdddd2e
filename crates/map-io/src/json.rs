//! Maps as JSON, with a row of symbols a line.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use map_model::{Limits, Map, Marker, Quantity, Size, Tile, TileKind, TileSet, strategy};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::error::on_map;
use crate::symbols::{self, Legend};
use crate::text::{excerpt, line_at};
use crate::{Notice, Opened, ReadError};

const KEYS: [&str; 6] = ["rows", "upper_layers", "tiles", "starts", "resources", "game_bytes"];

/// Rows stay raw until they are read, which tells on which line each stands.
#[derive(Deserialize)]
struct Document<'a> {
    #[serde(borrow)]
    rows: Vec<&'a RawValue>,
    #[serde(borrow)]
    upper_layers: Option<Vec<Vec<&'a RawValue>>>,
    tiles: Option<Vec<Kind>>,
    starts: Option<Vec<[i64; 2]>>,
    #[serde(borrow)]
    resources: Option<Vec<Resource<'a>>>,
    game_bytes: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Kind {
    symbol: String,
    id: u32,
    walkable: bool,
    buildable: bool,
}

#[derive(Serialize, Deserialize)]
struct Resource<'a> {
    #[serde(borrow)]
    kind: Cow<'a, str>,
    at: [i64; 2],
}

pub(crate) fn read(text: &str, limits: &Limits) -> Result<Opened, ReadError> {
    let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(text).map_err(syntax)?;
    if keys.contains_key("tilewidth") && !keys.contains_key("rows") {
        return Err(ReadError::TiledJson);
    }
    let document: Document = serde_json::from_str(text).map_err(syntax)?;
    let (starts, resources) =
        (document.starts.unwrap_or_default(), document.resources.unwrap_or_default());
    limits.allow(Quantity::Starts, starts.len() as u64)?;
    limits.allow(Quantity::Markers, resources.len() as u64)?;

    let layers = [vec![document.rows], document.upper_layers.unwrap_or_default()].concat();
    let mut map = read_layers(text, &layers, document.tiles, limits)?;
    let size = map.size();
    let starts = starts
        .iter()
        .enumerate()
        .map(|(index, &at)| on_map(size, at, || format!("starts[{index}]")));
    map.set_starts(starts.collect::<Result<Vec<_>, _>>()?)?;
    let markers = resources.iter().enumerate().map(|(index, Resource { kind, at })| {
        let item = || format!("resources[{index}], a {:?}", excerpt(kind));
        on_map(size, *at, item).map(|cell| Marker::new(kind.as_ref(), cell))
    });
    map.set_markers(markers.collect::<Result<Vec<_>, _>>()?)?;
    map.set_game_bytes(read_game_bytes(&document.game_bytes.unwrap_or_default(), limits)?);

    let unknown = keys.into_keys().filter(|key| !KEYS.contains(&key.as_str()));
    Ok(Opened { map, notices: unknown.map(|key| Notice::UnknownKey(excerpt(&key))).collect() })
}

fn read_layers(
    text: &str,
    layers: &[Vec<&RawValue>],
    kinds: Option<Vec<Kind>>,
    limits: &Limits,
) -> Result<Map, ReadError> {
    let (tile_set, legend) = match kinds {
        None => (strategy::tile_set(), Legend::of_ids(&strategy::KINDS)),
        Some(kinds) => (
            TileSet::new(
                kinds.iter().map(|kind| TileKind::new(kind.id, kind.walkable, kind.buildable)),
            )?,
            Legend::new(kinds.into_iter().map(|kind| kind.symbol))?,
        ),
    };
    let line = |row: &RawValue| line_at(text, row.get().as_ptr().addr() - text.as_ptr().addr());
    let string = |row: &RawValue| {
        let message = || format!("a row is a string of tiles, not {}", excerpt(row.get()));
        serde_json::from_str::<String>(row.get())
            .map_err(|_| ReadError::Syntax { line: line(row), message: message() })
    };
    // The width is that of most of the first three rows, so that a ragged first row gets the blame.
    let mut widths = layers[0]
        .iter()
        .take(3)
        .map(|row| Ok(legend.cells_in(&string(row)?)))
        .collect::<Result<Vec<_>, ReadError>>()?;
    widths.reverse();
    let width =
        widths.iter().max_by_key(|&width| widths.iter().filter(|&other| other == width).count());
    let (width, height) = (width.copied().unwrap_or(0), layers[0].len());
    let size = Size::new(width, height)?;

    let mut tiles = Vec::with_capacity(
        limits.allow(Quantity::Cells, size.area() as u64 * layers.len() as u64)?,
    );
    for rows in layers {
        if rows.len() != height {
            let line = line(rows.last().unwrap_or(&layers[0][height - 1]));
            return Err(ReadError::RowCount { line, found: rows.len(), expected: height });
        }
        for (y, row) in rows.iter().enumerate() {
            legend.read_row((y, &string(row)?), width, || line(row), &mut tiles)?;
        }
    }
    Ok(Map::from_tiles(size, tile_set, tiles)?)
}

pub(crate) fn read_game_bytes(base64: &str, limits: &Limits) -> Result<Vec<u8>, ReadError> {
    limits.allow(Quantity::GameBytes, base64.trim_end_matches('=').len() as u64 * 3 / 4)?;
    let unreadable =
        |_| ReadError::Item { item: "game_bytes".into(), message: "it is not base64".into() };
    BASE64_STANDARD.decode(base64).map_err(unreadable)
}

fn syntax(error: serde_json::Error) -> ReadError {
    let full = error.to_string();
    let message = full.rsplit_once(" at line ").map_or(&*full, |(message, _)| message);
    let message: String = message.chars().take(200).collect();
    ReadError::Syntax {
        line: error.line(),
        message: format!("{message} (column {})", error.column()),
    }
}

/// The map as JSON. A map of the strategy preset needs only `rows`, `starts` and `resources`.
pub fn to_json(map: &Map) -> String {
    let kinds = map.tile_set().kinds();
    let symbols = symbols::invent(kinds);
    let row = |tiles: &[Tile]| {
        format!(
            "\"{}\"",
            tiles.iter().map(|&tile| &*symbols[usize::from(tile)]).collect::<String>()
        )
    };
    let mut layers =
        map.layers().map(|layer| list(layer.chunks(map.size().width().into()).map(row)));

    let mut fields = vec![("rows", layers.next().unwrap_or_default())];
    if layers.len() > 0 {
        fields.push(("upper_layers", list(layers)));
    }
    if kinds != strategy::KINDS {
        let entry = |(&TileKind { id, walkable, buildable, .. }, symbol): (_, &String)| {
            compact(&Kind { symbol: symbol.clone(), id, walkable, buildable })
        };
        fields.push(("tiles", list(kinds.iter().zip(&symbols).map(entry))));
    }
    fields.push(("starts", compact(map.starts())));
    let resource = |marker: &Marker| {
        compact(&Resource {
            kind: marker.kind().into(),
            at: <[u16; 2]>::from(marker.at()).map(i64::from),
        })
    };
    fields.push(("resources", list(map.markers().iter().map(resource))));
    if !map.game_bytes().is_empty() {
        fields.push(("game_bytes", compact(&BASE64_STANDARD.encode(map.game_bytes()))));
    }
    let fields: Vec<_> = fields.iter().map(|(key, value)| format!("\"{key}\":{value}")).collect();
    format!("{{{}}}\n", fields.join(",\n"))
}

/// An array with an item a line, so that the map can be seen in the file and compared by line.
fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.map(|item| format!("\n{item}")).collect::<Vec<_>>().join(","))
}

fn compact(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("strings, numbers and lists always serialize")
}
