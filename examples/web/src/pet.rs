//! The virtual pet with its screen. Times are what `Date.now()` gives, in the system's zone.

mod qr;
mod save;
mod view;

use std::sync::LazyLock;

use pet_screen::{Input, Item, Pose, Screen, Theme, ThemeSettings};
use pet_sim::{CardError, FightError, Pet, Rulebook, SavedPet, Side, Timestamp};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use self::qr::{qr_modules, read_qr};
pub use self::save::PetSlot;
pub use self::view::{PetBattle, PetCounters, PetEvent, PetReport, PetScene, PetStatus};
use crate::Refusal;

static BOOK: LazyLock<Rulebook> = LazyLock::new(Rulebook::default);
static THEME: LazyLock<Theme> = LazyLock::new(|| {
    Theme::new(&BOOK, ThemeSettings::default()).expect("the built-in theme is complete")
});

/// One of the three buttons, or `previous`; an item of the menu; or a tap on a pixel.
#[derive(Debug, Deserialize, Tsify)]
#[serde(transparent)]
pub struct PetInput(
    #[tsify(type = r#""next" | "select" | "back" | "previous" | { choose: PetItem }
        | { tap: { x: number; y: number } }"#)]
    Input,
);

/// An entry of the menu.
#[derive(Debug, serde::Serialize, Tsify)]
#[serde(transparent)]
pub struct PetItem(
    #[tsify(type = r#""feed" | "vitamin" | "train" | "clean" | "treat" | "lights" | "battle"
        | "status" | "log" | "dex""#)]
    Item,
);

/// A pet of the built-in game, and its 64×64 screen.
#[wasm_bindgen]
#[derive(Debug)]
pub struct PetGame {
    pet: Pet,
    screen: Screen,
}

#[wasm_bindgen]
impl PetGame {
    /// Lays an egg. `entropy` must be fresh, since battle codes are made of it. With a clock that
    /// runs `scale` times as fast, animations still last seconds.
    #[wasm_bindgen(constructor)]
    pub fn new(now: f64, entropy: u64, scale: Option<u32>) -> Self {
        let egg = BOOK.egg().and_then(|egg| Pet::new(&BOOK, &egg.id, instant(now), &zone).ok());
        Self::with(egg.expect("the built-in game has an egg"), entropy, scale)
    }

    /// Opens a save that `export` wrote. Call `update` next.
    ///
    /// # Errors
    /// `not-a-save`, `damaged-save` or `newer-save`.
    pub fn import(text: &str, entropy: u64, scale: Option<u32>) -> Result<Self, Refusal> {
        Self::restore(save::format().import(text).map_err(save::unreadable)?.state, entropy, scale)
    }

    /// The save as letters and digits.
    ///
    /// # Errors
    /// None in practice.
    pub fn export(&self) -> Result<String, Refusal> {
        save::format().export(&self.pet.to_saved()).map_err(Refusal::with_code("cannot-save"))
    }

    /// Plays up to `now`, be that a frame or a month away. Call it before any input.
    ///
    /// # Errors
    /// None in practice.
    pub fn update(&mut self, now: f64) -> Result<Ts<PetReport>, Refusal> {
        let report = self.screen.update(&mut self.pet, instant(now), &zone);
        Ok(PetReport::from(report).into_ts()?)
    }

    /// Plays one input.
    ///
    /// # Errors
    /// `bad-argument`.
    pub fn input(&mut self, input: Ts<PetInput>) -> Result<(), Refusal> {
        self.screen.input(input.to_rust()?.0, &mut self.pet, &zone);
        Ok(())
    }

    /// Fights the payload that another device shows. The screen then plays the battle out.
    ///
    /// # Errors
    /// For the payload: `not-a-card`, `damaged-card`, `other-rules`, `own-card` or `fought-card`.
    /// For the pet: `unfit`.
    pub fn fight(&mut self, payload: &str) -> Result<Ts<PetBattle>, Refusal> {
        let battle = self.screen.fight(payload, &mut self.pet, &zone).map_err(|error| {
            let code = match error {
                FightError::Unreadable(CardError::NotAPayload | CardError::TooLong) => "not-a-card",
                FightError::Unreadable(CardError::Newer { .. }) | FightError::OtherRules => {
                    "other-rules"
                }
                FightError::Own => "own-card",
                FightError::AlreadyFought => "fought-card",
                FightError::Refused(_) => "unfit",
                _ => "damaged-card",
            };
            Refusal::new(code, error)
        })?;
        let opponent = battle.species(Side::Theirs).into();
        let payload = battle.card(Side::Ours).to_string();
        Ok(PetBattle { won: battle.is_won(), opponent, payload }.into_ts()?)
    }

    /// How the pet is.
    ///
    /// # Errors
    /// None in practice.
    pub fn status(&self) -> Result<Ts<PetStatus>, Refusal> {
        Ok(PetStatus::from(&self.pet).into_ts()?)
    }

    /// What the screen shows, for putting into words.
    ///
    /// # Errors
    /// None in practice.
    pub fn scene(&self) -> Result<Ts<PetScene>, Refusal> {
        Ok(PetScene::from(self.screen.scene(&self.pet, &zone)).into_ts()?)
    }

    /// The screen: 64 rows of 64 RGBA pixels.
    pub fn picture(&self) -> Vec<u8> {
        THEME.draw(&self.screen.scene(&self.pet, &zone)).rgba().into()
    }

    /// The action log, oldest first.
    ///
    /// # Errors
    /// None in practice.
    pub fn log(&self) -> Result<Vec<Ts<PetEvent>>, Refusal> {
        self.pet.log().map(|event| Ok(PetEvent::from(event).into_ts()?)).collect()
    }

    /// The ids of the species seen in any life.
    pub fn dex(&self) -> Vec<String> {
        self.pet.dex().map(|species| species.id.clone()).collect()
    }
}

impl PetGame {
    fn with(pet: Pet, entropy: u64, scale: Option<u32>) -> Self {
        Self { pet, screen: Screen::new(entropy).with_scale(scale.unwrap_or(1)) }
    }

    fn restore(saved: SavedPet, entropy: u64, scale: Option<u32>) -> Result<Self, Refusal> {
        let pet = Pet::restore(&BOOK, saved).map_err(Refusal::with_code("damaged-save"))?;
        Ok(Self::with(pet, entropy, scale))
    }
}

/// The id of every species.
#[wasm_bindgen(js_name = petSpecies)]
pub fn pet_species() -> Vec<String> {
    BOOK.species().iter().map(|species| species.id.clone()).collect()
}

/// A species standing at the bottom of 64 rows of 64 RGBA pixels.
#[wasm_bindgen(js_name = petPortrait)]
pub fn pet_portrait(species: &str) -> Vec<u8> {
    THEME.portrait(species, Pose::Idle).rgba().into()
}

fn instant(ms: f64) -> Timestamp {
    Timestamp::from_unix_millis(ms as i64)
}

/// JavaScript knows the zone's whole history, which spares the wasm a database.
fn zone(at: Timestamp) -> i32 {
    let date = js_sys::Date::new(&(at.unix_millis() as f64).into());
    (date.get_timezone_offset() * -60.0) as i32
}
