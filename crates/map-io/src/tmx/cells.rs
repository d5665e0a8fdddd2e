//! Unpacks a layer's cells one at a time, so that a bomb is found at its first surplus byte.

use std::borrow::Cow;
use std::io::{self, BufReader, Cursor, Read};

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};

use crate::LayerFault;
use crate::text::excerpt;

/// A zstd decoder holds its whole window. This one is enough for every level up to 19.
const MOST_ZSTD_WINDOW: u64 = 8 << 20;

/// A rectangle of cells as the file stores them: a whole layer, or a chunk of an infinite one.
pub(super) struct Patch<'t> {
    /// The encoding and the compression.
    stored: [String; 2],
    pub(super) corner: [i64; 2],
    pub(super) sides: [u32; 2],
    pub(super) is_chunk: bool,
    /// Where it starts in the file.
    pub(super) offset: usize,
    text: Cow<'t, str>,
    /// The cells of the oldest encoding, an element each.
    pub(super) listed: Vec<u32>,
}

/// The global tile ids of a patch, with their flip bits.
pub(super) struct Gids<'p> {
    source: Source<'p>,
    taken: usize,
    expected: usize,
}

enum Source<'p> {
    Listed(std::slice::Iter<'p, u32>),
    Csv(std::str::SplitTerminator<'p, char>),
    Bytes(BufReader<Box<dyn Read>>),
}

impl<'t> Patch<'t> {
    pub(super) fn new(
        stored: [String; 2],
        corner: [i64; 2],
        sides: [u32; 2],
        is_chunk: bool,
        offset: usize,
    ) -> Self {
        Self { stored, corner, sides, is_chunk, offset, text: "".into(), listed: Vec::new() }
    }

    pub(super) fn area(&self) -> u64 {
        u64::from(self.sides[0]) * u64::from(self.sides[1])
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.is_empty() && self.listed.is_empty()
    }

    pub(super) fn add_text(&mut self, text: Cow<'t, str>) {
        match (text.trim().is_empty(), self.text.is_empty()) {
            (true, _) => {}
            (_, true) => self.text = text,
            _ => self.text.to_mut().push_str(&text),
        }
    }

    pub(super) fn gids(&self) -> Result<Gids<'_>, LayerFault> {
        let source = match self.stored.each_ref().map(String::as_str) {
            ["", ""] => Source::Listed(self.listed.iter()),
            ["csv", ""] => Source::Csv(self.text.trim().split_terminator(',')),
            ["base64", compression] => Source::Bytes(BufReader::new(self.unpacker(compression)?)),
            _ => return Err(self.unknown_encoding()),
        };
        Ok(Gids { source, taken: 0, expected: self.area() as usize })
    }

    fn unpacker(&self, compression: &str) -> Result<Box<dyn Read>, LayerFault> {
        let digits: Vec<_> =
            self.text.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'=').collect();
        let packed = Cursor::new(
            BASE64_STANDARD_NO_PAD.decode(digits).map_err(|_| damaged("it is not base64"))?,
        );
        Ok(match compression {
            "" => Box::new(packed),
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
            "zstd" => Box::new(
                ruzstd::decoding::StreamingDecoder::new_with_max_window_size(
                    packed,
                    MOST_ZSTD_WINDOW,
                )
                .map_err(damaged)?,
            ),
            _ => return Err(self.unknown_encoding()),
        })
    }

    fn unknown_encoding(&self) -> LayerFault {
        LayerFault::Encoding { encoding: self.stored.join(" ").trim().into() }
    }
}

impl Gids<'_> {
    #[inline]
    pub(super) fn take_one(&mut self) -> Result<u32, LayerFault> {
        let gid = match &mut self.source {
            Source::Listed(gids) => gids.next().copied(),
            Source::Csv(fields) => {
                let not_an_id =
                    |text| LayerFault::NotAnId { text: excerpt(text), index: self.taken };
                fields
                    .next()
                    .map(str::trim)
                    .map(|field| field.parse().map_err(|_| not_an_id(field)))
                    .transpose()?
            }
            Source::Bytes(reader) => {
                let mut bytes = [0; 4];
                match reader.read_exact(&mut bytes) {
                    Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => None,
                    outcome => {
                        outcome.map(|()| Some(u32::from_le_bytes(bytes))).map_err(damaged)?
                    }
                }
            }
        };
        let Some(gid) = gid else {
            return Err(LayerFault::TooFewCells { found: self.taken, expected: self.expected });
        };
        self.taken += 1;
        Ok(gid)
    }

    /// Checks that nothing follows the last cell.
    pub(super) fn finish(self) -> Result<(), LayerFault> {
        let has_more = match self.source {
            Source::Listed(mut gids) => gids.next().is_some(),
            Source::Csv(mut fields) => fields.next().is_some(),
            Source::Bytes(mut reader) => reader.read(&mut [0]).map_err(damaged)? > 0,
        };
        if has_more { Err(LayerFault::TooManyCells { expected: self.expected }) } else { Ok(()) }
    }
}

fn damaged(cause: impl ToString) -> LayerFault {
    LayerFault::Damaged { message: cause.to_string() }
}
