//! Rewrites a map, tile set or template as the small, regular file that the `tiled` crate is given.
//!
//! Only listed elements and attributes pass, and missing ones are filled in. That leaves out what
//! would make `tiled` allocate by a number in the file (`tilecount`), recurse without end (nested
//! groups, templates in templates) or inflate without a limit (layer data, which is set aside).

use std::borrow::Cow;
use std::fmt::Write;

use map_model::{Limits, Map, Quantity};
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use super::cells::Patch;
use super::xml::{Attributes, MOST_DEPTH, Xml};
use super::{BUILDABLE, GAME_BYTES, OWN_ID, OWN_KIND, WALKABLE};
use crate::text::excerpt;
use crate::{LayerFault, Notice, ReadError};

const MOST_TILE_SETS: usize = 1024;
/// Room for 65,536 tiles with their properties, and many objects.
const MOST_ELEMENTS: usize = 500_000;

#[derive(Default)]
pub(super) struct Mended<'t> {
    pub(super) xml: String,
    pub(super) first_gids: Vec<u32>,
    pub(super) layers: Vec<RawLayer<'t>>,
    pub(super) notices: Vec<Notice>,
}

pub(super) struct RawLayer<'t> {
    pub(super) name: String,
    sides: [u32; 2],
    pub(super) patches: Vec<Patch<'t>>,
}

/// An element that passes: the parents that it may have, and its attributes with their defaults.
struct Rule(&'static str, &'static [&'static str], &'static [(&'static str, Option<&'static str>)]);

const LAYER_PARENTS: &[&str] = &["map", "group"];
const OFFSETS: &[(&str, Option<&str>)] = &[("offsetx", None), ("offsety", None)];
#[rustfmt::skip]
const RULES: [Rule; 10] = [
    Rule("map", &[""], &[
        ("version", Some("1.0")), ("orientation", Some("orthogonal")), ("width", None), ("height", None),
        ("tilewidth", Some("1")), ("tileheight", Some("1")),
        ("staggeraxis", None), ("staggerindex", None), ("hexsidelength", None),
    ]),
    Rule("tileset", &["", "map", "template"], &[("firstgid", Some("1")), ("source", None), ("objectalignment", None)]),
    Rule("template", &[""], &[]),
    Rule("tile", &["tileset"], &[("id", None), ("type", None)]),
    Rule("group", LAYER_PARENTS, OFFSETS),
    Rule("layer", LAYER_PARENTS, &[]),
    Rule("objectgroup", LAYER_PARENTS, OFFSETS),
    Rule("object", &["objectgroup", "template"], &[
        ("id", None), ("name", None), ("type", None), ("gid", None), ("template", None),
        ("x", None), ("y", None), ("width", None), ("height", None), ("rotation", None),
    ]),
    Rule("properties", &["map", "tile", "group", "layer", "objectgroup", "object"], &[]),
    Rule("property", &["properties"], &[("name", None), ("value", Some(""))]),
];

/// Mends a file whose root element must be one of `roots`.
pub(super) fn mend<'t>(
    text: &'t str,
    roots: &'static [&'static str],
    limits: &Limits,
) -> Result<Mended<'t>, ReadError> {
    let mut mender = Mender {
        input: Xml::new(text),
        roots,
        limits,
        mended: Mended::default(),
        open: Vec::new(),
        map_sides: [0; 2],
        elements: 0,
        objects: 0,
    };
    loop {
        match mender.input.next()? {
            Event::Start(element) => mender.start(&element)?,
            Event::End(_) => {
                let name = mender.open.pop().unwrap_or_default();
                let _ = write!(mender.mended.xml, "</{name}>");
                if mender.open.is_empty() {
                    return Ok(mender.mended);
                }
            }
            _ => {}
        }
    }
}

struct Mender<'t, 'l> {
    input: Xml<'t>,
    roots: &'static [&'static str],
    limits: &'l Limits,
    mended: Mended<'t>,
    open: Vec<&'static str>,
    map_sides: [u32; 2],
    elements: usize,
    objects: u64,
}

impl<'t> Mender<'t, '_> {
    fn count_element(&mut self) -> Result<(), ReadError> {
        self.elements += 1;
        if self.elements > MOST_ELEMENTS || self.open.len() >= MOST_DEPTH {
            return Err(self.input.syntax(format!(
                "the file has over {MOST_ELEMENTS} elements, or nests over {MOST_DEPTH} deep"
            )));
        }
        Ok(())
    }

    fn start(&mut self, element: &BytesStart) -> Result<(), ReadError> {
        let name = String::from_utf8_lossy(element.name().into_inner());
        let parent = self.open.last().copied().unwrap_or_default();
        if parent.is_empty() && !self.roots.contains(&&*name) {
            return Err(self
                .input
                .syntax(format!("expected <{}>, not <{name}>", self.roots.join("> or <"))));
        }
        self.count_element()?;
        let mut attributes = self.input.attributes(element)?;
        if (parent, &*name) == ("layer", "data") {
            return self.read_data(&attributes);
        }
        let rule = RULES
            .iter()
            .find(|Rule(element, parents, _)| *element == name && parents.contains(&parent));
        let Some(&Rule(name, _, kept)) =
            rule.filter(|_| name != "property" || is_known_property(&attributes))
        else {
            return self.leave_out(&name, parent, &attributes);
        };
        self.prepare(name, parent, &mut attributes)?;

        let _ = write!(self.mended.xml, "<{name}");
        for (key, default) in kept {
            if let Some(value) = attributes.get(*key).map(String::as_str).or(*default) {
                let _ = write!(self.mended.xml, " {key}=\"{}\"", escape(value));
            }
        }
        // `tiled` takes the end tag of a linked tile set for the end of the map.
        if name == "tileset" && attributes.contains_key("source") {
            self.mended.xml += "/>";
            return self.input.skip_content();
        }
        self.mended.xml += match name {
            "tileset" => r#" tilecount="0" columns="0" tilewidth="1" tileheight="1">"#,
            "layer" => r#" width="0" height="0">"#,
            _ => ">",
        };
        self.open.push(name);
        Ok(())
    }

    /// Checks an element that passes, and notes what `tiled` will not tell.
    fn prepare(
        &mut self,
        name: &str,
        parent: &str,
        attributes: &mut Attributes,
    ) -> Result<(), ReadError> {
        match name {
            "map" => {
                self.map_sides = [
                    self.input.number(attributes, "width", None)?,
                    self.input.number(attributes, "height", None)?,
                ];
            }
            "tileset" if parent.is_empty() => drop(attributes.remove("source")),
            "tileset" if self.mended.first_gids.len() == MOST_TILE_SETS => {
                return Err(self
                    .input
                    .syntax(format!("the file has over {MOST_TILE_SETS} tile sets")));
            }
            "tileset" => {
                self.mended.first_gids.push(self.input.number(attributes, "firstgid", Some(1))?);
            }
            "layer" => {
                let name = attributes.remove("name").unwrap_or_default();
                if self.mended.layers.len() == Map::MAX_LAYERS {
                    return Err(ReadError::Layer {
                        line: self.input.line(),
                        name: excerpt(&name),
                        fault: LayerFault::OneTooMany,
                    });
                }
                let [width, height] = self.map_sides.map(Some);
                let sides = [
                    self.input.number(attributes, "width", width)?,
                    self.input.number(attributes, "height", height)?,
                ];
                self.mended.layers.push(RawLayer { name, sides, patches: Vec::new() });
            }
            "object" => {
                self.objects += 1;
                // Starts and markers have a limit each, and cannot be told apart yet.
                if self.objects.div_ceil(2) > self.limits.markers as u64 {
                    self.limits.allow(Quantity::Markers, self.objects)?;
                }
                if parent == "template" {
                    attributes.remove("template");
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn leave_out(
        &mut self,
        name: &str,
        parent: &str,
        attributes: &Attributes,
    ) -> Result<(), ReadError> {
        let own_name = || excerpt(attributes.get("name").map_or("", String::as_str));
        self.mended.notices.extend(match (parent, name) {
            (_, "imagelayer") => Some(Notice::ImageLayer(own_name())),
            (_, "property") => Some(Notice::Property(own_name())),
            ("object", "ellipse" | "capsule" | "polygon" | "polyline" | "text") => {
                Some(Notice::ObjectShapes)
            }
            _ => None,
        });
        self.input.skip_content()
    }

    /// Sets aside the cells of the latest layer, still packed.
    fn read_data(&mut self, data: &Attributes) -> Result<(), ReadError> {
        let stored = ["encoding", "compression"]
            .map(|key| excerpt(data.get(key).map_or("", String::as_str)));
        let sides = self.mended.layers.last().map_or([0; 2], |layer| layer.sides);
        let mut patches =
            vec![Patch::new(stored.clone(), [0; 2], sides, false, self.input.offset())];
        let mut depth = 1;
        while depth > 0 {
            let event = self.input.next()?;
            let latest = patches.len() - 1;
            match event {
                Event::Start(element) if element.name().as_ref() == b"chunk" && depth == 1 => {
                    self.count_element()?;
                    let chunk = self.input.attributes(&element)?;
                    let corner = [
                        self.input.number::<i32>(&chunk, "x", None)?,
                        self.input.number(&chunk, "y", None)?,
                    ];
                    let sides = [
                        self.input.number(&chunk, "width", None)?,
                        self.input.number(&chunk, "height", None)?,
                    ];
                    patches.push(Patch::new(
                        stored.clone(),
                        corner.map(i64::from),
                        sides,
                        true,
                        self.input.offset(),
                    ));
                    depth += 1;
                }
                Event::Start(element) if element.name().as_ref() == b"tile" && depth < 3 => {
                    patches[latest].listed.push(self.input.number(
                        &self.input.attributes(&element)?,
                        "gid",
                        Some(0),
                    )?);
                    depth += 1;
                }
                Event::Start(_) => {
                    return Err(self.input.syntax("layer data holds only chunks and tiles"));
                }
                Event::End(_) => depth -= 1,
                Event::Text(text) => patches[latest]
                    .add_text(text.unescape().map_err(|error| self.input.syntax(error))?),
                Event::CData(text) => {
                    patches[latest].add_text(Cow::Owned(String::from_utf8_lossy(&text).into()));
                }
                _ => {}
            }
        }
        // An infinite map's layer has chunks, or nothing at all.
        patches.retain(|patch| patch.is_chunk || !patch.is_blank());
        if let Some(layer) = self.mended.layers.last_mut() {
            layer.patches = patches;
        }
        Ok(())
    }
}

fn is_known_property(attributes: &Attributes) -> bool {
    attributes.get("name").is_some_and(|name| {
        [WALKABLE, BUILDABLE, OWN_ID, OWN_KIND, GAME_BYTES].contains(&name.as_str())
    })
}
