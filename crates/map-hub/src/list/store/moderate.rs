//! Hiding, restoring and deleting. Each returns whether the map exists.

use blake3::Hash;
use futures_util::future::BoxFuture;
use map_model::MapId;
use serde::Serialize;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{Result, Store, hash};

#[derive(Serialize)]
pub(in crate::list) struct Reported {
    #[serde(skip)]
    pub(in crate::list) place: i64,
    id: String,
    title: String,
    author: String,
    reports: i64,
    hidden: bool,
}

impl Store {
    pub(in crate::list) async fn hide(&self, id: MapId) -> Result<bool> {
        self.update(id, "UPDATE maps SET hidden = 1 WHERE seq = $1").await
    }

    /// The reporters' hashes stay, so that the same people do not count again.
    pub(in crate::list) async fn restore(&self, id: MapId) -> Result<bool> {
        self.update(id, "UPDATE maps SET hidden = 0, reports = 0 WHERE seq = $1").await
    }

    pub(in crate::list) async fn delete(&self, id: MapId, ban: bool) -> Result<bool> {
        let (id, subject) = (id.to_string(), id.to_string());
        let subjects = [subject.as_bytes()];
        let deleted = self.writes.write(&subjects, move |db| {
            Box::pin(async move {
                if ban {
                    let sql = "INSERT INTO bans (id) VALUES ($1) ON CONFLICT DO NOTHING";
                    query(sql).bind(&id).execute(&mut *db).await?;
                }
                query("DELETE FROM maps WHERE id = $1").bind(id).execute(db).await
            })
        });
        Ok(deleted.await?.rows_affected() > 0)
    }

    /// The digest of a map's delete token.
    pub(in crate::list) async fn token(&self, id: MapId) -> Result<Option<Hash>> {
        let select = query_scalar("SELECT token FROM maps WHERE id = $1").bind(id.to_string());
        let token = self.reads.read(|db| Box::pin(select.fetch_optional(db))).await?;
        Ok(token.map(hash).transpose()?.map(Hash::from))
    }

    pub(in crate::list) async fn reported(&self, before: i64, most: u32) -> Result<Vec<Reported>> {
        let select = query_as(
            "SELECT seq, id, title, author, reports, hidden FROM maps
             WHERE reports + hidden > 0 AND seq < $1 ORDER BY seq DESC LIMIT $2",
        );
        let select = select.bind(before).bind(i64::from(most));
        let rows = self.reads.read(|db| Box::pin(select.fetch_all(db))).await?;
        let reported = |(place, id, title, author, reports, hidden): (_, _, _, _, _, i64)| {
            Reported { place, id, title, author, reports, hidden: hidden != 0 }
        };
        Ok(rows.into_iter().map(reported).collect())
    }

    async fn update(&self, id: MapId, sql: &'static str) -> Result<bool> {
        self.change(id, move |db, map| {
            Box::pin(async move { query(sql).bind(map).execute(db).await.map(drop) })
        })
        .await
    }

    /// Runs `change` on a map's `seq`, in a transaction that has the map to itself.
    pub(super) async fn change<F>(&self, id: MapId, change: F) -> Result<bool>
    where
        F: FnOnce(&mut AnyConnection, i64) -> BoxFuture<'_, Result<()>> + Send + 'static,
    {
        let id = id.to_string();
        let select = query_scalar("SELECT seq FROM maps WHERE id = $1").bind(id.clone());
        let subjects = [id.as_bytes()];
        let changed = self.writes.write(&subjects, |db| {
            Box::pin(async move {
                let Some(map) = select.fetch_optional(&mut *db).await? else { return Ok(false) };
                change(db, map).await.map(|()| true)
            })
        });
        changed.await
    }
}
