//! The routes. `openapi.json` describes them, and a test holds the two together.

mod browse;
mod count;
mod moderate;
mod request;
mod upload;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use axum::routing::{any, get, post};

use super::Shared;
use super::refusal::Refusal;

type Answer<T = Response> = Result<T, Refusal>;
type ListState = State<Arc<Shared>>;

pub(super) fn router(list: Arc<Shared>) -> Router {
    let router = Router::new()
        .route("/api/maps", get(browse::page).post(upload::upload))
        .route("/api/maps/{id}", get(browse::map).delete(moderate::delete))
        .route("/api/maps/{id}/plays", post(count::play))
        .route("/api/maps/{id}/reports", post(count::report))
        .route("/api/maps/{id}/hide", post(moderate::hide))
        .route("/api/maps/{id}/restore", post(moderate::restore))
        .route("/api/admin/reports", get(moderate::reports))
        .route("/healthz", get(health))
        .method_not_allowed_fallback(wrong_method)
        .route("/api/{*unknown}", any(async || Refusal::not_found("route")));
    match list.origins.cors() {
        Some(cors) => router.route_layer(cors).with_state(list),
        None => router.with_state(list),
    }
}

async fn health(State(list): ListState) -> Answer {
    list.store.ping().await?;
    Ok(json(StatusCode::OK, r#"{"status":"ok"}"#.into()))
}

async fn wrong_method() -> Refusal {
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", "This route has no such method.")
}

pub(super) fn json(status: StatusCode, body: String) -> Response {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    response.headers_mut().extend([
        (header::CONTENT_TYPE, HeaderValue::from_static("application/json")),
        // Titles may hold markup, so no browser may guess that this is a page.
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
    ]);
    response
}

fn done_if(map_exists: bool) -> Answer<StatusCode> {
    if map_exists { Ok(StatusCode::NO_CONTENT) } else { Err(Refusal::not_found("map")) }
}
