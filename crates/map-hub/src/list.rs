//! The public map list. It has no accounts, and trusts nothing that it is sent.
//!
//! ```no_run
//! # async fn run() -> Result<(), map_hub::list::OpenError> {
//! use map_hub::list::{List, Settings};
//!
//! let mut settings = Settings::default();
//! settings.origins.push("https://game.example".into());
//! let list = List::builder(settings).admin_token("a long random text").open("maps.db").await?;
//! let app = list.router();
//! # Ok(()) }
//! ```
//!
//! The router needs each request's `ConnectInfo<SocketAddr>`. [`Server`](crate::Server) gives it,
//! and so does axum's `into_make_service_with_connect_info`.

mod builder;
mod gate;
mod origin;
mod person;
mod preview;
mod refusal;
mod routes;
mod secret;
mod settings;
mod store;

use std::fmt;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

pub use builder::{Builder, OpenError};
pub use settings::{Settings, SettingsError};

/// An open list. Clones share it.
#[derive(Clone)]
pub struct List(Arc<Shared>);

type Clock = Box<dyn Fn() -> SystemTime + Send + Sync>;

struct Shared {
    settings: Settings,
    origins: origin::Origins,
    admin: Option<blake3::Hash>,
    salt: secret::Salt,
    clock: Clock,
    gate: Arc<gate::Gate>,
    waiting_uploads: tokio::sync::Semaphore,
    store: store::Store,
}

impl List {
    /// Starts from the strategy preset, the default filter, the system's clock and no admin.
    pub fn builder(settings: Settings) -> Builder {
        Builder::new(settings)
    }

    /// Everything under `/api/`, and `/healthz`. It leaves the fallback to the caller.
    pub fn router(&self) -> axum::Router {
        routes::router(self.0.clone())
    }

    /// Closes the database, which leaves SQLite in one file. Requests get 503 from then on.
    pub async fn close(&self) {
        self.0.store.close().await;
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("List").field("settings", &self.0.settings).finish_non_exhaustive()
    }
}

impl Shared {
    /// Seconds since 1970.
    fn now(&self) -> i64 {
        (self.clock)().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
    }
}
