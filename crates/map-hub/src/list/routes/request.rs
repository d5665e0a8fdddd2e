//! Reads the parts of a request, and refuses in JSON.

use std::sync::Arc;

use axum::body::{Body, BodyDataStream};
use axum::extract::{FromRequestParts, Path, Query};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use blake3::Hash;
use futures_util::StreamExt;
use map_model::MapId;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};

use super::{Answer, Refusal, Shared};
use crate::list::secret;
use crate::list::settings::milliseconds;

/// Room in a body for the title, the author and JSON's own marks.
const BYTES_BESIDE_THE_CODE: usize = 32 << 10;
const MOST_BYTES_DISCARDED: usize = 64 << 20;

pub(super) struct Id(pub(super) MapId);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Answer<Self> {
        let text = Path::<String>::from_request_parts(request, state).await.ok();
        text.and_then(|id| id.parse().ok()).map(Self).ok_or_else(|| Refusal::not_found("map"))
    }
}

/// Proof that a request has the admin's token.
pub(super) struct Admin;

impl FromRequestParts<Arc<Shared>> for Admin {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, list: &Arc<Shared>) -> Answer<Self> {
        match list.admin {
            None => Err(Refusal::not_found("route")),
            Some(_) if is_admin(list, &request.headers) => Ok(Self),
            Some(_) => Err(Refusal::unauthorized("This needs the admin's token.")),
        }
    }
}

pub(super) fn bearer(headers: &HeaderMap) -> Option<Hash> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| secret::digest(token.trim()))
}

pub(super) fn is_admin(list: &Shared, headers: &HeaderMap) -> bool {
    list.admin.is_some_and(|admin| bearer(headers) == Some(admin))
}

pub(super) fn check_origin(list: &Shared, headers: &HeaderMap) -> Answer<()> {
    if list.origins.allow(headers) || is_admin(list, headers) {
        return Ok(());
    }
    let message = "A write needs an Origin header that is on this hub's list of origins.";
    Err(Refusal::new(StatusCode::FORBIDDEN, "wrong_origin", message))
}

pub(super) fn query<T: DeserializeOwned>(uri: &Uri) -> Answer<T> {
    Query::try_from_uri(uri)
        .map(|Query(query)| query)
        .map_err(|why| Refusal::unreadable(why.body_text()))
}

pub(super) async fn body(list: &Shared, body: Body) -> Answer<Vec<u8>> {
    let limit = list.settings.code_bytes as usize + BYTES_BESIDE_THE_CODE;
    let deadline = Instant::now() + milliseconds(list.settings.body_timeout_ms);
    let too_slow =
        |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "too_slow", "The body took too long.");
    let mut chunks = body.into_data_stream();
    let announced = futures_util::Stream::size_hint(&chunks).0;
    let mut bytes = Vec::new();
    while announced.max(bytes.len()) <= limit {
        match timeout_at(deadline, chunks.next()).await.map_err(too_slow)? {
            Some(chunk) => bytes.extend_from_slice(
                &chunk.map_err(|_| Refusal::unreadable("The body is cut short."))?,
            ),
            None => return Ok(bytes),
        }
    }
    tokio::spawn(timeout_at(deadline, discard(chunks)));
    Err(Refusal::too_large("body", limit))
}

/// Many clients read no answer until they have sent everything, and would see only a reset.
async fn discard(mut chunks: BodyDataStream) {
    let mut count = 0;
    while count < MOST_BYTES_DISCARDED
        && let Some(Ok(chunk)) = chunks.next().await
    {
        count += chunk.len();
    }
}
