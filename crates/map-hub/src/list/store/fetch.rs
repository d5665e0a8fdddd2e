//! Fetches maps by id. The trip to the database costs far more than a lookup, so requests that
//! arrive together share one query. Nothing is cached: a deletion holds at once on every hub.

use std::sync::Arc;

use map_model::MapId;
use sqlx::query;
use tokio::sync::{Mutex, mpsc, oneshot};

use super::{Dialect, Entry, Pool, Result, Store};

pub(super) const WORKERS: u32 = 2;
const MOST_IN_A_QUERY: usize = 48;

pub(super) type Wanted = (String, oneshot::Sender<Option<Entry>>);

/// The cause is logged once for all who shared the query.
pub(in crate::list) struct Away;

impl Store {
    pub(in crate::list) async fn fetch(
        &self,
        id: MapId,
    ) -> std::result::Result<Option<Entry>, Away> {
        let (sender, answer) = oneshot::channel();
        let asked = async {
            self.wanted.send((id.to_string(), sender)).await.ok()?;
            answer.await.ok()
        };
        tokio::time::timeout(self.fetches.timeout, asked).await.ok().flatten().ok_or(Away)
    }
}

/// The workers end when the sender is dropped.
pub(super) fn start(pool: &Pool) -> mpsc::Sender<Wanted> {
    let (sender, queue) = mpsc::channel(1024);
    let queue = Arc::new(Mutex::new(queue));
    for _ in 0..WORKERS {
        tokio::spawn(work(pool.clone(), queue.clone()));
    }
    sender
}

async fn work(pool: Pool, queue: Arc<Mutex<mpsc::Receiver<Wanted>>>) {
    loop {
        let mut batch = Vec::new();
        if queue.lock().await.recv_many(&mut batch, MOST_IN_A_QUERY).await == 0 {
            return;
        }
        match select(&pool, &batch).await {
            Ok(entries) => hand_out(entries, batch),
            Err(error) => tracing::warn!(%error, "the database failed"),
        }
    }
}

async fn select(pool: &Pool, batch: &[Wanted]) -> Result<Vec<Entry>> {
    let sql = match pool.dialect {
        Dialect::Sqlite => {
            "SELECT seq, id, title, author, plays, players, preview, code
             FROM maps JOIN contents ON map = seq WHERE id IN (SELECT value FROM json_each($1))"
        }
        Dialect::Postgres => {
            "SELECT seq, id, title, author, plays, players, preview, code
             FROM maps JOIN contents ON map = seq
             WHERE id = ANY (ARRAY (SELECT json_array_elements_text($1::json)))"
        }
    };
    let ids: Vec<_> = batch.iter().map(|(id, _)| id).collect();
    let select = query(sql).bind(serde_json::to_string(&ids).expect("ids are text"));
    pool.read(|db| Box::pin(select.fetch_all(db))).await?.iter().map(Entry::read).collect()
}

fn hand_out(entries: Vec<Entry>, mut batch: Vec<Wanted>) {
    for entry in entries {
        let askers: Vec<_> = batch.extract_if(.., |(id, _)| *id == entry.id).collect();
        let copies = std::iter::repeat_n(entry, askers.len());
        for ((_, asker), entry) in askers.into_iter().zip(copies) {
            _ = asker.send(Some(entry));
        }
    }
    for (_, asker) in batch {
        _ = asker.send(None);
    }
}
