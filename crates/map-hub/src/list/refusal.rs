use std::fmt::Display;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use map_model::Cell;
use serde::Serialize;

/// An error as the client gets it.
#[derive(Debug, Serialize)]
pub(super) struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_after: Option<i64>,
}

/// One reason why an upload is blocked.
#[derive(Debug, Serialize)]
pub(super) struct Problem {
    field: &'static str,
    kind: String,
    message: String,
    pub(super) cells: Vec<Cell>,
}

impl Problem {
    pub(super) fn new(field: &'static str, kind: impl Display, message: impl Display) -> Self {
        Self { field, kind: kind.to_string(), message: message.to_string(), cells: Vec::new() }
    }
}

impl Refusal {
    pub(super) fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        Self { status, code, message: message.to_string(), problems: Vec::new(), retry_after: None }
    }

    pub(super) fn unreadable(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "unreadable", message)
    }

    pub(super) fn unauthorized(message: &str) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized", message)
    }

    pub(super) fn not_found(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", format_args!("There is no such {what}."))
    }

    pub(super) fn too_large(what: &str, limit: usize) -> Self {
        let message = format!("The {what} is over the limit of {limit} bytes.");
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
    }

    pub(super) fn blocked(code: &'static str, problems: Vec<Problem>) -> Self {
        let message: Vec<_> = problems.iter().map(|problem| &*problem.message).collect();
        let refusal = Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, message.join(" "));
        Self { problems, ..refusal }
    }

    pub(super) fn too_many(code: &'static str, what: &str, seconds: i64) -> Self {
        let message = format!("Too many {what}. Try again in {} min.", (seconds + 59) / 60);
        Self {
            retry_after: Some(seconds),
            ..Self::new(StatusCode::TOO_MANY_REQUESTS, code, message)
        }
    }

    pub(super) fn unavailable(code: &'static str, message: &str) -> Self {
        Self { retry_after: Some(1), ..Self::new(StatusCode::SERVICE_UNAVAILABLE, code, message) }
    }

    pub(super) fn database_away() -> Self {
        Self::unavailable("unavailable", "The database is not answering. Try again soon.")
    }

    /// The cause goes to the log, and not to the client.
    pub(super) fn internal(error: &dyn Display) -> Self {
        tracing::error!(%error, "a request failed");
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "internal",
            "The hub failed. Its log says why.",
        )
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        tracing::warn!(%error, "the database failed");
        Self::database_away()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        tracing::debug!(code = self.code, "a request is refused");
        let body = serde_json::to_string(&self).expect("a refusal is plain data");
        let mut response = super::routes::json(self.status, body);
        let headers = response.headers_mut();
        headers.extend(self.retry_after.map(|seconds| (header::RETRY_AFTER, seconds.into())));
        if self.status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
