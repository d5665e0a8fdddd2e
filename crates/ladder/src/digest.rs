//! Secrets, and the hashes that bind a draw before it is made.

use alloc::string::{String, ToString};
use core::fmt;
use core::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::setup::{required_text, trim};
use crate::{ParseHexError, SettingsError, Setup, TextField, canonical};

macro_rules! hex_bytes {
    ($(#[$attribute:meta])* $name:ident) => {
        $(#[$attribute])*
        ///
        /// It is displayed, parsed and serialized as 64 hexadecimal digits.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct $name([u8; 32]);

        impl $name {
            /// Wraps the bytes.
            pub const fn from_bytes(bytes: [u8; 32]) -> Self {
                Self(bytes)
            }

            /// The bytes.
            pub const fn to_bytes(self) -> [u8; 32] {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&blake3::Hash::from_bytes(self.0).to_hex())
            }
        }

        impl FromStr for $name {
            type Err = ParseHexError;

            fn from_str(text: &str) -> Result<Self, ParseHexError> {
                let hash = blake3::Hash::from_hex(trim(text));
                hash.map(|hash| Self(hash.into())).map_err(|_| ParseHexError)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

hex_bytes! {
    /// A player's share of the seed: 32 bytes of entropy, new for every draw.
    Secret
}

hex_bytes! {
    /// A hash that binds one player of one setup to a [`Secret`] without showing it.
    #[derive(Debug)]
    Commitment
}

hex_bytes! {
    /// A hash of all that is fixed before the outcome can be known. Announce it then, and
    /// [verify](crate::Draw::verify) the draw's code against it afterwards.
    #[derive(Debug)]
    Seal
}

impl Secret {
    /// The commitment that `player` hands in. Work it out on the player's own device.
    pub fn commitment(&self, setup: &Setup, player: usize) -> Commitment {
        let mut bytes = canonical::setup_bytes(setup);
        bytes.extend((player as u64).to_le_bytes());
        bytes.extend(self.0);
        Commitment(blake3::derive_key("madang ladder 1 commitment", &bytes))
    }
}

/// Shows nothing, so that a log cannot give a secret away.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Secret").finish_non_exhaustive()
    }
}

impl Seal {
    /// `promise` is what an origin of this `kind` fixes beforehand.
    pub(crate) fn new(setup: &Setup, kind: u8, promise: impl IntoIterator<Item = u8>) -> Self {
        let mut bytes = canonical::setup_bytes(setup);
        bytes.push(kind);
        bytes.extend(promise);
        Self(blake3::derive_key("madang ladder 1 seal", &bytes))
    }

    pub(crate) fn of_commitments(setup: &Setup, all: impl Iterator<Item = Commitment>) -> Self {
        Self::new(setup, canonical::SECRETS, all.flat_map(Commitment::to_bytes))
    }

    /// The seal to announce for a draw whose seed will be the public value from `source`.
    ///
    /// # Errors
    /// If `source` is blank or over 1,024 bytes.
    pub fn of_public_source(setup: &Setup, source: &str) -> Result<Self, SettingsError> {
        let source = required_text(source, TextField::Source)?;
        Ok(Self::new(setup, canonical::PUBLIC_VALUE, source.bytes()))
    }
}
