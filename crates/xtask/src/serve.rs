//! The pages and the hub on one port.

use std::{net::SocketAddr, path::Path};

use anyhow::{Context, Result, ensure};
use axum::{
    Router,
    http::{HeaderValue, header},
    routing::get,
};
use tokio::net::TcpListener;
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

use crate::folders;

/// Nothing comes from another host, and no text can become a script.
const CONTENT_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; media-src 'self' blob:";

/// Fails before the long build rather than after it.
pub(crate) fn check_free(address: SocketAddr) -> Result<()> {
    std::net::TcpListener::bind(address)
        .map(drop)
        .with_context(|| format!("cannot listen on {address} (choose another with --listen)"))
}

#[tokio::main]
pub(crate) async fn serve(address: SocketAddr, _database: &Path) -> Result<()> {
    let built = folders::package().join("madang_bg.wasm").is_file();
    ensure!(built, "the bindings are not built: run this without --no-build");

    let listener = TcpListener::bind(address).await?;
    println!("The playground is at http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, pages().route("/healthz", get("ok"))).await?)
}

fn pages() -> Router {
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    Router::new()
        .fallback_service(ServeDir::new(folders::pages()))
        .layer(always(header::CONTENT_SECURITY_POLICY, CONTENT_POLICY))
        // An edited page or a new wasm shows on the next reload.
        .layer(always(header::CACHE_CONTROL, "no-cache"))
}
