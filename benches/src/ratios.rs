//! Runs the benchmarks, and prints each peer's time over ours as a Markdown table.
//!
//! Arguments go to `cargo bench`, as in `--bench validate`.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use serde_json::Value;

/// For each group, the nanoseconds that each function took.
type Timings = BTreeMap<String, BTreeMap<String, f64>>;

fn main() -> Result<(), Box<dyn Error>> {
    // A folder of its own holds this run alone, so that no ratio mixes two runs.
    let results = env::temp_dir().join(format!("madang-ratios-{}", std::process::id()));
    let mut bench = Command::new(env!("CARGO"));
    bench.args(["bench", "--package", env!("CARGO_PKG_NAME")]).args(env::args().skip(1));
    if !bench.env("CRITERION_HOME", &results).stdout(Stdio::from(io::stderr())).status()?.success()
    {
        return Err("the benchmarks failed".into());
    }
    let mut timings = Timings::new();
    collect(&results, &mut timings)?;
    fs::remove_dir_all(&results)?;

    println!("| Group | `madang` | Each other function's time over that |\n|---|--:|---|");
    for (group, mut functions) in timings {
        let ours = functions.remove("madang").ok_or(format!("{group} has no function `madang`"))?;
        let ratios: Vec<_> = functions
            .iter()
            .map(|(name, time)| format!("`{name}` {}", figure(time / ours)))
            .collect();
        println!("| `{group}` | {} | {} |", duration(ours), ratios.join(", "));
    }
    Ok(())
}

fn collect(folder: &Path, timings: &mut Timings) -> Result<(), Box<dyn Error>> {
    if folder.ends_with("new") {
        let read = |name| -> Result<Value, Box<dyn Error>> {
            Ok(serde_json::from_slice(&fs::read(folder.join(name))?)?)
        };
        let (names, median) =
            (read("benchmark.json")?, read("estimates.json")?["median"]["point_estimate"].as_f64());
        let name = |key: &str| names[key].as_str().unwrap_or_default().to_owned();
        let group = format!("{} {}", name("group_id"), name("value_str"));
        timings
            .entry(group.trim_end().into())
            .or_default()
            .insert(name("function_id"), median.ok_or("no median")?);
    } else if folder.is_dir() {
        fs::read_dir(folder)?.try_for_each(|entry| collect(&entry?.path(), timings))?;
    }
    Ok(())
}

/// Two significant digits, which is all that such timings have.
fn figure(number: f64) -> String {
    // Rounding comes first, since it can carry into another digit, as from 0.996 to 1.0.
    let rounded: f64 = format!("{number:.1e}").parse().unwrap_or(number);
    format!("{rounded:.*}", (1.0 - rounded.log10().floor()).max(0.0) as usize)
}

fn duration(nanoseconds: f64) -> String {
    let units = [("s", 1e9), ("ms", 1e6), ("µs", 1e3)];
    let (unit, size) =
        units.into_iter().find(|&(_, size)| nanoseconds >= size).unwrap_or(("ns", 1.0));
    format!("{} {unit}", figure(nanoseconds / size))
}
