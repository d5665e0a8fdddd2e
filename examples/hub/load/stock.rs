//! Fills a database. Uploading every map would take many minutes, so a few are uploaded, and their
//! rows are copied under other ids.

use std::net::SocketAddr;

use anyhow::{Result, ensure};
use map_gen::{Knobs, Recipe};
use sqlx::{AnyConnection, Connection, Executor, query, query_scalar};

use super::client::Client;

const ORIGINALS: u32 = 50;
const COPIES_AT_ONCE: u32 = 5000;

/// Returns the ids of all maps.
pub(super) async fn fill(hub: SocketAddr, database: &str, maps: u32) -> Result<Vec<String>> {
    sqlx::any::install_default_drivers();
    let mut db = AnyConnection::connect(database).await?;
    let used: i64 = query_scalar("SELECT count(*) FROM maps").fetch_one(&mut db).await?;
    ensure!(used == 0, "the database already holds maps; give an empty one");

    let progress = madang_examples::progress("Storing maps", maps.into());
    let mut client = Client::connect(hub).await?;
    for seed in 0..ORIGINALS {
        let (status, _) =
            client.upload(seed, &Recipe::new(seed.into(), Knobs::default())?.code()).await?;
        ensure!(status == 201, "an upload was answered with {status}");
    }
    for first in (ORIGINALS..maps).step_by(COPIES_AT_ONCE as usize) {
        copy(&mut db, first.into(), maps.min(first + COPIES_AT_ONCE).into()).await?;
        progress.set_position(first.into());
    }
    db.execute("ANALYZE").await?;
    Ok(query_scalar("SELECT id FROM maps").fetch_all(&mut db).await?)
}

/// The ids are scattered over the index as real ones are. Most maps have no plays, which is the
/// hard case for paging by plays.
async fn copy(db: &mut AnyConnection, first: i64, end: i64) -> Result<()> {
    query(
        "INSERT INTO maps (id, title, author, search, players, token, plays)
         WITH RECURSIVE copies (n) AS (SELECT $1 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < $2)
         SELECT CAST(1000000000000000 + n * n * 6364139 % 8999999999 * 1000000 + n AS TEXT),
                title, author, search, players, token, CASE WHEN n % 10 = 0 THEN n % 997 ELSE 0 END
         FROM copies, maps WHERE seq = 1",
    )
    .bind(first)
    .bind(end)
    .execute(&mut *db)
    .await?;
    query(
        "INSERT INTO contents (map, preview, code)
         SELECT seq, preview, code FROM maps JOIN contents ON map = seq % $2 + 1 WHERE seq > $1",
    )
    .bind(first)
    .bind(i64::from(ORIGINALS))
    .execute(db)
    .await?;
    Ok(())
}
