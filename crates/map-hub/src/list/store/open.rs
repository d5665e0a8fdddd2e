use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, ConnectOptions, Connection, Executor, SqlSafeStr};

use super::{Dialect, Pool, Result, Store, fetch, hash};
use crate::list::OpenError;

/// Name, SQLite and PostgreSQL. Append only: databases hold a checksum of each.
const MIGRATIONS: [(&str, &str, &str); 1] = [(
    "list",
    include_str!("../../../migrations/sqlite/1-list.sql"),
    include_str!("../../../migrations/postgres/1-list.sql"),
)];

impl Store {
    pub(in crate::list) async fn open(
        database: &str,
        timeout: Duration,
    ) -> std::result::Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let (dialect, url) = locate(database)?;
        let options: AnyConnectOptions = url.parse().map_err(failed)?;
        let options = options.disable_statement_logging();

        // Not from a pool, which would hide the cause of a failure behind its time limit.
        let connecting = tokio::time::timeout(timeout, AnyConnection::connect_with(&options));
        let mut first = connecting.await.map_err(failed)?.map_err(failed)?;
        if dialect == Dialect::Sqlite {
            first.execute("PRAGMA journal_mode = WAL").await.map_err(failed)?;
        }
        migrator(dialect).run_direct(None, &mut first, false).await.map_err(
            |error| match error {
                MigrateError::VersionMissing(version) => OpenError::Newer { version },
                other => failed(other),
            },
        )?;
        first.close().await.map_err(failed)?;

        let pool = |size| Pool::new(options.clone(), dialect, size, timeout);
        let fetches = pool(fetch::WORKERS);
        Ok(Self {
            writes: pool(if dialect == Dialect::Sqlite { 1 } else { 4 }),
            reads: pool(2),
            searches: pool(2),
            wanted: fetch::start(&fetches),
            fetches,
        })
    }

    /// The database's salt, which is `fresh` if this hub is the first to ask.
    pub(in crate::list) async fn salt(&self, fresh: [u8; 32]) -> Result<[u8; 32]> {
        let salt = self.writes.write(&[b"salt"], move |db| {
            Box::pin(async move {
                sqlx::query("INSERT INTO salt (one, secret) VALUES (1, $1) ON CONFLICT DO NOTHING")
                    .bind(fresh.to_vec())
                    .execute(&mut *db)
                    .await?;
                sqlx::query_scalar("SELECT secret FROM salt").fetch_one(db).await
            })
        });
        hash(salt.await?)
    }
}

impl Pool {
    fn new(options: AnyConnectOptions, dialect: Dialect, size: u32, timeout: Duration) -> Self {
        let milliseconds = timeout.as_millis().min(i32::MAX as u128);
        let setup = match dialect {
            Dialect::Sqlite => format!(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
                 PRAGMA cache_size = -16384; PRAGMA busy_timeout = {milliseconds}"
            ),
            // A hub that is cut off must not keep its locks from the others.
            Dialect::Postgres => format!(
                "SET statement_timeout = {milliseconds};
                 SET idle_in_transaction_session_timeout = {milliseconds}"
            ),
        };
        let connections = AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(timeout)
            .test_before_acquire(dialect == Dialect::Postgres)
            .after_connect(move |db, _| {
                let setup = AssertSqlSafe(setup.clone());
                Box::pin(async move { db.execute(setup).await.map(drop) })
            })
            .connect_lazy_with(options);
        Self { connections, dialect, timeout }
    }
}

fn locate(database: &str) -> std::result::Result<(Dialect, String), OpenError> {
    let path = match database.split_once("://") {
        Some(("postgres" | "postgresql", _)) if cfg!(feature = "postgres") => {
            return Ok((Dialect::Postgres, database.into()));
        }
        Some(("sqlite", path)) => path.split('?').next().unwrap_or(path),
        Some((scheme, _)) => return Err(OpenError::Scheme { scheme: scheme.into() }),
        None => database,
    };
    // SQLite gives some names a meaning, such as ":memory:". An absolute path is always a file.
    let path = std::path::absolute(path).map_err(failed)?;
    let path = utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC).to_string();
    Ok((Dialect::Sqlite, format!("sqlite:{path}?mode=rwc")))
}

fn migrator(dialect: Dialect) -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sqlite, postgres))| {
        let sql = if dialect == Dialect::Sqlite { sqlite } else { postgres };
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    // A game that shares the database may have sqlx migrations of its own.
    migrator.dangerous_set_table_name("map_hub_migrations");
    migrator
}

fn failed(error: impl std::error::Error + Send + Sync + 'static) -> OpenError {
    OpenError::Database(error.into())
}
