//! Slow clients, and stopping.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::routing::get;
use map_hub::Server;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::time::timeout;

use crate::common::{Hub, Request, serve};

#[tokio::test]
async fn a_client_who_stalls_loses_the_only_connection_to_the_next() {
    let endless = || futures_util::stream::repeat(Ok::<_, String>(vec![0; 1 << 16]));
    let app = Router::new()
        .route("/", get(async || ()))
        .route("/endless", get(async move || Body::from_stream(endless())));
    let mut server = Server::default();
    (server.connections, server.client_timeout_ms) = (1, 300);
    let address = serve(server, app).await;
    for sent in ["", "GET / HT", "GET / HTTP/1.1\r\n\r\n", "GET /endless HTTP/1.1\r\n\r\n"] {
        let mut stalled = TcpStream::connect(address).await.unwrap();
        stalled.write_all(sent.as_bytes()).await.unwrap();
        Request::new(address, "GET", "/").await.expect(200);
        let closed = timeout(Duration::from_secs(10), stalled.read_to_end(&mut Vec::new())).await;
        assert!(closed.is_ok(), "{sent:?}");
    }
}

#[tokio::test]
async fn a_body_that_never_comes_times_out() {
    let hub = Hub::with(|set| set.body_timeout_ms = 100, |builder| builder).await;
    let stalled = hub.post("/api/maps").body("{").header("Content-Length", "100");
    assert_eq!(stalled.await.expect(408)["code"], "too_slow");
}

#[tokio::test]
async fn stopping_lets_a_request_under_way_finish() {
    let has_begun = Arc::new(Notify::new());
    let begin = has_begun.clone();
    let slow = async move || {
        begin.notify_one();
        tokio::time::sleep(Duration::from_millis(200)).await;
        "7"
    };
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    client.write_all(b"GET / HTTP/1.1\r\n\r\n").await.unwrap();
    Server::default()
        .run(listener, Router::new().route("/", get(slow)), has_begun.notified())
        .await;

    // Blocking the runtime's only thread, so that nothing more can be served.
    let (mut client, mut answer) = (client.into_std().unwrap(), String::new());
    client.set_nonblocking(false).unwrap();
    client.set_read_timeout(Some(Duration::from_secs(5))).unwrap();
    std::io::Read::read_to_string(&mut client, &mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 200") && answer.ends_with('7'), "{answer}");
}
