//! From Tiled's objects, which are placed in pixels, to starts and markers.

use base64::prelude::{BASE64_STANDARD, Engine};
use map_model::{Map, Marker};
use tiled::{Object, ObjectAlignment, ObjectShape, Orientation, StaggerAxis, StaggerIndex};

use super::{OWN_KIND, Placed, START_CLASS, property};
use crate::error::on_map;
use crate::text::excerpt;
use crate::{Notice, ReadError};

pub(super) fn place(
    source: &tiled::Map,
    layers: &[Placed],
    origin: [i64; 2],
    map: &mut Map,
    notices: &mut Vec<Notice>,
) -> Result<(), ReadError> {
    let (mut starts, mut markers) = (Vec::new(), Vec::new());
    for placed in layers {
        for object in placed.layer.as_object_layer().iter().flat_map(|layer| layer.objects()) {
            let [width, height] = sides(&object);
            if object.tile_data().is_some()
                || width > source.tile_width.into()
                || height > source.tile_height.into()
            {
                notices.push(Notice::ObjectShapes);
            }
            let kind = kind(&object);
            let at = cell_at(source, centre(source, &object), placed.offset);
            let at = [0, 1].map(|axis| at[axis].saturating_sub(origin[axis]));
            let item = || {
                format!(
                    "object {} ({:?})",
                    object.id(),
                    excerpt(kind.as_deref().unwrap_or(START_CLASS))
                )
            };
            match (on_map(map.size(), at, item), &kind) {
                (cell, None) => starts.push(cell?),
                (Ok(cell), Some(kind)) => markers.push(Marker::new(kind, cell)),
                (Err(_), Some(_)) => notices.push(Notice::ObjectOffMap(item())),
            }
        }
    }
    map.set_starts(starts)?;
    Ok(map.set_markers(markers)?)
}

/// A marker's kind is the object's class, or its tile's, or else its name. A start has none.
fn kind(object: &Object) -> Option<String> {
    let own = property(&object.properties, OWN_KIND)
        .and_then(|base64| String::from_utf8(BASE64_STANDARD.decode(base64).ok()?).ok());
    let of_tile = object.get_tile().and_then(|tile| Some(tile.get_tile()?.user_type.clone()));
    let class = [Some(object.user_type.clone()), of_tile]
        .into_iter()
        .flatten()
        .find(|class| !class.is_empty());
    match class {
        _ if own.is_some() => own,
        Some(class) if class.eq_ignore_ascii_case(START_CLASS) => None,
        Some(class) => Some(class),
        None if object.name.is_empty() => Some("object".into()),
        None => Some(object.name.clone()),
    }
}

fn sides(object: &Object) -> [f64; 2] {
    match object.shape {
        ObjectShape::Rect { width, height } => [width.into(), height.into()],
        _ => [0.0; 2],
    }
}

/// The middle of an object, in pixels. Its rotation counts in quarter turns, which are exact on
/// every machine.
fn centre(source: &tiled::Map, object: &Object) -> [f64; 2] {
    use ObjectAlignment as Align;
    let is_isometric = source.orientation == Orientation::Isometric;
    let alignment = object.get_tile().map(|tile| tile.get_tileset().object_alignment);
    let [across, down] = match alignment {
        // On an isometric map a picture stands on its position, and its size is not on the ground.
        Some(_) if is_isometric => {
            return [object.x, object.y]
                .map(|place| f64::from(place) - f64::from(source.tile_height) / 2.0);
        }
        None | Some(Align::TopLeft) => [0.5, 0.5],
        Some(Align::Top) => [0.0, 0.5],
        Some(Align::TopRight) => [-0.5, 0.5],
        Some(Align::Left) => [0.5, 0.0],
        Some(Align::Center) => [0.0, 0.0],
        Some(Align::Right) => [-0.5, 0.0],
        Some(Align::Unspecified | Align::BottomLeft) => [0.5, -0.5],
        Some(Align::Bottom) => [0.0, -0.5],
        Some(Align::BottomRight) => [-0.5, -0.5],
    };
    let [width, height] = sides(object);
    let turns = ((object.rotation / 90.0).round() as i64).rem_euclid(4);
    let [x, y] = (0..turns).fold([across * width, down * height], |[x, y], _| [-y, x]);
    [f64::from(object.x) + x, f64::from(object.y) + y]
}

/// The cell at a position on a layer that is drawn `offset` pixels aside.
fn cell_at(source: &tiled::Map, [x, y]: [f64; 2], [right, down]: [f64; 2]) -> [i64; 2] {
    let [width, height] =
        [source.tile_width, source.tile_height].map(|side| f64::from(side.max(1)));
    let place = match source.orientation {
        Orientation::Isometric => {
            [(x + down) / height + right / width, (y + down) / height - right / width]
        }
        Orientation::Staggered | Orientation::Hexagonal => {
            return staggered_cell_at(source, [x + right, y + down], [width, height]);
        }
        _ => [(x + right) / width, (y + down) / height],
    };
    place.map(whole)
}

/// The cell with the nearest centre, where every other row or column is pushed half a cell along.
fn staggered_cell_at(source: &tiled::Map, position: [f64; 2], tile: [f64; 2]) -> [i64; 2] {
    let (along, across) = if source.stagger_axis == StaggerAxis::Y { (0, 1) } else { (1, 0) };
    let is_hexagonal = source.orientation == Orientation::Hexagonal;
    let side = source.hex_side_length.filter(|_| is_hexagonal).unwrap_or(0).max(0);
    let pitch = (tile[across] + f64::from(side)) / 2.0;
    let candidate = |line: f64| {
        let is_pushed =
            (line.rem_euclid(2.0) == 1.0) == (source.stagger_index == StaggerIndex::Odd);
        let place = position[along] / tile[along] - if is_pushed { 0.5 } else { 0.0 };
        let off_along = (place - place.floor() - 0.5).abs() * tile[along];
        let off_across = (position[across] - line * pitch - tile[across] / 2.0).abs();
        let distance = if is_hexagonal {
            off_along * off_along + off_across * off_across
        } else {
            off_along / tile[along] + off_across / tile[across]
        };
        let mut cell = [whole(place); 2];
        cell[across] = whole(line);
        (distance, cell)
    };
    let line = (position[across] / pitch).floor();
    let (before, at) = (candidate(line - 1.0), candidate(line));
    if before.0 < at.0 { before.1 } else { at.1 }
}

/// Rounds down. What is not a number lies off every map.
fn whole(place: f64) -> i64 {
    if place.is_nan() { i64::MIN } else { place.floor() as i64 }
}
