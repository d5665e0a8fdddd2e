use alloc::string::String;

use offline_settle::Timeline;
use serde::{Deserialize, Serialize};

use crate::life::{Gauge, Life, Records};
use crate::{Pet, Policy, Rulebook, Rules, Stage};

/// A [`Pet`] without its rulebook, for any serde format. Later releases will read it.
///
/// It holds every timer and the settled instant, so reopening a game resets nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedPet(Stored);

/// Variants are only ever added, at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stored {
    V1 { species: String, timeline: Timeline, life: Life, records: Records },
}

/// Why a pet cannot live by a rulebook.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PetError {
    /// The pet's species is not in the data.
    #[error("the species {id:?} is not in the game's data")]
    UnknownSpecies {
        /// The id that was looked for.
        id: String,
    },
    /// No play leads to this state.
    #[error("the saved pet has an impossible `{field}`")]
    Impossible {
        /// The part that contradicts the rest.
        field: &'static str,
    },
}

impl Pet {
    /// Everything to store.
    pub fn to_saved(&self) -> SavedPet {
        SavedPet(Stored::V1 {
            species: self.species().id.clone(),
            timeline: self.timeline.clone(),
            life: self.life.clone(),
            records: self.records.clone(),
        })
    }

    /// The pet as it was saved. [Settle](Self::settle) it next.
    ///
    /// The rules may have changed since: a need is cut to its new size, or met if it is now off.
    ///
    /// # Errors
    /// If its species has left the data, or its state contradicts itself.
    pub fn restore(book: &Rulebook, saved: SavedPet) -> Result<Self, PetError> {
        let Stored::V1 { species, timeline, mut life, records } = saved.0;
        let number = number_of(book, &species)?;
        let contradictions = [
            ("dead", life.dead && life.sickness.is_none()),
            ("cure_in_ms", life.cure_in_ms.is_some() && life.sickness.is_none()),
            ("dying_ms", life.dying_ms > 0 && life.sickness.is_none()),
            ("lit_sleep_ms", life.lit_sleep_ms.is_some() && !(life.asleep && life.lights)),
            ("busy", life.busy.is_some_and(|busy| busy.elapsed_ms >= busy.length_ms)),
            ("log", records.log.len() > Records::LOG_LENGTH),
            ("fought", records.fought.len() > Records::BATTLES_REMEMBERED),
        ];
        if let Some((field, _)) = contradictions.into_iter().find(|&(_, found)| found) {
            return Err(PetError::Impossible { field });
        }
        if !life.dead {
            fit(&mut life, book.rules(), book.species()[number].stage);
        }
        Ok(Self { book: book.clone(), policy: Policy::default(), timeline, number, life, records })
    }
}

pub(super) fn number_of(book: &Rulebook, id: &str) -> Result<usize, PetError> {
    book.number(id).ok_or_else(|| PetError::UnknownSpecies { id: id.into() })
}

fn fit(life: &mut Life, rules: &Rules, stage: Stage) {
    let Rules { hunger, strength, poop, .. } = rules;
    for (gauge, enabled, most, met) in [
        (&mut life.hunger, hunger.enabled, hunger.full, hunger.full),
        (&mut life.strength, strength.enabled, strength.full, strength.full),
        (&mut life.poop, poop.enabled, poop.most, 0),
    ] {
        gauge.level = gauge.level.min(most);
        if !enabled || stage == Stage::Egg {
            *gauge = Gauge::at(met);
        }
    }
    if life.hunger.level > 0 {
        (life.starving_ms, life.dying_ms) = (0, 0);
    }
}

#[cfg(feature = "save-migrate")]
impl save_migrate::Version for SavedPet {
    const NUMBER: u32 = 1;
}

#[cfg(feature = "save-migrate")]
impl SavedPet {
    /// The format of a game whose save is one pet, with a limit of 1 MiB. A game with more to
    /// save makes a `SavedPet` a field of its own version.
    pub fn format(game: &'static str) -> save_migrate::Format<Self> {
        let mut settings = save_migrate::Settings::default();
        settings.limit = 1 << 20;
        save_migrate::Format::new(game).with_settings(settings)
    }
}
