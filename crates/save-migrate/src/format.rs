use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use crate::envelope::{self, Payload};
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
    game: &'static str,
    settings: Settings,
    read: Reader<T, C>,
}

/// Gives the state at version `T`, and the version that it was stored at.
type Reader<T, C> = Box<dyn Fn(&Source, &C) -> Result<(T, u32), DecodeError> + Send + Sync>;

enum Source<'a> {
    Sealed(Payload<'a>),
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
        assert!(game.len() <= u8::MAX.into(), "a game's id is at most 255 bytes long");
        let read: Reader<T, C> = Box::new(|source, _| match source {
            Source::Sealed(payload) if payload.version == T::NUMBER => read_own(payload),
            Source::Sealed(payload) => {
                Err(DecodeError::TooOld { version: payload.version, oldest: T::NUMBER })
            }
            Source::Foreign(_) => Err(DecodeError::NotASave),
        });
        Self { game, settings: Settings::default(), read }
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
        let Self { game, settings, read: read_earlier } = self;
        let read: Reader<Next, C> = Box::new(move |source, context| match source {
            Source::Sealed(payload) if payload.version == Next::NUMBER => read_own(payload),
            _ => {
                let (earlier, version) = read_earlier(source, context)?;
                let (from, to) = (T::NUMBER, Next::NUMBER);
                let failed = |cause| DecodeError::Migration { from, to, cause };
                Ok((step(earlier, context).map_err(failed)?, version))
            }
        });
        Format { game, settings, read }
    }

    /// Takes saves from before this crate as the version that the chain has reached so far.
    ///
    /// `parse` is given whatever has no envelope, and answers `None` if it is not of this version.
    /// Where several versions adopt, the newest is asked first.
    #[must_use]
    pub fn adopt(
        self,
        parse: impl Fn(&[u8]) -> Option<Result<T, StepError>> + Send + Sync + 'static,
    ) -> Self {
        let read_others = self.read;
        let read: Reader<T, C> = Box::new(move |source, context| {
            if let Source::Foreign(bytes) = source
                && let Some(parsed) = parse(bytes)
            {
                return parsed
                    .map(|state| (state, T::NUMBER))
                    .map_err(|reason| unreadable(T::NUMBER, reason));
            }
            read_others(source, context)
        });
        Self { read, ..self }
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
    /// If the state is over the limit, or its encoding would not give it back.
    pub fn encode(&self, state: &T) -> Result<Vec<u8>, EncodeError> {
        let would_not_load = |reason| EncodeError::WouldNotLoad { reason };
        lossless::check(state, T::ENCODING).map_err(would_not_load)?;
        let bytes = T::ENCODING.write(state).map_err(would_not_load)?.into();
        let payload = Payload { version: T::NUMBER, encoding: T::ENCODING, bytes };
        let sealed = envelope::seal(self.game, &payload, self.settings)?;
        T::ENCODING.read::<T>(&payload.bytes).map_err(would_not_load)?;
        Ok(sealed)
    }

    /// Reads a save of any version in the chain, and migrates it with `context`.
    ///
    /// # Errors
    /// Each cause has its own. Nothing in a save is believed before its checksum holds.
    pub fn decode_with(&self, bytes: &[u8], context: &C) -> Result<Loaded<T>, DecodeError> {
        let limit = self.settings.limit;
        let source = match envelope::open(self.game, bytes, limit) {
            Ok(Payload { version, .. }) if version > T::NUMBER => {
                return Err(DecodeError::Newer { version, newest: T::NUMBER });
            }
            Ok(payload) => Source::Sealed(payload),
            Err(DecodeError::NotASave) => Source::Foreign(bytes),
            Err(error) => return Err(error),
        };
        let (state, version) = (self.read)(&source, context)?;
        let adopted = matches!(source, Source::Foreign(_));
        Ok(Loaded { state, version, adopted, recovery: None, newest: T::NUMBER })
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

fn read_own<T: Version>(payload: &Payload) -> Result<(T, u32), DecodeError> {
    Ok((
        payload.encoding.read(&payload.bytes).map_err(|reason| unreadable(T::NUMBER, reason))?,
        T::NUMBER,
    ))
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
