use std::io::{self, Write};
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use axum::routing::get;
use madang_examples::{Verdict, read_text};
use map_hub::list::{self, List};
use map_hub::{Server, relay};
use map_validate::Validator;
use profanity_filter::Filter;
use serde::Deserialize;
use tokio::net::{TcpListener, TcpSocket, lookup_host};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The address to listen on. Port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// A SQLite file, created if it is missing, or a postgres:// URL
    #[arg(long, value_name = "PATH_OR_URL", default_value = "hub.db")]
    #[arg(env = "HUB_DATABASE", hide_env_values = true)]
    database: String,
    /// A site whose pages may write; repeat for more [default: the hub's own address]
    #[arg(long, value_name = "URL")]
    origin: Vec<String>,
    /// A proxy whose X-Forwarded-For is believed; repeat for more
    #[arg(long, value_name = "ADDRESS")]
    trust_proxy: Vec<IpAddr>,
    /// A TOML file with any of [list], [rooms], [server], [rules] and [filter]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// What to log on stderr, such as "warn" or "info,map_hub=debug"
    #[arg(
        long,
        value_name = "LEVELS",
        env = "RUST_LOG",
        default_value = "warn,hub=info,map_hub=info"
    )]
    log: Targets,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    list: list::Settings,
    rooms: relay::Settings,
    server: Server,
    rules: map_validate::Rules,
    filter: profanity_filter::Settings,
}

#[tokio::main]
pub(crate) async fn run(args: Args) -> Result<Verdict> {
    let log = tracing_subscriber::fmt::layer().with_writer(io::stderr);
    tracing_subscriber::registry().with(log).with(args.log).init();

    let mut settings = args.settings.as_deref().map(read_settings).transpose()?.unwrap_or_default();
    settings.list.origins.extend(args.origin);
    settings.list.trusted_proxies.extend(args.trust_proxy);
    let rooms = relay::Rooms::new(settings.rooms).context("[rooms]")?;
    let list = List::builder(settings.list)
        .validator(Validator::new(settings.rules).context("[rules]")?)
        .filter(Filter::new(settings.filter).context("[filter]")?)
        .admin_token(&admin_token())
        .open(&args.database)
        .await?;
    let app = list.router().merge(rooms.router()).route("/livez", get(async || ()));

    let stop = stop_signal()?;
    let listener =
        listen(&args.listen).await.with_context(|| format!("cannot listen on {}", args.listen))?;
    writeln!(io::stdout(), "Listening on http://{}", listener.local_addr()?)?;
    let stop = async {
        stop.await;
        tracing::info!("shutting down");
        rooms.close();
    };
    settings.server.run(listener, app, stop).await;
    list.close().await;
    Ok(Verdict::Yes)
}

fn read_settings(path: &Path) -> Result<Settings> {
    toml::from_str(&read_text(path, 1 << 20)?).with_context(|| path.display().to_string())
}

fn admin_token() -> String {
    let token = std::env::var_os("HUB_ADMIN_TOKEN").unwrap_or_default();
    match token.len() {
        0 => tracing::info!("HUB_ADMIN_TOKEN is not set, so the admin routes are off"),
        1..20 => tracing::warn!("HUB_ADMIN_TOKEN is short enough to guess"),
        _ => {}
    }
    token.to_string_lossy().into()
}

/// With a longer backlog than `TcpListener::bind`, for a crowd that connects at once.
async fn listen(address: &str) -> Result<TcpListener> {
    let address = lookup_host(address).await?.next().context("the name has no address")?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket.listen(4096)?)
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
