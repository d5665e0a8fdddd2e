//! The start of a payload: all that must be checked before anything is unpacked.

use map_model::{Limits, Map, Quantity, Size, Symmetry, TileSet};

use crate::DecodeError::{self, Malformed};
use crate::cells::SYMMETRIES;
use crate::wire::{Reader, Writer};

const METHOD: u8 = 0b111;
const HAS_BASE: u8 = 1 << 3;
const BASE_TILE_SET: u8 = 1 << 4;
const BASE_GAME_BYTES: u8 = 1 << 5;
const DEFLATED_INVENTORY: u8 = 1 << 6;

/// How the cells are packed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Arithmetic(Symmetry),
    Deflate,
}

impl Method {
    fn numbered() -> impl Iterator<Item = (u8, Self)> {
        (0..).zip(SYMMETRIES.map(Self::Arithmetic).into_iter().chain([Self::Deflate]))
    }
}

/// What a code says of its base.
#[derive(Clone, Copy)]
pub(crate) struct BaseTag<'a> {
    pub(crate) name: &'a str,
    check: [u8; 4],
}

impl<'a> BaseTag<'a> {
    pub(crate) fn new(name: &'a str, base: &Map) -> Self {
        let [a, b, c, d, ..] = base.fingerprint().to_bytes();
        Self { name, check: [a, b, c, d] }
    }

    pub(crate) fn names(self, base: &Map) -> bool {
        Self::new(self.name, base).check == self.check
    }
}

pub(crate) struct Header<'a> {
    pub(crate) method: Method,
    pub(crate) deflated_inventory: bool,
    pub(crate) base: Option<BaseTag<'a>>,
    pub(crate) size: Size,
    pub(crate) layers: usize,
    pub(crate) starts: usize,
    pub(crate) markers: usize,
    /// `None` where the base's are used.
    pub(crate) kinds: Option<usize>,
    /// `None` where the base's are used.
    pub(crate) game_bytes: Option<usize>,
}

impl<'a> Header<'a> {
    pub(crate) fn write(&self, out: &mut Writer) {
        let method = Method::numbered().find(|&(_, method)| method == self.method);
        let flags = [
            (HAS_BASE, self.base.is_some()),
            (BASE_TILE_SET, self.kinds.is_none()),
            (BASE_GAME_BYTES, self.game_bytes.is_none()),
            (DEFLATED_INVENTORY, self.deflated_inventory),
        ];
        let first = method.expect("the encoder chooses among the numbered methods").0;
        out.bytes(&[flags
            .iter()
            .fold(first, |byte, &(flag, set)| if set { byte | flag } else { byte })]);
        let sides = [self.size.width(), self.size.height()].map(usize::from);
        let counts = sides.into_iter().chain([self.layers, self.starts, self.markers]);
        counts.chain(self.kinds).chain(self.game_bytes).for_each(|count| out.count(count));
        if let Some(base) = self.base {
            out.counted_bytes(base.name.as_bytes());
            out.bytes(&base.check);
        }
    }

    pub(crate) fn read(input: &mut Reader<'a>, limits: &Limits) -> Result<Self, DecodeError> {
        let first = input.bytes(1)?[0];
        let has = |flag: u8| first & flag != 0;
        let (_, method) =
            Method::numbered().find(|&(number, _)| number == first & METHOD).ok_or(Malformed)?;
        let (width, height, layers) = (input.number()?, input.number()?, input.number()?);
        limits.allow(Quantity::Cells, width.saturating_mul(height).saturating_mul(layers))?;
        if has(1 << 7) || !(1..=Map::MAX_LAYERS as u64).contains(&layers) {
            return Err(Malformed);
        }
        Ok(Self {
            method,
            deflated_inventory: has(DEFLATED_INVENTORY),
            size: Size::new(width, height)?,
            layers: layers as usize,
            starts: limits.allow(Quantity::Starts, input.number()?)?,
            markers: limits.allow(Quantity::Markers, input.number()?)?,
            kinds: if has(BASE_TILE_SET) { None } else { Some(input.at_most(TileSet::MAX_KINDS)?) },
            game_bytes: if has(BASE_GAME_BYTES) {
                None
            } else {
                Some(limits.allow(Quantity::GameBytes, input.number()?)?)
            },
            base: if has(HAS_BASE) {
                let name = input.text(usize::MAX)?;
                Some(BaseTag { name, check: input.bytes(4)?.try_into().map_err(|_| Malformed)? })
            } else {
                None
            },
        })
    }
}
