//! JSON saves from before a game took up this crate.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{Format, Version};

impl<T: Version, C: 'static> Format<T, C> {
    /// Takes a bare JSON object or array as the version that the chain has reached so far.
    ///
    /// Players edit such files, so UTF-16 and byte order marks are read too. To tell several JSON
    /// versions apart, use [`adopt`](Self::adopt).
    ///
    /// ```
    /// # use save_migrate::{Format, Version};
    /// # #[derive(serde::Serialize, serde::Deserialize)] struct V1 { coins: f64 }
    /// # impl Version for V1 { const NUMBER: u32 = 1; }
    /// let loaded = Format::<V1>::new("my-game").adopt_json().decode(br#"{"coins": 7.5}"#)?;
    /// assert_eq!((loaded.state.coins, loaded.adopted), (7.5, true));
    /// # Ok::<(), save_migrate::DecodeError>(())
    /// ```
    #[must_use]
    pub fn adopt_json(self) -> Self {
        self.adopt(|bytes| {
            let text = as_utf8(bytes)?;
            let is_json = matches!(text.trim_ascii_start(), [b'{' | b'[', ..]);
            is_json.then(|| Ok(serde_json::from_slice(&text)?))
        })
    }
}

fn as_utf8(bytes: &[u8]) -> Option<Cow<'_, [u8]>> {
    let (body, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xef, 0xbb, 0xbf, body @ ..] => return Some(body.into()),
        [0xff, 0xfe, body @ ..] | body @ [1..=255, 0, ..] => (body, u16::from_le_bytes),
        [0xfe, 0xff, body @ ..] | body @ [0, 1..=255, ..] => (body, u16::from_be_bytes),
        _ => return Some(bytes.into()),
    };
    let units: Vec<u16> = body.as_chunks().0.iter().copied().map(unit).collect();
    Some(String::from_utf16(&units).ok()?.into_bytes().into())
}
