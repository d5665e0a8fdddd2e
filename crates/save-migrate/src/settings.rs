use serde::{Deserialize, Serialize};

/// The settings of a [`Format`](crate::Format). Every value is valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The most bytes that a state may take before compression. Default: 64 MiB.
    pub limit: u32,
    /// Whether to deflate a save when that makes it at least an eighth smaller. Default: yes.
    pub compress: bool,
    /// How many good saves a slot keeps as backups, the newest included. Default: 3.
    pub backups: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { limit: 64 << 20, compress: true, backups: 3 }
    }
}
