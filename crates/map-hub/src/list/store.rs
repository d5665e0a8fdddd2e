//! The database. One set of statements serves SQLite and PostgreSQL.

mod browse;
mod count;
mod fetch;
mod lease;
mod moderate;
mod open;
mod publish;

use std::time::Duration;

use sqlx::AnyPool;
use tokio::sync::mpsc;
use unicode_normalization::UnicodeNormalization;

pub(super) use browse::{Entry, Order};
pub(super) use publish::{Attempt, NewMap, Published};

type Result<T> = sqlx::Result<T>;

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Sqlite,
    Postgres,
}

/// Each kind of work has its own connections, so that a flood of one leaves the others answering.
pub(super) struct Store {
    writes: Pool,
    reads: Pool,
    searches: Pool,
    fetches: Pool,
    wanted: mpsc::Sender<fetch::Wanted>,
}

#[derive(Clone)]
struct Pool {
    connections: AnyPool,
    dialect: Dialect,
    timeout: Duration,
}

impl Store {
    pub(super) async fn ping(&self) -> Result<()> {
        let ping = sqlx::query("SELECT 1 FROM salt");
        self.reads.read(|db| Box::pin(ping.execute(db))).await.map(drop)
    }

    pub(super) async fn close(&self) {
        // The writer goes last, and so folds SQLite's log into the file.
        for pool in [&self.fetches, &self.searches, &self.reads, &self.writes] {
            _ = tokio::time::timeout(pool.timeout, pool.connections.close()).await;
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.writes.connections.is_closed()
    }
}

/// Text as it is searched. The databases' own case rules differ, and neither composes Hangul.
fn folded(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

fn hash(stored: Vec<u8>) -> Result<[u8; 32]> {
    stored.try_into().map_err(|_| sqlx::Error::Decode("a stored hash is not 32 bytes".into()))
}
