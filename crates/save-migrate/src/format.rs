//! A game's chain of versions, which turns a state into a save and back.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

use crate::envelope::{self, Envelope, Notes, Payload};
use crate::reader::Unread;
use crate::{DecodeError, EncodeError, Loaded, Settings, StepError, Version, lossless};

/// A game's id and its chain of versions, ending in `T`. Steps are given a context of type `C`.
///
/// ```
/// # use save_migrate::{Format, Version};
/// # #[derive(serde::Serialize, serde::Deserialize)] struct V1 { coins: u32 }
/// # #[derive(serde::Serialize, serde::Deserialize)] struct V2 { coins: u32, since: i64 }
/// # impl Version for V1 { const NUMBER: u32 = 1; }
/// # impl Version for V2 { const NUMBER: u32 = 2; }
/// # let old = Format::<V1>::new("my-game").encode(&V1 { coins: 5 })?;
/// let format = Format::<V1, i64>::new("my-game")
///     .then(|old, &now| Ok(V2 { coins: old.coins, since: now }));
/// assert_eq!(format.decode_with(&old, &1_800_000_000)?.state.since, 1_800_000_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Format<T, C = ()> {
    game: Cow<'static, str>,
    /// The number of the version that the chain has reached.
    newest: u32,
    settings: Settings,
    read: Reader<T, C>,
    check: Check<T>,
}

type Check<T> = Box<dyn Fn(&T) -> Result<(), StepError> + Send + Sync>;

/// Gives the state at version `T`, and the version that it was stored at.
type Reader<T, C> = Box<dyn Fn(&Source, &C) -> Result<(T, u32), DecodeError> + Send + Sync>;

enum Source<'a> {
    Sealed { payload: Payload<'a>, depth: u32 },
    Foreign(&'a [u8]),
}

impl<T: Version, C: 'static> Format<T, C> {
    /// Starts a chain at the oldest version that the game still reads.
    ///
    /// `game` is written in every save and must never change. No other game should have it.
    ///
    /// # Panics
    /// If `game` is longer than 255 bytes.
    pub fn new(game: &'static str) -> Self {
        Self::starting_at(game.into(), T::NUMBER)
    }

    pub(crate) fn starting_at(game: Cow<'static, str>, oldest: u32) -> Self {
        assert!(game.len() <= u8::MAX.into(), "a game's id is at most 255 bytes long");
        let read: Reader<T, C> = Box::new(move |source, _| match source {
            Source::Sealed { payload, depth } if payload.version == oldest => {
                read_own(payload, *depth)
            }
            Source::Sealed { payload, .. } => {
                Err(DecodeError::TooOld { version: payload.version, oldest })
            }
            Source::Foreign(_) => Err(DecodeError::NotASave),
        });
        Self {
            game,
            newest: oldest,
            settings: Settings::default(),
            read,
            check: Box::new(|_| Ok(())),
        }
    }

    /// Adds the next version, and the step that makes it from this one.
    ///
    /// ```
    /// # use save_migrate::{Format, Version};
    /// # #[derive(serde::Serialize, serde::Deserialize)] struct V<const N: u32>;
    /// # impl<const N: u32> Version for V<N> { const NUMBER: u32 = N; }
    /// Format::<V<1>>::new("my-game").then(|_, _| Ok(V::<2>)).then(|_, _| Ok(V::<3>));
    /// ```
    ///
    /// A gap does not build:
    ///
    /// ```compile_fail,E0080
    /// # use save_migrate::{Format, Version};
    /// # #[derive(serde::Serialize, serde::Deserialize)] struct V<const N: u32>;
    /// # impl<const N: u32> Version for V<N> { const NUMBER: u32 = N; }
    /// Format::<V<1>>::new("my-game").then(|_, _| Ok(V::<3>));
    /// ```
    ///
    /// Nor does a repeat:
    ///
    /// ```compile_fail,E0080
    /// # use save_migrate::{Format, Version};
    /// # #[derive(serde::Serialize, serde::Deserialize)] struct V<const N: u32>;
    /// # impl<const N: u32> Version for V<N> { const NUMBER: u32 = N; }
    /// Format::<V<1>>::new("my-game").then(|_, _| Ok(V::<2>)).then(|_, _| Ok(V::<2>));
    /// ```
    pub fn then<Next: Version>(
        self,
        step: impl Fn(T, &C) -> Result<Next, StepError> + Send + Sync + 'static,
    ) -> Format<Next, C> {
        const {
            assert!(
                Next::NUMBER == T::NUMBER + 1,
                "each version's NUMBER must be one more than that of the version before it"
            );
        }
        self.followed_by(step)
    }

    /// Adds a step, whose version is one more than the chain has reached.
    pub(crate) fn followed_by<Next: Version>(
        self,
        step: impl Fn(T, &C) -> Result<Next, StepError> + Send + Sync + 'static,
    ) -> Format<Next, C> {
        let Self { game, newest: from, settings, read: read_earlier, check } = self;
        let to = from.checked_add(1).expect("a version's number fits 32 bits");
        let read: Reader<Next, C> = Box::new(move |source, context| match source {
            Source::Sealed { payload, depth } if payload.version == to => read_own(payload, *depth),
            _ => {
                let (earlier, version) = read_earlier(source, context)?;
                check(&earlier).map_err(|cause| DecodeError::Invalid { cause })?;
                let failed = |cause| DecodeError::Migration { from, to, cause };
                Ok((step(earlier, context).map_err(failed)?, version))
            }
        });
        Format { game, newest: to, settings, read, check: Box::new(|_| Ok(())) }
    }

    /// Takes saves from before this crate as the version that the chain has reached so far.
    ///
    /// `parse` is given whatever has no envelope, and any imported text that is not an export. It
    /// answers `None` if that is not of this version.
    /// Where several versions adopt, the newest is asked first.
    #[must_use]
    pub fn adopt(
        self,
        parse: impl Fn(&[u8]) -> Option<Result<T, StepError>> + Send + Sync + 'static,
    ) -> Self {
        let (read_others, version) = (self.read, self.newest);
        let read: Reader<T, C> = Box::new(move |source, context| {
            if let Source::Foreign(bytes) = source
                && let Some(parsed) = parse(bytes)
            {
                return parsed
                    .map(|state| (state, version))
                    .map_err(|reason| unreadable(version, reason));
            }
            read_others(source, context)
        });
        Self { read, ..self }
    }

    /// Adds a check of the game's own for the version that the chain has reached so far.
    ///
    /// A state that fails is not saved. A save that fails counts as damaged, so a slot loads the
    /// newest backup that passes. The check sees a state as it loads, without skipped fields.
    ///
    /// ```
    /// # use save_migrate::{Format, Version};
    /// # #[derive(serde::Serialize, serde::Deserialize)] struct V1 { coins: f64 }
    /// # impl Version for V1 { const NUMBER: u32 = 1; }
    /// let format = Format::<V1>::new("my-game").check(|game| match game.coins.is_finite() {
    ///     true => Ok(()),
    ///     false => Err("the coins are not a number".into()),
    /// });
    /// assert!(format.encode(&V1 { coins: f64::NAN }).is_err());
    /// ```
    #[must_use]
    pub fn check(
        self,
        check: impl Fn(&T) -> Result<(), StepError> + Send + Sync + 'static,
    ) -> Self {
        let earlier = self.check;
        Self { check: Box::new(move |state| earlier(state).and_then(|()| check(state))), ..self }
    }

    /// Replaces the default settings.
    #[must_use]
    pub fn with_settings(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    /// The settings in use.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The bytes of a save. They have been read back once, so they are known to load.
    ///
    /// # Errors
    /// If the state is over the limit, fails its check, or its encoding would not give it back.
    pub fn encode(&self, state: &T) -> Result<Vec<u8>, EncodeError> {
        let encoded = write(state, Vec::new())?;
        self.read_back(&encoded)?;
        self.seal(&encoded, None)
    }

    /// Makes sure that what [`write`] gave would load.
    pub(crate) fn read_back(&self, encoded: &[u8]) -> Result<(), EncodeError> {
        let Settings { limit, depth, .. } = self.settings;
        if encoded.len() as u64 > limit.into() {
            return Err(EncodeError::TooLarge { length: encoded.len() as u64, limit });
        }
        let state = T::ENCODING.read(encoded, depth).map_err(|unread| {
            let reason = match unread {
                Unread::TooDeep => {
                    alloc::format!("it is nested over the `depth` of {depth} levels")
                }
                Unread::Other(reason) => reason,
            };
            EncodeError::WouldNotLoad { reason }
        })?;
        (self.check)(&state).map_err(|cause| EncodeError::Invalid { reason: cause.to_string() })
    }

    pub(crate) fn seal(
        &self,
        encoded: &[u8],
        notes: Option<&Notes>,
    ) -> Result<Vec<u8>, EncodeError> {
        let payload =
            Payload { version: self.newest, encoding: T::ENCODING, bytes: encoded.into() };
        envelope::seal(&self.game, &payload, notes, self.settings.limit, self.settings.compress)
    }

    /// Reads a save of any version in the chain, and migrates it with `context`.
    ///
    /// # Errors
    /// Each cause has its own. Nothing in a save is believed before its checksum holds.
    pub fn decode_with(&self, bytes: &[u8], context: &C) -> Result<Loaded<T>, DecodeError> {
        let Settings { limit, depth, .. } = self.settings;
        let envelope = match Envelope::open(&self.game, bytes, limit) {
            Err(DecodeError::NotASave) => return self.decode_foreign(bytes, context),
            outcome => outcome?,
        };
        let payload = envelope.unpack()?;
        if payload.version > self.newest {
            return Err(DecodeError::Newer { version: payload.version, newest: self.newest });
        }
        let loaded = self.load(&Source::Sealed { payload, depth }, context)?;
        Ok(Loaded { summary: envelope.summary(), lineage: Some(envelope.lineage), ..loaded })
    }

    /// Offers `bytes` to the versions that adopt.
    pub(crate) fn decode_foreign(
        &self,
        bytes: &[u8],
        context: &C,
    ) -> Result<Loaded<T>, DecodeError> {
        self.load(&Source::Foreign(bytes), context)
    }

    fn load(&self, source: &Source, context: &C) -> Result<Loaded<T>, DecodeError> {
        let (state, version) = (self.read)(source, context)?;
        (self.check)(&state).map_err(|cause| DecodeError::Invalid { cause })?;
        let adopted = matches!(source, Source::Foreign(_));
        let (recovery, conflict, lineage, summary) = Default::default();
        Ok(Loaded {
            state,
            version,
            adopted,
            recovery,
            conflict,
            lineage,
            summary,
            newest: self.newest,
        })
    }
}

impl<T: Version> Format<T> {
    /// Reads a save of any version in a chain that takes no context.
    ///
    /// # Errors
    /// As [`decode_with`](Self::decode_with).
    pub fn decode(&self, bytes: &[u8]) -> Result<Loaded<T>, DecodeError> {
        self.decode_with(bytes, &())
    }
}

/// Encodes `state` in the memory of `buffer`. It is the only part of saving that needs the state.
pub(crate) fn write<T: Version>(state: &T, mut buffer: Vec<u8>) -> Result<Vec<u8>, EncodeError> {
    buffer.clear();
    lossless::check(state)
        .and_then(|()| T::ENCODING.write(state, buffer))
        .map_err(|reason| EncodeError::WouldNotLoad { reason })
}

fn read_own<T: Version>(payload: &Payload, depth: u32) -> Result<(T, u32), DecodeError> {
    match payload.encoding.read(&payload.bytes, depth) {
        Ok(state) => Ok((state, payload.version)),
        Err(Unread::TooDeep) => Err(DecodeError::TooDeep { limit: depth }),
        Err(Unread::Other(reason)) => Err(unreadable(payload.version, reason)),
    }
}

fn unreadable(version: u32, reason: impl fmt::Display) -> DecodeError {
    DecodeError::Unreadable { version, reason: alloc::format!("{reason}") }
}

impl<T, C> fmt::Debug for Format<T, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, settings, .. } = self;
        f.debug_struct("Format").field("game", game).field("settings", settings).finish()
    }
}
