use std::fmt::Write;

use axum::extract::State;
use axum::http::{StatusCode, Uri};
use serde::Deserialize;
use serde_json::Value;

use super::request::{self, Id};
use super::{Answer, ListState, Refusal, json};
use crate::list::store::{Entry, Order};

const MOST_SEARCH_BYTES: usize = 4096;

#[derive(Default, Deserialize)]
#[serde(default)]
struct PageQuery {
    sort: String,
    q: String,
    after: String,
}

pub(super) async fn map(State(list): ListState, Id(id): Id) -> Answer {
    let entry = list.store.fetch(id).await.map_err(|_| Refusal::database_away())?;
    let mut body = String::new();
    write_entry(&mut body, &entry.ok_or_else(|| Refusal::not_found("map"))?);
    Ok(json(StatusCode::OK, body))
}

pub(super) async fn page(State(list): ListState, uri: Uri) -> Answer {
    let PageQuery { sort, q, after } = request::query(&uri)?;
    let (order, mark) = match &*sort {
        "" | "new" => (Order::New, 'n'),
        "plays" => (Order::Plays, 'p'),
        _ => return Err(Refusal::unreadable("sort must be new or plays.")),
    };
    if q.len() > MOST_SEARCH_BYTES || q.trim().contains(char::is_control) {
        return Err(Refusal::unreadable("q is too long, or has a control character."));
    }
    let size = list.settings.page_size;
    let mut entries =
        list.store.page(order, q.trim(), read_cursor(mark, &after)?, size + 1).await?;
    let next = next_page(&mut entries, size).map(|last| format!("{mark}{}", last.place));

    let mut body = String::from(r#"{"maps":["#);
    for (index, entry) in entries.iter().enumerate() {
        body.push_str(if index == 0 { "" } else { "," });
        write_entry(&mut body, entry);
    }
    _ = write!(body, r#"],"next":{}}}"#, Value::from(next));
    Ok(json(StatusCode::OK, body))
}

/// A cursor is a place in the order, not an offset, so it stays right while maps come and go.
pub(super) fn read_cursor(mark: char, after: &str) -> Answer<i64> {
    if after.is_empty() {
        return Ok(i64::MAX);
    }
    let place = after.strip_prefix(mark).and_then(|place| place.parse().ok());
    place.ok_or_else(|| Refusal::unreadable("after must be the next of a page with the same sort."))
}

/// Cuts `rows` to a page, and returns its last row if there are more.
pub(super) fn next_page<T>(rows: &mut Vec<T>, size: u32) -> Option<&T> {
    let has_more = rows.len() > size as usize;
    rows.truncate(size as usize);
    rows.last().filter(|_| has_more)
}

/// The preview is stored as JSON and a code is letters and digits, so neither is scanned again.
fn write_entry(body: &mut String, entry: &Entry) {
    let Entry { id, title, author, plays, players, preview, code, .. } = entry;
    let [title, author] = [title, author].map(|text| Value::from(&**text));
    body.reserve(preview.len() + code.len() + 512);
    _ = write!(body, r#"{{"id":"{id}","title":{title},"author":{author},"plays":{plays},"#);
    _ = write!(body, r#""players":{players},"preview":{preview}"#);
    if !code.is_empty() {
        _ = write!(body, r#","code":"{code}""#);
    }
    body.push('}');
}
