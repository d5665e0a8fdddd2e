use std::io::{Write, stdout};

use anyhow::{Context, Result, ensure};
use madang_examples::{Verdict, printable};
use map_model::MapId;
use serde::Deserialize;

use crate::hub::{Hub, parse_id};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    hub: Hub,
    /// The admin's token, or to delete your own map its delete token
    #[arg(
        long,
        global = true,
        env = "HUB_ADMIN_TOKEN",
        hide_env_values = true,
        allow_hyphen_values = true
    )]
    token: Option<String>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the maps that are reported or hidden
    Reports,
    /// Hide a map from the list. Its links still open
    Hide(Target),
    /// List a map again, and dismiss its reports
    Restore(Target),
    /// Delete a map
    Delete {
        #[command(flatten)]
        target: Target,
        /// Also refuse it in future
        #[arg(long)]
        ban: bool,
    },
}

#[derive(clap::Args)]
struct Target {
    /// The map's id, or a link with ?mapid=
    #[arg(value_parser = parse_id, allow_hyphen_values = true)]
    id: MapId,
}

#[derive(Deserialize)]
struct Page {
    maps: Vec<Reported>,
    next: Option<String>,
}

#[derive(Deserialize)]
struct Reported {
    id: String,
    title: String,
    author: String,
    reports: u64,
    hidden: bool,
}

pub(crate) fn run(args: &Args) -> Result<Verdict> {
    let token = args.token.as_ref().context("set HUB_ADMIN_TOKEN, or give --token")?;
    let headers = [("Authorization", &*format!("Bearer {}", token.trim()))];
    let (method, id, suffix, done) = match &args.action {
        Action::Reports => return reports(&args.hub, &headers),
        Action::Hide(target) => ("POST", target.id, "/hide", "hidden"),
        Action::Restore(target) => ("POST", target.id, "/restore", "restored"),
        Action::Delete { target, ban: false } => ("DELETE", target.id, "", "deleted"),
        Action::Delete { target, ban: true } => ("DELETE", target.id, "?ban=true", "banned"),
    };
    match args.hub.call(method, &format!("/api/maps/{id}{suffix}"), &headers, "")? {
        Ok(()) => writeln!(stdout(), "{id} is {done}.")?,
        Err(refusal) => return Ok(refusal.tell()),
    }
    Ok(Verdict::Yes)
}

fn reports(hub: &Hub, headers: &[(&str, &str)]) -> Result<Verdict> {
    let mut after = String::new();
    loop {
        let page: Page =
            match hub.call("GET", &format!("/api/admin/reports?after={after}"), headers, "")? {
                Ok(page) => page,
                Err(refusal) => return Ok(refusal.tell()),
            };
        if page.maps.is_empty() && after.is_empty() {
            eprintln!("No map is reported or hidden.");
        }
        for Reported { id, title, author, reports, hidden } in page.maps {
            let state = if hidden { "hidden" } else { "listed" };
            let line = format!("{id}  {state}  reports: {reports}  {title:?} by {author:?}");
            writeln!(stdout(), "{}", printable(&line))?;
        }
        let Some(next) = page.next else { return Ok(Verdict::Yes) };
        ensure!(next != after, "the hub gives the same page again");
        after = next;
    }
}
