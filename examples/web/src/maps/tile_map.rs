use map_gen::Recipe;
use map_model::{Map, strategy};
use map_validate::Validator;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::open;
use super::recipe::MapKnobs;
use super::report::{self, MapFeatures, MapProblem, MapStanding};
use crate::{Refusal, plain::plain};

/// A map that does not change. A `MapEditor` makes others from it.
#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct TileMap {
    pub(super) map: Map,
    /// What it was generated from, before any painting.
    pub(super) origin: Option<Recipe>,
    notices: Vec<String>,
}

/// A dirt road, for looks only.
#[derive(Debug, Serialize, Tsify)]
pub struct MapRoad(Vec<(u16, u16)>);

impl TileMap {
    pub(super) fn new(map: Map, origin: Option<Recipe>) -> Self {
        Self { map, origin, notices: Vec::new() }
    }
}

#[wasm_bindgen]
impl TileMap {
    /// The playable map of this seed and these knobs.
    ///
    /// # Errors
    /// `no-room` for too many expansions, or `bad-knobs`.
    pub fn generate(seed: u64, knobs: Ts<MapKnobs>) -> Result<TileMap, Refusal> {
        let recipe = knobs.to_rust()?.recipe(seed)?;
        Ok(Self::new(recipe.generate(), Some(recipe)))
    }

    /// The map of a map code or a knob code, which may be inside a link or a message.
    ///
    /// # Errors
    /// `not-a-code`, `cut-short`, `mistyped`, `other-kind`, `newer`, `too-large` or `bad-map`.
    #[wasm_bindgen(js_name = fromCode)]
    pub fn from_code(text: &str) -> Result<TileMap, Refusal> {
        open::code(text).map(|(map, origin)| Self::new(map, origin))
    }

    /// The map of a JSON or Moving AI file, or of a text file with a code in it.
    ///
    /// # Errors
    /// `bad-file`, `tiled-file`, or as `fromCode`.
    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(bytes: &[u8]) -> Result<TileMap, Refusal> {
        match open::file(bytes)? {
            Some((map, notices)) => Ok(Self { map, origin: None, notices }),
            None => Self::from_code(&open::ascii(bytes)),
        }
    }

    /// What its file held and a map cannot, in English.
    #[wasm_bindgen(getter)]
    pub fn notices(&self) -> Vec<String> {
        self.notices.clone()
    }

    /// In cells.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u16 {
        self.map.size().width()
    }

    /// In cells.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u16 {
        self.map.size().height()
    }

    /// The seed that it was generated from, if that is known.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> Option<u64> {
        self.origin.as_ref().map(Recipe::seed)
    }

    /// Whether its tiles are the strategy preset's: field, hill, paddy, cliff, river and bamboo.
    #[wasm_bindgen(getter, js_name = hasPresetTiles)]
    pub fn has_preset_tiles(&self) -> bool {
        self.map.tile_set().kinds() == strategy::KINDS
    }

    /// The knobs that it was generated from, if they are known.
    pub fn knobs(&self) -> Option<Ts<MapKnobs>> {
        self.origin.as_ref().map(|recipe| plain(recipe.knobs().into()))
    }

    /// The 16 characters that name it in a public list.
    pub fn id(&self) -> String {
        self.map.id().to_string()
    }

    /// A hash of everything in it, in hexadecimal.
    pub fn fingerprint(&self) -> String {
        self.map.fingerprint().to_string()
    }

    /// A code that any reader can open, with or without the generator.
    pub fn code(&self) -> String {
        mapcode::encode(&self.map)
    }

    /// Its knob code, or that and what was painted over it, or else its `code`.
    #[wasm_bindgen(js_name = shortCode)]
    pub fn short_code(&self) -> String {
        match self.origin.as_ref().map(|recipe| (recipe.generate(), recipe.code())) {
            Some((base, knobs)) if base == self.map => knobs,
            Some((base, knobs)) => mapcode::encode_against(&self.map, &base, &knobs),
            None => self.code(),
        }
    }

    /// The text of a JSON map file.
    #[wasm_bindgen(js_name = toJsonFile)]
    pub fn to_json_file(&self) -> String {
        map_io::to_json(&self.map)
    }

    /// The tile to show for each cell, in reading order: the topmost that blocks, else the lowest.
    pub fn tiles(&self) -> Vec<u16> {
        let kinds = self.map.tile_set().kinds();
        let mut layers = self.map.layers();
        let mut shown = layers.next().unwrap_or_default().to_vec();
        for layer in layers {
            for (shown, &tile) in shown.iter_mut().zip(layer) {
                if !kinds[usize::from(tile)].walkable {
                    *shown = tile;
                }
            }
        }
        shown
    }

    /// A red, a green and a blue for each tile.
    pub fn palette(&self) -> Vec<u8> {
        map_io::palette(self.map.tile_set()).into_flattened()
    }

    /// The `palette` of the strategy preset, which colours the previews of a public list.
    #[wasm_bindgen(js_name = presetPalette)]
    pub fn preset_palette() -> Vec<u8> {
        map_io::palette(&strategy::tile_set()).into_flattened()
    }

    /// Its starts, markers and expansions.
    pub fn features(&self) -> Ts<MapFeatures> {
        plain(MapFeatures::from(&Validator::default().survey(&self.map)))
    }

    /// Every broken rule. A playable map has none.
    pub fn problems(&self) -> Vec<Ts<MapProblem>> {
        let validator = Validator::default();
        report::problems(&validator.check(&self.map), validator.rules())
    }

    /// What each start has.
    ///
    /// # Errors
    /// `too-many-starts`, with more than 16.
    pub fn fairness(&self) -> Result<Vec<Ts<MapStanding>>, Refusal> {
        let fairness = Validator::default().survey(&self.map).fairness();
        let starts = fairness.map_err(Refusal::with_code("too-many-starts"))?.starts;
        Ok(starts.into_iter().map(|standing| plain(standing.into())).collect())
    }

    /// The roads between its starts and to its expansions.
    pub fn roads(&self) -> Vec<Ts<MapRoad>> {
        let roads = Validator::default().survey(&self.map).roads().into_iter();
        roads.map(|road| plain(MapRoad(road.into_iter().map(report::pair).collect()))).collect()
    }
}
