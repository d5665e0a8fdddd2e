//! A save as text that survives a chat message.

use alloc::string::String;

use crate::{DecodeError, EncodeError, Format, Loaded, Version, envelope};

pub(crate) const CODE: chat_code::Format = chat_code::Format::new('S', 1);

/// A code is a third longer than its bytes; the rest is room for what chat and mail add.
const TEXT_BYTES_A_BYTE: usize = 2;
const SURROUNDING_TEXT: usize = 64 << 10;

impl<T: Version, C: 'static> Format<T, C> {
    /// The save as letters and digits, for a player to copy.
    ///
    /// # Errors
    /// As [`encode`](Self::encode).
    pub fn export(&self, state: &T) -> Result<String, EncodeError> {
        Ok(CODE.encode(&self.encode(state)?))
    }

    /// Finds an exported save in what a player pasted, and migrates it with `context`.
    ///
    /// Line breaks, spaces, quotes, reply marks and words around it are forgiven. No slot is
    /// touched: save the state to keep it.
    ///
    /// # Errors
    /// As [`decode_with`](Self::decode_with). A mistyped text is [`DecodeError::Damaged`].
    pub fn import_with(&self, text: &str, context: &C) -> Result<Loaded<T>, DecodeError> {
        let limit = self.settings().limit;
        let longest = envelope::longest(limit).saturating_mul(TEXT_BYTES_A_BYTE);
        let code = CODE.decode(text, longest.saturating_add(SURROUNDING_TEXT));
        let code = code.map_err(|error| match error {
            chat_code::CodeError::TooLarge { .. } => DecodeError::TooLarge { limit },
            chat_code::CodeError::CutShort { .. } => DecodeError::CutShort,
            chat_code::CodeError::Mistyped => DecodeError::Damaged,
            chat_code::CodeError::Newer { .. } => DecodeError::NewerEnvelope,
            _ if text.trim().is_empty() => DecodeError::Empty,
            _ => DecodeError::NotASave,
        })?;
        self.decode_with(code.payload(), context)
    }
}

impl<T: Version> Format<T> {
    /// Finds an exported save in what a player pasted, for a chain that takes no context.
    ///
    /// # Errors
    /// As [`import_with`](Self::import_with).
    pub fn import(&self, text: &str) -> Result<Loaded<T>, DecodeError> {
        self.import_with(text, &())
    }
}
