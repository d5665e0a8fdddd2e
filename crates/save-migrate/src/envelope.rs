//! The bytes around a state. `docs/formats/save.md` defines them.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::{DecodeError, EncodeError, Encoding, Settings};

const MAGIC: [u8; 4] = *b"\x89MDS";
const LAYOUT: u8 = 1;
const STORED: u8 = 0;
const DEFLATED: u8 = 1;

/// The magic and the length. With the checksum, they are the same in every layout.
const PREAMBLE: usize = 12;
const CHECKSUM: usize = blake3::OUT_LEN;
const MOST_OVERHEAD: usize = PREAMBLE + 12 + u8::MAX as usize + CHECKSUM;

/// Games save while they run, so speed matters more than the last few percent.
const DEFLATE_LEVEL: u8 = 1;

/// What an envelope holds.
pub(crate) struct Payload<'a> {
    pub(crate) version: u32,
    pub(crate) encoding: Encoding,
    pub(crate) bytes: Cow<'a, [u8]>,
}

/// The length of the longest envelope that `limit` allows.
pub(crate) fn longest(limit: u32) -> usize {
    (limit as usize).saturating_add(MOST_OVERHEAD)
}

pub(crate) fn seal(
    game: &str,
    payload: &Payload,
    Settings { limit, compress, .. }: Settings,
) -> Result<Vec<u8>, EncodeError> {
    let plain = &*payload.bytes;
    let Some(unpacked) = u32::try_from(plain.len()).ok().filter(|&length| length <= limit) else {
        return Err(EncodeError::TooLarge { length: plain.len() as u64, limit });
    };
    let deflated = compress.then(|| compress_to_vec(plain, DEFLATE_LEVEL));
    let (packing, body) = match &deflated {
        Some(deflated) if deflated.len() < plain.len() - plain.len() / 8 => (DEFLATED, &**deflated),
        _ => (STORED, plain),
    };
    let contents = [
        &[LAYOUT, payload.encoding.byte(), packing, game.len() as u8],
        &payload.version.to_le_bytes(),
        &unpacked.to_le_bytes(),
        game.as_bytes(),
        body,
    ];
    let length = PREAMBLE + contents.iter().map(|part| part.len()).sum::<usize>() + CHECKSUM;
    let mut bytes = Vec::with_capacity(length);
    for part in [&preamble(length)[..]].into_iter().chain(contents) {
        bytes.extend_from_slice(part);
    }
    bytes.extend_from_slice(blake3::hash(&bytes).as_bytes());
    Ok(bytes)
}

pub(crate) fn open<'a>(
    game: &str,
    bytes: &'a [u8],
    limit: u32,
) -> Result<Payload<'a>, DecodeError> {
    if bytes.len() > longest(limit) {
        return Err(DecodeError::TooLarge { limit });
    }
    let contents = verified(bytes)?;
    if contents.first().is_some_and(|&layout| layout > LAYOUT) {
        return Err(DecodeError::NewerEnvelope);
    }
    let header = Header::read(contents).ok_or(DecodeError::Damaged)?;
    if header.game != game.as_bytes() {
        return Err(DecodeError::OtherGame { game: String::from_utf8_lossy(header.game).into() });
    }
    if header.unpacked > limit {
        return Err(DecodeError::TooLarge { limit });
    }
    let encoding = Encoding::from_byte(header.encoding).ok_or(DecodeError::NewerEnvelope)?;
    let bytes = match header.packing {
        STORED => Cow::Borrowed(header.body),
        DEFLATED => decompress_to_vec_with_limit(header.body, header.unpacked as usize)
            .map_err(|_| DecodeError::Damaged)?
            .into(),
        _ => return Err(DecodeError::NewerEnvelope),
    };
    if bytes.len() != header.unpacked as usize {
        return Err(DecodeError::Damaged);
    }
    Ok(Payload { version: header.version, encoding, bytes })
}

fn preamble(length: usize) -> [u8; PREAMBLE] {
    let mut preamble = [0; PREAMBLE];
    preamble[..MAGIC.len()].copy_from_slice(&MAGIC);
    preamble[MAGIC.len()..].copy_from_slice(&(length as u64).to_le_bytes());
    preamble
}

/// What lies between the preamble and the checksum.
fn verified(bytes: &[u8]) -> Result<&[u8], DecodeError> {
    if let Some((found, rest)) = bytes.split_first_chunk::<PREAMBLE>()
        && let Some((contents, checksum)) = rest.split_last_chunk::<CHECKSUM>()
    {
        // Hashing the preamble as it should be tells damage to it from a cut or a foreign file.
        let right = preamble(bytes.len());
        if blake3::Hasher::new().update(&right).update(contents).finalize() == *checksum {
            return if *found == right { Ok(contents) } else { Err(DecodeError::Damaged) };
        }
    }
    let declared = bytes.get(MAGIC.len()..).and_then(<[u8]>::first_chunk).copied();
    Err(match declared.map(u64::from_le_bytes) {
        _ if bytes.is_empty() => DecodeError::Empty,
        _ if bytes.iter().zip(&MAGIC).any(|(found, right)| found != right) => DecodeError::NotASave,
        Some(length) if length <= bytes.len() as u64 => DecodeError::Damaged,
        _ => DecodeError::CutShort,
    })
}

struct Header<'a> {
    encoding: u8,
    packing: u8,
    version: u32,
    unpacked: u32,
    game: &'a [u8],
    body: &'a [u8],
}

impl<'a> Header<'a> {
    fn read(contents: &'a [u8]) -> Option<Self> {
        let (&[layout, encoding, packing, id_length], rest) = contents.split_first_chunk()?;
        let (&version, rest) = rest.split_first_chunk()?;
        let (&unpacked, rest) = rest.split_first_chunk()?;
        let (game, body) = rest.split_at_checked(id_length.into())?;
        let (version, unpacked) = (u32::from_le_bytes(version), u32::from_le_bytes(unpacked));
        (layout == LAYOUT).then_some(Self { encoding, packing, version, unpacked, game, body })
    }
}
