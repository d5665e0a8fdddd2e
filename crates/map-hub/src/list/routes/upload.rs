use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde_json::json;

use super::{Answer, ListState, Refusal, json, request};
use crate::list::gate::blocked_map;
use crate::list::origin::IDEMPOTENCY_KEY;
use crate::list::person::Person;
use crate::list::secret;
use crate::list::store::{Attempt, Published};

pub(super) async fn upload(
    State(list): ListState,
    person: Person,
    headers: HeaderMap,
    body: Body,
) -> Answer {
    let body = request::body(&list, body).await;
    // Before anything is counted, or another site could use up its visitors' attempts.
    request::check_origin(&list, &headers)?;
    let _place = (list.waiting_uploads.try_acquire())
        .map_err(|_| Refusal::unavailable("busy", "The hub is busy. Try again soon."))?;

    let uploader = list.salt.uploader(person);
    let attempt = match list.store.attempt(uploader, list.now(), &list.settings).await? {
        Attempt::Counted(attempt) => attempt,
        Attempt::Wait(seconds) => {
            return Err(Refusal::too_many("too_many_attempts", "refused attempts", seconds));
        }
    };
    let body = body?;
    let upload = serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body))
        .map_err(|error| {
            Refusal::unreadable(format!("The body is not an upload in UTF-8 JSON: {error}."))
        })?;
    let map = list.gate.clone().admit(upload).await?;

    let id = map.id;
    let key = match headers.get(IDEMPOTENCY_KEY).filter(|key| !key.is_empty()) {
        Some(key) => key.as_bytes().to_vec(),
        None => secret::random().map_err(|error| Refusal::internal(&error))?.to_vec(),
    };
    let token = list.salt.delete_token(person, id, &key);
    let digest = secret::digest(&token);
    match list.store.publish(map, digest, attempt, &list.settings).await? {
        Published::New => tracing::info!(%id, "a map is published"),
        Published::Before { token } if token == digest => {}
        Published::Before { .. } => {
            return Ok(json(StatusCode::OK, json!({ "id": id.to_string() }).to_string()));
        }
        Published::Banned => return Err(blocked_map("banned", "This map is banned here.")),
        Published::Wait(seconds) => {
            return Err(Refusal::too_many("too_many_uploads", "uploads", seconds));
        }
    }
    let created = json!({ "id": id.to_string(), "delete_token": token });
    Ok(json(StatusCode::CREATED, created.to_string()))
}
