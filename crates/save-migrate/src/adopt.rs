//! JSON saves from before a game took up this crate.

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
            let decoded = saved_text::decode(bytes);
            let text = match &decoded {
                Ok(text) => text.as_bytes(),
                // Damaged UTF-8 goes on, for the parser to say where it fails.
                Err(_) => bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes),
            };
            let is_json = matches!(text.trim_ascii_start(), [b'{' | b'[', ..]);
            is_json.then(|| Ok(serde_json::from_slice(text)?))
        })
    }
}
