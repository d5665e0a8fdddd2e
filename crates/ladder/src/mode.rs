use serde::{Deserialize, Serialize};

use crate::{Ladder, SettingsError};

/// What makes a draw fair. In both modes every outcome is exactly as likely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// The rungs alone. The prizes can stay in view, in the order typed.
    #[default]
    Fair,
    /// A shuffle of the prizes, under the customary rungs.
    Classic(Classic),
}

/// The customary rungs: in each row, a gap gets one by chance unless the gap to its left has one.
// Stored setups hold this struct as it is, so a new field needs a new `Mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Classic {
    /// 1 to 100, and 7 by default.
    pub rows: u8,
    /// The chance of a rung: 1 to 99, and 40 by default.
    pub rung_percent: u8,
}

impl Default for Classic {
    fn default() -> Self {
        Self { rows: 7, rung_percent: 40 }
    }
}

impl Mode {
    /// Checks that a ladder can be made in this mode for so many players.
    pub(crate) fn check(self, players: usize) -> Result<(), SettingsError> {
        let (least, most) = Ladder::PLAYERS.into_inner();
        if players < least {
            return Err(SettingsError::TooFewPlayers { players, least });
        } else if players > most {
            return Err(SettingsError::TooManyPlayers { players, most });
        }
        if let Self::Classic(Classic { rows, rung_percent }) = self {
            for (field, value, most) in [("rows", rows, 100), ("rung_percent", rung_percent, 99)] {
                if !(1..=most).contains(&value) {
                    return Err(SettingsError::OutOfRange { field, value, most });
                }
            }
        }
        Ok(())
    }
}
