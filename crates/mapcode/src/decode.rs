use map_model::{Limits, Map, Quantity};

use crate::DecodeError::{self, Malformed};
use crate::cells::Grid;
use crate::header::{BaseTag, Header, Method};
use crate::inventory::Inventory;
use crate::wire::Reader;
use crate::{FORMAT, deflate};

/// The map whose code is in `text`, which may be a link or a pasted message.
///
/// # Errors
/// If there is no whole map code in the text, the map is over `limits`, or it was coded against a
/// base.
pub fn decode(text: &str, limits: &Limits) -> Result<Map, DecodeError> {
    decode_with_base(text, limits, |_| None)
}

/// As [`decode`], but also reads a code from [`encode_against`](crate::encode_against).
///
/// For such a code, `rebuild` gets the base's name and returns the base. The name comes from
/// whoever wrote the code, so treat it as input. If it is itself a map code, read it with
/// [`decode`], which refuses a base that has a base.
///
/// # Errors
/// As [`decode`], and if `rebuild` returns nothing, another map, or one over `limits`.
pub fn decode_with_base(
    text: &str,
    limits: &Limits,
    rebuild: impl FnOnce(&str) -> Option<Map>,
) -> Result<Map, DecodeError> {
    limits.allow(Quantity::TextBytes, text.len() as u64)?;
    let code = FORMAT.decode(text, limits.text_bytes)?;
    let mut input = Reader(code.payload());
    let header = Header::read(&mut input, limits)?;
    let base = header.base.map(|tag| checked_base(tag, rebuild(tag.name), limits)).transpose()?;
    read_map(input, &header, base.as_ref())
}

fn checked_base(tag: BaseTag, base: Option<Map>, limits: &Limits) -> Result<Map, DecodeError> {
    let base = base.ok_or_else(|| DecodeError::NeedsBase { name: tag.name.into() })?;
    limits.check(&base)?;
    if tag.names(&base) { Ok(base) } else { Err(DecodeError::WrongBase { name: tag.name.into() }) }
}

fn read_map(mut input: Reader, header: &Header, base: Option<&Map>) -> Result<Map, DecodeError> {
    let length = input.at_most(Inventory::most_bytes(header, base))?;
    let inventory = if header.deflated_inventory {
        let bytes = deflate::unpack(input.counted_bytes()?, length).ok_or(Malformed)?;
        Inventory::read(header, &bytes, base)?
    } else {
        Inventory::read(header, input.bytes(length)?, base)?
    };
    let grid = Grid::new(header.size, header.layers, inventory.tile_set.kinds().len(), base);
    let tiles = match header.method {
        Method::Arithmetic(symmetry) => grid.decode(symmetry, input.0),
        Method::Deflate => deflate::unpack_tiles(grid, input.0),
    };
    inventory.into_map(header, tiles.ok_or(Malformed)?)
}
