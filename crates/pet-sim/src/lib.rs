//! Rules and battles of a virtual pet that lives in real time.
//!
//! ```
//! use core::time::Duration;
//! use pet_sim::{Action, FixedOffset, Pace, Pet, Rulebook, Stage, Timestamp};
//!
//! let (book, seoul) = (Rulebook::default(), FixedOffset::hours(9));
//! let laid = Timestamp::from_unix_millis(1_777_593_600_000); // 09:00 in Seoul.
//! let mut pet = Pet::new(&book, "egg", laid, &seoul)?;
//!
//! // The same call serves a frame and an absence.
//! let report = pet.settle(laid + Duration::from_secs(5 * 3600), &seoul);
//! assert_eq!(pet.species().stage, Stage::Child);
//! assert_eq!((pet.status().hunger, report.summary.care_mistakes), (0, 1));
//!
//! pet.act(Action::Feed, Pace::Instant, &seoul)?;
//! let saved = pet.to_saved(); // Any serde format can store this.
//! assert_eq!(Pet::restore(&book, saved)?.status().hunger, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - A [`Rulebook`] is a game's [`Rules`] and [`Species`], checked once.
//! - A [`Pet`] is [settled](Pet::settle) up to now, then [acted on](Pet::act). Both tell what
//!   happened as [`Event`]s, and neither depends on how time was cut up.
//! - [`Pet::forecast`] says when to send notifications.
//! - [`Pet::offer_card`] and [`Pet::fight`] are a [`Battle`] between two devices with no server.
//! - A [`Zone`] gives the local hour. A closure will do, so a web page can answer for its browser.
//!
//! | Feature | Adds |
//! |---|---|
//! | `jiff` | `jiff::tz::TimeZone` is a [`Zone`] |
//! | `save-migrate` | `SavedPet::format`, for a `save_migrate::Slot` |

#![no_std]

extern crate alloc;

mod action;
mod battle;
mod built_in;
mod counters;
mod event;
mod life;
mod pet;
mod rulebook;
mod rules;
mod species;
mod update;
mod zone;

pub use action::{Action, Activity, Busy, Pace, Refusal};
pub use battle::{Battle, Card, CardError, FightError, Side};
pub use counters::{Bounds, Conditions, Counters};
pub use event::{Cause, Event, EventKind, Summary};
pub use offline_settle::{ClockBack, ClockChange, Policy, Report, ScaledClock, Timestamp};
pub use pet::{Forecast, LifeSummary, Pet, PetError, SavedPet, Status, Upbringing};
pub use rulebook::{Rulebook, Settings, SettingsError, SettingsProblem};
pub use rules::{
    AnimationRules, BattleRules, CallRules, DeathRules, GrowthRules, HungerRules, PoopRules, Rules,
    SicknessRules, SleepRules, StrengthRules,
};
pub use species::{Branch, Fusion, Species, Stage};
pub use zone::{FixedOffset, Zone};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
