use std::io::{Write, stdout};

use anyhow::Result;
use madang_examples::Verdict;
use map_validate::Regions;
use serde::Serialize;

use crate::source::Source;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Info {
    id: String,
    width: u16,
    height: u16,
    walkable: usize,
    regions: usize,
    largest_region: usize,
}

pub(crate) fn run(args: &Args) -> Result<Verdict> {
    let map = args.source.load()?;
    let regions = Regions::of(&map);
    let info = Info {
        id: map.id().to_string(),
        width: map.size().width(),
        height: map.size().height(),
        walkable: regions.walkable_cells(),
        regions: regions.count(),
        largest_region: regions.sizes().into_iter().max().unwrap_or(0),
    };
    let mut out = stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&info)?)?;
    } else {
        writeln!(out, "id        {}", info.id)?;
        writeln!(out, "size      {}", map.size())?;
        writeln!(out, "layers    {}", map.layers().len())?;
        writeln!(
            out,
            "walkable  {} cells ({}%)",
            info.walkable,
            info.walkable * 100 / map.size().area()
        )?;
        writeln!(out, "regions   {}, the largest of {} cells", info.regions, info.largest_region)?;
        writeln!(out, "starts    {}", map.starts().len())?;
        writeln!(out, "markers   {}", map.markers().len())?;
    }
    Ok(Verdict::Yes)
}
