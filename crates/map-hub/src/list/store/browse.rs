use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query};

use super::{Result, Store, folded};

#[derive(Clone, Copy)]
pub(in crate::list) enum Order {
    New,
    Plays,
}

#[derive(Clone)]
pub(in crate::list) struct Entry {
    /// Where it stands in the order that was asked for.
    pub(in crate::list) place: i64,
    pub(in crate::list) id: String,
    pub(in crate::list) title: String,
    pub(in crate::list) author: String,
    pub(in crate::list) plays: i64,
    pub(in crate::list) players: i64,
    pub(in crate::list) preview: String,
    /// Empty on a page of the list.
    pub(in crate::list) code: String,
}

impl Entry {
    pub(super) fn read(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            place: row.try_get(0)?,
            id: row.try_get(1)?,
            title: row.try_get(2)?,
            author: row.try_get(3)?,
            plays: row.try_get(4)?,
            players: row.try_get(5)?,
            preview: row.try_get(6)?,
            code: row.try_get(7)?,
        })
    }
}

impl Store {
    pub(in crate::list) async fn page(
        &self,
        order: Order,
        search: &str,
        before: i64,
        most: u32,
    ) -> Result<Vec<Entry>> {
        // One number, so that the index finds a page at once even where all plays are equal.
        let place = match order {
            Order::New => "seq",
            Order::Plays => "plays * 4294967296 + seq",
        };
        let sql = format!(
            "SELECT {place}, id, title, author, plays, players,
                    (SELECT preview FROM contents WHERE map = seq), ''
             FROM maps WHERE hidden = 0 AND {place} < $1 AND search LIKE $2 ESCAPE '!'
             ORDER BY {place} DESC LIMIT $3"
        );
        let literal = folded(search).replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let select = query(AssertSqlSafe(sql)).bind(before).bind(format!("%{literal}%"));
        let select = select.bind(i64::from(most));
        let pool = if search.is_empty() { &self.reads } else { &self.searches };
        pool.read(|db| Box::pin(select.fetch_all(db))).await?.iter().map(Entry::read).collect()
    }
}
