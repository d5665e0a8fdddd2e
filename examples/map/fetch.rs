use std::io::{Write, stdout};

use anyhow::{Context, Result};
use madang_examples::{Verdict, printable};
use map_model::{Limits, MapId};
use serde::Deserialize;

use crate::hub::{Hub, parse_id};
use crate::source::from_code;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The map's id, or a link with ?mapid=
    #[arg(value_parser = parse_id, allow_hyphen_values = true)]
    id: MapId,
    #[command(flatten)]
    hub: Hub,
}

#[derive(Deserialize)]
struct Fetched {
    #[serde(default)]
    title: String,
    code: String,
}

pub(crate) fn run(&Args { id, ref hub }: &Args) -> Result<Verdict> {
    let fetched: Fetched = match hub.call("GET", &format!("/api/maps/{id}"), &[], "")? {
        Ok(fetched) => fetched,
        Err(refusal) => return Ok(refusal.tell()),
    };
    let map = from_code(&fetched.code, &Limits::default())
        .context("the hub sent a code that cannot be read")?
        .context("the hub sent no map code")?;
    if map.id() != id {
        eprintln!("refused: id mismatch. Asked for {id}, the hub sent another map, {}", map.id());
        return Ok(Verdict::No);
    }
    eprintln!("title: {}", printable(&fetched.title));
    // Not the hub's text, which could have anything around the code.
    writeln!(stdout(), "{}", mapcode::encode(&map))?;
    Ok(Verdict::Yes)
}
