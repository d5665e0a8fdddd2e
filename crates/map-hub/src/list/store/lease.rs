//! Runs work on a connection, within the time limit and whatever the client does meanwhile.

use std::io::{self, ErrorKind};

use futures_util::future::BoxFuture;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Executor};

use super::{Dialect, Pool, Result};

/// A connection that goes back to its pool only if its work succeeded. Any other may be dead, or
/// inside a transaction, which closing it rolls back.
struct Lease(Option<PoolConnection<Any>>);

impl Drop for Lease {
    fn drop(&mut self) {
        drop(self.0.take().map(PoolConnection::detach));
    }
}

impl Pool {
    pub(super) async fn read<T, F>(&self, work: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnOnce(&mut AnyConnection) -> BoxFuture<'_, Result<T>> + Send + 'static,
    {
        let connections = self.connections.clone();
        let leased = async move {
            let mut lease = Lease(None);
            let done = work(lease.0.insert(connections.acquire().await?)).await?;
            drop(lease.0.take());
            Ok(done)
        };
        // A task of its own, so that a client who hangs up does not cost a connection.
        match tokio::spawn(tokio::time::timeout(self.timeout, leased)).await {
            Ok(Ok(done)) => done,
            Ok(Err(_)) => Err(io::Error::from(ErrorKind::TimedOut).into()),
            Err(error) => Err(io::Error::other(error).into()),
        }
    }

    /// Runs `work` as a transaction, while no other on any hub names one of the same `subjects`.
    /// Name a person before a map, so that no two wait for each other.
    pub(super) async fn write<T, F>(&self, subjects: &[&[u8]], work: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnOnce(&mut AnyConnection) -> BoxFuture<'_, Result<T>> + Send + 'static,
    {
        let (begin, locks) = match self.dialect {
            Dialect::Sqlite => ("BEGIN IMMEDIATE", Vec::new()),
            Dialect::Postgres => {
                let locks = subjects.iter().map(|subject| lock_number(subject));
                ("BEGIN ISOLATION LEVEL READ COMMITTED", locks.collect())
            }
        };
        self.read(move |db| {
            Box::pin(async move {
                db.execute(begin).await?;
                for lock in locks {
                    let sql = "SELECT 1 FROM pg_advisory_xact_lock($1)";
                    sqlx::query(sql).bind(lock).execute(&mut *db).await?;
                }
                let done = work(db).await?;
                db.execute("COMMIT").await?;
                Ok(done)
            })
        })
        .await
    }
}

fn lock_number(subject: &[u8]) -> i64 {
    i64::from_le_bytes(blake3::hash(subject).as_bytes().as_chunks().0[0])
}
