mod check;
mod digest;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

pub use self::check::{SettingsError, SettingsProblem};
use crate::{Rules, Species, Stage, built_in};

/// A game's data, as a file holds it. What is left out is the built-in game's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// Durations and thresholds.
    pub rules: Rules,
    /// Every species, in the order of the dex. From 1 to 4096.
    pub species: Vec<Species>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rules: Rules::default(), species: built_in::species() }
    }
}

/// [`Settings`] that are known to work. Clones share them.
#[derive(Clone)]
pub struct Rulebook(Arc<Checked>);

struct Checked {
    settings: Settings,
    numbers: BTreeMap<String, usize>,
    digest: [u8; 8],
}

impl Rulebook {
    /// Checks `settings`.
    ///
    /// # Errors
    /// The first thing that cannot work, and where it is.
    pub fn new(settings: Settings) -> Result<Self, SettingsError> {
        check::rules(&settings.rules)?;
        let numbers = check::species(&settings.species)?;
        let digest = digest::of(&settings);
        Ok(Self(Arc::new(Checked { settings, numbers, digest })))
    }

    /// The durations and thresholds.
    pub fn rules(&self) -> &Rules {
        &self.0.settings.rules
    }

    /// Every species, fusions included: the whole dex.
    pub fn species(&self) -> &[Species] {
        &self.0.settings.species
    }

    /// The species with this id.
    pub fn find(&self, id: &str) -> Option<&Species> {
        self.number(id).map(|number| &self.species()[number])
    }

    /// The first species that is an egg.
    pub fn egg(&self) -> Option<&Species> {
        self.species().iter().find(|species| species.stage == Stage::Egg)
    }

    /// What two species become when they meet in battle, if they are a listed pair.
    pub fn fusion(&self, one: &str, other: &str) -> Option<&Species> {
        let listed = |under, with| self.find(under)?.fuses.iter().find(|pair| pair.with == with);
        self.find(&listed(one, other).or_else(|| listed(other, one))?.into)
    }

    /// A hash of the rules and species. Two devices can battle only if theirs are equal.
    pub fn digest(&self) -> [u8; 8] {
        self.0.digest
    }

    /// The place of a species in the list.
    pub(crate) fn number(&self, id: &str) -> Option<usize> {
        self.0.numbers.get(id).copied()
    }
}

/// The default rules and the built-in species.
impl Default for Rulebook {
    fn default() -> Self {
        Self::new(Settings::default()).expect("the built-in settings work")
    }
}

impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.settings == other.0.settings
    }
}

impl Eq for Rulebook {}

impl fmt::Debug for Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rulebook").field("digest", &self.0.digest).finish_non_exhaustive()
    }
}
