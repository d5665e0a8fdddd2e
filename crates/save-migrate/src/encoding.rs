//! How a state becomes bytes, and is read from them.

use alloc::string::String;
#[cfg(feature = "json")]
use alloc::string::ToString;
use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::reader::{self, Unread, postcard_reason};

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

    pub(crate) const fn is_self_describing(self) -> bool {
        !matches!(self, Self::Postcard)
    }

    /// The empty `bytes` lend their memory.
    pub(crate) fn write<T: Serialize>(self, state: &T, bytes: Vec<u8>) -> Result<Vec<u8>, String> {
        match self {
            Self::Postcard => {
                postcard::serialize_with_flavor(state, Output(bytes)).map_err(postcard_reason)
            }
            #[cfg(feature = "json")]
            Self::Json => serde_json::to_vec(state).map_err(|error| error.to_string()),
        }
    }

    pub(crate) fn read<T: DeserializeOwned>(self, bytes: &[u8], depth: u32) -> Result<T, Unread> {
        match self {
            Self::Postcard => reader::read(bytes, depth),
            #[cfg(feature = "json")]
            Self::Json => {
                serde_json::from_slice(bytes).map_err(|error| Unread::Other(error.to_string()))
            }
        }
    }
}

/// Where postcard writes. Most of what it writes is a number of a few bytes, and a copy whose
/// length is known when compiling needs no call.
struct Output(Vec<u8>);

impl postcard::ser_flavors::Flavor for Output {
    type Output = Vec<u8>;

    #[inline(always)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match *bytes {
            // On the web a small download matters more.
            _ if cfg!(target_family = "wasm") => self.0.extend_from_slice(bytes),
            [a] => self.0.push(a),
            [a, b] => self.0.extend_from_slice(&[a, b]),
            [a, b, c] => self.0.extend_from_slice(&[a, b, c]),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    #[inline(always)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<Vec<u8>> {
        Ok(self.0)
    }
}
