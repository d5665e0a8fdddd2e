use std::error::Error;
use std::fmt;
use std::sync::{Arc, Weak};
use std::time::{Duration, SystemTime};

use map_model::{TileSet, strategy};
use map_validate::Validator;
use profanity_filter::Filter;
use tokio::sync::Semaphore;

use super::gate::Gate;
use super::origin::Origins;
use super::secret::{self, Salt};
use super::settings::milliseconds;
use super::store::Store;
use super::{Clock, List, Settings, SettingsError, Shared};

/// The parts of a list that are not plain data.
#[must_use]
pub struct Builder {
    settings: Settings,
    tile_set: TileSet,
    validator: Validator,
    filter: Option<Filter>,
    admin_token: String,
    clock: Clock,
}

/// Why a list could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// A setting is not valid.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// The database is named by a URL that this build cannot open.
    #[error(
        "{scheme}:// is not supported; give a path, or with the feature `postgres` a postgres:// URL"
    )]
    Scheme {
        /// What stands before `://`.
        scheme: String,
    },
    /// A later release has changed the schema.
    #[error("the database has schema version {version}, from a later release")]
    Newer {
        /// The first version that this release does not know.
        version: i64,
    },
    /// The database cannot be reached, read or brought up to date.
    #[error("cannot open the database: {0}")]
    Database(Box<dyn Error + Send + Sync>),
}

impl Builder {
    pub(super) fn new(settings: Settings) -> Self {
        Self {
            settings,
            tile_set: strategy::tile_set(),
            validator: Validator::default(),
            filter: None,
            admin_token: String::new(),
            clock: Box::new(SystemTime::now),
        }
    }

    /// The one tile set that maps must have.
    pub fn tile_set(self, tile_set: TileSet) -> Self {
        Self { tile_set, ..self }
    }

    /// The rules that maps must pass. Use the editor's.
    pub fn validator(self, validator: Validator) -> Self {
        Self { validator, ..self }
    }

    /// The filter that titles and authors must pass as names. Use the page's.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter: Some(filter), ..self }
    }

    /// Turns the admin routes on, unless `token` is blank.
    pub fn admin_token(self, token: &str) -> Self {
        Self { admin_token: token.trim().into(), ..self }
    }

    /// Where the time for the hour and day limits comes from.
    pub fn clock(self, clock: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self { clock: Box::new(clock), ..self }
    }

    /// Opens a SQLite file, which is created if it is missing, or a `postgres://` URL, and brings
    /// its schema up to date.
    ///
    /// # Errors
    /// If a setting is not valid, or the database cannot be used.
    pub async fn open(self, database: &str) -> Result<List, OpenError> {
        let Self { settings, tile_set, validator, filter, admin_token, clock } = self;
        settings.check(tile_set.kinds().len())?;
        if !admin_token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(SettingsError::AdminToken.into());
        }
        let origins = Origins::new(&settings.origins)?;
        let store = Store::open(database, milliseconds(settings.database_timeout_ms)).await?;
        let fresh =
            secret::random().map_err(|error| OpenError::Database(error.to_string().into()))?;
        let salt = store.salt(fresh).await.map_err(|error| OpenError::Database(error.into()))?;
        let shared = Arc::new(Shared {
            origins,
            admin: (!admin_token.is_empty()).then(|| secret::digest(&admin_token)),
            salt: Salt(salt),
            clock,
            gate: Arc::new(Gate::new(&settings, tile_set, validator, filter.unwrap_or_default())),
            waiting_uploads: Semaphore::new(settings.uploads_at_once as usize),
            store,
            settings,
        });
        tokio::spawn(sweep(
            Arc::downgrade(&shared),
            milliseconds(shared.settings.sweep_interval_ms),
        ));
        Ok(List(shared))
    }
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("settings", &self.settings).finish_non_exhaustive()
    }
}

/// Removes old counting records for as long as the list is open.
async fn sweep(list: Weak<Shared>, interval: Duration) {
    while let Some(list) = list.upgrade().filter(|list| !list.store.is_closed()) {
        if let Err(error) = list.store.sweep(list.now()).await {
            tracing::warn!(%error, "cannot remove old counting records");
        }
        drop(list);
        tokio::time::sleep(interval).await;
    }
}
