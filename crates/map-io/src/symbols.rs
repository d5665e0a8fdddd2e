//! Rows of text in which each tile is a symbol, as JSON and Moving AI files have them.

use std::collections::HashMap;

use map_model::{Tile, TileKind};

use crate::ReadError;

const MOST_SYMBOL_CHARS: usize = 4;

/// The tile that each symbol stands for.
pub(crate) struct Legend {
    chars_a_symbol: usize,
    ascii: [Option<Tile>; 128],
    all: HashMap<String, Tile>,
}

impl Legend {
    /// For kinds whose ids are their characters.
    pub(crate) fn of_ids(kinds: &[TileKind]) -> Self {
        Self::new(kinds.iter().map(|kind| char::from(kind.id as u8).into()))
            .expect("built-in kinds have symbols")
    }

    pub(crate) fn new(symbols: impl Iterator<Item = String>) -> Result<Self, ReadError> {
        let mut legend = Self { chars_a_symbol: 1, ascii: [None; 128], all: HashMap::new() };
        for (symbol, tile) in symbols.zip(0..=Tile::MAX) {
            let length = symbol.chars().count();
            if tile == 0 {
                legend.chars_a_symbol = length.clamp(1, MOST_SYMBOL_CHARS);
            }
            if let &[byte] = symbol.as_bytes() {
                legend.ascii[usize::from(byte)] = Some(tile);
            }
            if length != legend.chars_a_symbol || legend.all.insert(symbol, tile).is_some() {
                return Err(ReadError::TileSymbol { index: tile.into() });
            }
        }
        Ok(legend)
    }

    pub(crate) fn cells_in(&self, row: &str) -> usize {
        row.chars().count().div_ceil(self.chars_a_symbol)
    }

    /// Adds the tiles of row `y`. `line` is called only for an error.
    pub(crate) fn read_row(
        &self,
        (y, row): (usize, &str),
        width: usize,
        line: impl Fn() -> usize,
        tiles: &mut Vec<Tile>,
    ) -> Result<(), ReadError> {
        let found = self.cells_in(row);
        if found != width {
            return Err(ReadError::RaggedRow { line: line(), y, found, expected: width });
        }
        let unknown = |x: usize, symbol: &str| ReadError::UnknownTile {
            line: line(),
            symbol: symbol.into(),
            x,
            y,
        };
        if self.chars_a_symbol == 1 && row.is_ascii() {
            for (x, byte) in row.bytes().enumerate() {
                tiles.push(
                    self.ascii[usize::from(byte & 127)].ok_or_else(|| unknown(x, &row[x..=x]))?,
                );
            }
        } else {
            let mut rest = row;
            for x in 0..width {
                let end =
                    rest.char_indices().nth(self.chars_a_symbol).map_or(rest.len(), |(end, _)| end);
                let symbol;
                (symbol, rest) = rest.split_at(end);
                tiles.push(*self.all.get(symbol).ok_or_else(|| unknown(x, symbol))?);
            }
        }
        Ok(())
    }
}

/// A symbol for each kind that needs no escaping in JSON: its id's character if all ids allow that.
pub(crate) fn invent(kinds: &[TileKind]) -> Vec<String> {
    let alphabet: Vec<char> = ('!'..='~').filter(|c| !matches!(c, '"' | '\\')).collect();
    let mut unused = alphabet.clone();
    let own = |kind: &TileKind| {
        Some(unused.swap_remove(unused.iter().position(|&c| u32::from(c) == kind.id)?).into())
    };
    kinds.iter().map(own).collect::<Option<_>>().unwrap_or_else(|| {
        let length = (kinds.len() - 1).max(1).ilog(alphabet.len()) + 1;
        let digit =
            |index: usize, place| alphabet[index / alphabet.len().pow(place) % alphabet.len()];
        (0..kinds.len())
            .map(|index| (0..length).rev().map(|place| digit(index, place)).collect())
            .collect()
    })
}
