//! The pages and the hub on one port.

use std::{net::SocketAddr, path::Path};

use anyhow::{Context, Result, ensure};
use axum::{
    Router,
    http::{HeaderValue, header},
};
use madang_tasks::folders;
use map_hub::{Server, list, list::List, relay::Rooms};
use tokio::net::TcpListener;
use tower_http::{
    services::{ServeDir, ServeFile},
    set_header::SetResponseHeaderLayer,
};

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
pub(crate) async fn serve(address: SocketAddr, database: &Path) -> Result<()> {
    let built = folders::package().join("maps.wasm").is_file();
    ensure!(built, "the bindings are not built: run this without --no-build");

    if let Some(folder) = database.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut list = List::builder(list::Settings::default());
    if let Ok(token) = std::env::var("HUB_ADMIN_TOKEN") {
        list = list.admin_token(&token);
    }
    let list = list.open(database.to_str().context("the database's path is not UTF-8")?).await?;
    let rooms = Rooms::default();
    let app = list.router().merge(rooms.router()).fallback_service(pages());

    let listener = TcpListener::bind(address).await?;
    println!("The playground is at http://{}/", listener.local_addr()?);
    let stop = async {
        // Where the signal cannot be caught, it ends the process by itself.
        if tokio::signal::ctrl_c().await.is_err() {
            std::future::pending::<()>().await;
        }
        rooms.close();
    };
    Server::default().run(listener, app, stop).await;
    list.close().await;
    Ok(())
}

fn pages() -> Router {
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    let unknown = ServeFile::new(folders::pages().join("404.html"));
    Router::new()
        .fallback_service(ServeDir::new(folders::pages()).not_found_service(unknown))
        .layer(always(header::CONTENT_SECURITY_POLICY, CONTENT_POLICY))
        // An edited page or a new wasm shows on the next reload.
        .layer(always(header::CACHE_CONTROL, "no-cache"))
}
