//! A preview as SQLite keeps it: at half its length, so that it and its code usually fit one page of
//! the file.
//!
//! After a `~`, each byte is `@` plus 8 times one cell plus the next, where a cell is from 0 to 7. Any
//! other text is the preview itself: one with more kinds of tile, or one that the first release stored.

const MARK: u8 = b'~';
const BYTES_A_ROW: usize = 32;
const TWO_ZEROS: u16 = u16::from_le_bytes(*b"00");

pub(super) fn packed(preview: String) -> String {
    let cells: Vec<u8> = preview.bytes().filter(u8::is_ascii_digit).map(|it| it & 7).collect();
    let pairs = cells.as_chunks().0.iter().map(|[first, second]| b'@' + 8 * first + second);
    let packed: String = [MARK].into_iter().chain(pairs).map(char::from).collect();
    let mut again = Vec::new();
    unpack(packed.as_bytes(), &mut again);
    if again == preview.as_bytes() { packed } else { preview }
}

pub(super) fn unpack(stored: &[u8], out: &mut Vec<u8>) {
    let [MARK, pairs @ ..] = stored else { return out.extend_from_slice(stored) };
    let mut before = b'[';
    for row in pairs.as_chunks::<BYTES_A_ROW>().0 {
        let mut text = [[before, b'"']; 1 + BYTES_A_ROW];
        for (cells, &pair) in text[1..].iter_mut().zip(row) {
            // As one number, both cells are made at once, and the loop compiles to vectors.
            let pair = u16::from(pair);
            *cells = (TWO_ZEROS | pair >> 3 & 7 | (pair & 7) << 8).to_le_bytes();
        }
        out.extend_from_slice(text.as_flattened());
        out.push(b'"');
        before = b',';
    }
    out.push(b']');
}

#[cfg(test)]
mod tests {
    use super::{packed, unpack};

    fn preview(row: &str) -> String {
        serde_json::json!(vec![row; 64]).to_string()
    }

    #[test]
    fn the_stored_form_never_changes() {
        assert_eq!(packed(preview(&"00011077".repeat(8))), format!("~{}", "@AH\x7f".repeat(512)));
    }

    #[test]
    fn any_preview_comes_back_and_none_grows() {
        for four in ["0000", "0123", "7654", "0189", "é~~1", "\\\\00"] {
            let preview = preview(&four.repeat(16));
            let (stored, mut out) = (packed(preview.clone()), b"before".to_vec());
            unpack(stored.as_bytes(), &mut out);
            assert_eq!(out, [b"before", preview.as_bytes()].concat());
            assert!(stored.len() <= preview.len());
        }
    }
}
