use std::io::{IsTerminal, Write, stdout};

use anyhow::{Context, Result, ensure};
use madang_examples::Verdict;
use map_gen::Recipe;
use map_model::Quantity;

use crate::check::{RulesFile, cells_to_outline};
use crate::source::{Source, tell};

#[derive(clap::Args)]
pub(crate) struct EncodeArgs {
    #[command(flatten)]
    source: Source,
    /// Code only what differs from this generated map
    #[arg(long, value_name = "KNOBCODE")]
    base: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct ExportArgs {
    #[command(flatten)]
    source: Source,
    /// The format. A PNG outlines the map's problems in red
    #[arg(long, ignore_case = true)]
    to: Format,
    #[command(flatten)]
    rules: RulesFile,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Json,
    Movingai,
    Tmx,
    Png,
}

pub(crate) fn encode(args: &EncodeArgs) -> Result<Verdict> {
    let (map, limits) = (args.source.load()?, args.source.code_limits());
    limits
        .check(&map)
        .context("its code would be refused by readers without a higher --max-cells")?;
    let code = match &args.base {
        Some(base) => {
            let base = Recipe::from_code(base).context("--base")?;
            mapcode::encode_against(&map, &base.generate(), &base.code())
        }
        None => mapcode::encode(&map),
    };
    limits
        .allow(Quantity::TextBytes, code.len() as u64)
        .context("its code would be refused by readers")?;
    writeln!(stdout(), "{code}")?;
    Ok(Verdict::Yes)
}

pub(crate) fn export(args: &ExportArgs) -> Result<Verdict> {
    let map = args.source.load()?;
    let file = match args.to {
        Format::Json => map_io::to_json(&map).into_bytes(),
        Format::Tmx => map_io::to_tmx(&map).into_bytes(),
        Format::Movingai => {
            tell(&map_io::lost_in_moving_ai(&map));
            map_io::to_moving_ai(&map).into_bytes()
        }
        Format::Png => {
            ensure!(
                !stdout().is_terminal(),
                "a PNG is not text: send it to a file with `> map.png`"
            );
            map_io::to_png(&map, &cells_to_outline(&args.rules.validator()?.check(&map)))
        }
    };
    let mut out = stdout().lock();
    out.write_all(&file).and_then(|()| out.flush())?;
    Ok(Verdict::Yes)
}
