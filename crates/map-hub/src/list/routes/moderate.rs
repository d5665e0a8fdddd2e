use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri};
use serde::Deserialize;
use serde_json::json;

use super::browse::{next_page, read_cursor};
use super::request::{self, Admin, Id};
use super::{Answer, ListState, Refusal, done_if, json};

#[derive(Deserialize)]
struct DeleteQuery {
    #[serde(default)]
    ban: bool,
}

#[derive(Deserialize)]
struct ReportsQuery {
    #[serde(default)]
    after: String,
}

pub(super) async fn delete(
    State(list): ListState,
    Id(id): Id,
    uri: Uri,
    headers: HeaderMap,
) -> Answer<StatusCode> {
    let DeleteQuery { ban } = request::query(&uri)?;
    if !request::is_admin(&list, &headers) {
        if ban {
            return Err(Refusal::unauthorized("A ban needs the admin's token."));
        }
        let refusal =
            || Refusal::unauthorized("This needs the map's delete token, or the admin's.");
        let given = request::bearer(&headers).ok_or_else(refusal)?;
        if given != list.store.token(id).await?.ok_or_else(|| Refusal::not_found("map"))? {
            return Err(refusal());
        }
    }
    let status = done_if(list.store.delete(id, ban).await? || ban)?;
    tracing::info!(%id, ban, "a map is deleted");
    Ok(status)
}

pub(super) async fn hide(State(list): ListState, _: Admin, Id(id): Id) -> Answer<StatusCode> {
    done_if(list.store.hide(id).await?).inspect(|_| tracing::info!(%id, "the admin hid a map"))
}

pub(super) async fn restore(State(list): ListState, _: Admin, Id(id): Id) -> Answer<StatusCode> {
    done_if(list.store.restore(id).await?)
        .inspect(|_| tracing::info!(%id, "the admin restored a map"))
}

pub(super) async fn reports(State(list): ListState, _: Admin, uri: Uri) -> Answer {
    let ReportsQuery { after } = request::query(&uri)?;
    let size = list.settings.page_size;
    let mut maps = list.store.reported(read_cursor('r', &after)?, size + 1).await?;
    let next = next_page(&mut maps, size).map(|last| format!("r{}", last.place));
    Ok(json(StatusCode::OK, json!({ "maps": maps, "next": next }).to_string()))
}
