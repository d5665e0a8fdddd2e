use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// How a version's state becomes bytes. A save names its encoding, and is read by that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// Small and fast, but has no field names: any edit of the type needs a new version.
    Postcard,
    /// Describes itself, so it allows `#[serde(default)]` fields without a migration, `flatten`,
    /// `skip_serializing_if`, and tagged and untagged enums. Floats must be finite.
    #[cfg(feature = "json")]
    Json,
}

impl Encoding {
    pub(crate) fn byte(self) -> u8 {
        match self {
            Self::Postcard => 0,
            #[cfg(feature = "json")]
            Self::Json => 1,
        }
    }

    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            0 => Some(Self::Postcard),
            #[cfg(feature = "json")]
            1 => Some(Self::Json),
            _ => None,
        }
    }

    pub(crate) fn is_self_describing(self) -> bool {
        self != Self::Postcard
    }

    pub(crate) fn write<T: Serialize>(self, state: &T) -> Result<Vec<u8>, String> {
        match self {
            Self::Postcard => postcard::to_allocvec(state).map_err(postcard_reason),
            #[cfg(feature = "json")]
            Self::Json => serde_json::to_vec(state).map_err(|error| error.to_string()),
        }
    }

    pub(crate) fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, String> {
        match self {
            Self::Postcard => match postcard::take_from_bytes(bytes).map_err(postcard_reason)? {
                (state, []) => Ok(state),
                (_, rest) => Err(format!("{} of {} bytes are left over", rest.len(), bytes.len())),
            },
            #[cfg(feature = "json")]
            Self::Json => serde_json::from_slice(bytes).map_err(|error| error.to_string()),
        }
    }
}

fn postcard_reason(error: postcard::Error) -> String {
    use postcard::Error::{
        SerdeDeCustom, SerdeSerCustom, SerializeSeqLengthUnknown, WontImplement,
    };
    match error {
        WontImplement | SerializeSeqLengthUnknown => {
            "a type needs a self-describing encoding, as `flatten`, `tag` and `untagged` do".into()
        }
        SerdeDeCustom | SerdeSerCustom => "a type refused its value".into(),
        error => error.to_string(),
    }
}
