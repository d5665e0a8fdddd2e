use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::EUC_KR;

/// Reads a file, or standard input for `-`.
///
/// # Errors
/// If it cannot be read, or holds more than `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = if path == Path::new("-") {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
    };
    read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() as u64 <= limit, "{} is over the limit of {limit} bytes", path.display());
    Ok(bytes)
}

/// Reads a text file, or standard input for `-`, in any encoding that [`decode_text`] knows.
///
/// # Errors
/// As [`read_bytes`] and [`decode_text`].
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    decode_text(&read_bytes(path, limit)?).with_context(|| path.display().to_string())
}

/// Decodes text as editors save it: UTF-8 or UTF-16 with or without a byte order mark, or Korean
/// Windows' code page 949. Every kind of line end becomes `\n`.
///
/// # Errors
/// If the bytes are none of these.
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    let text = saved_text::decode_or(bytes, |bytes| {
        str::from_utf8(bytes).err()?;
        Some((EUC_KR.name(), EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)?))
    });
    Ok(text?.into_owned())
}

#[cfg(test)]
mod tests {
    use super::decode_text;

    #[test]
    fn text_reads_the_same_in_every_encoding() {
        let utf16: Vec<u8> = "a 범\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = [&[0xff, 0xfe], &utf16[..]].concat();
        for saved in ["\u{feff}a 범\r".as_bytes(), &utf16, &marked, b"a \xb9\xfc\n"] {
            assert_eq!(decode_text(saved).unwrap(), "a 범\n");
        }
    }

    #[test]
    fn undecodable_text_names_its_line() {
        let error = decode_text(b"one\ntwo \xff\n").unwrap_err();
        assert_eq!(error.to_string(), "line 2 is not valid UTF-8; save the file as UTF-8");
    }
}
