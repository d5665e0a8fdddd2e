use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use madang_examples::{Verdict, printable};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::hub::Hub;
use crate::source::Source;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    /// 1 to 40 characters
    #[arg(long)]
    title: String,
    /// Up to 20 characters
    #[arg(long, default_value = "", hide_default_value = true)]
    author: String,
    #[command(flatten)]
    hub: Hub,
    /// One of the origins that the hub allows [default: the hub's own]
    #[arg(long, value_name = "URL")]
    origin: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize, Deserialize)]
struct Published {
    id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    delete_token: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<Verdict> {
    let map = args.source.load()?;
    let body = json!({ "title": args.title, "author": args.author, "code": mapcode::encode(&map) });
    let origin = args.origin.clone().map_or_else(|| args.hub.origin(), Ok)?;
    let key = format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?);
    let headers = [
        ("Content-Type", "application/json"),
        ("Origin", origin.trim_end_matches('/')),
        ("Idempotency-Key", &key),
    ];
    let published: Published =
        match args.hub.call("POST", "/api/maps", &headers, &body.to_string())? {
            Ok(published) => published,
            Err(refusal) => return Ok(refusal.tell()),
        };
    let id = map.id().to_string();
    ensure!(published.id == id, "the map's id is {id}, but the hub calls it {:?}", published.id);

    let text = match &published.delete_token {
        _ if args.json => serde_json::to_string(&published)?,
        Some(token) => format!("id: {id}\ndelete token: {}", printable(token)),
        None => format!("id: {id}\nIt was listed already, so there is no delete token."),
    };
    writeln!(stdout(), "{text}")?;
    Ok(Verdict::Yes)
}
