//! Floors and proofs as text or JSON.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use madang_examples::{Verdict, progress};
use serde::Serialize;
use tower_gen::{Budget, Floor, Input, Outcome, Platform, PlatformKind, Seed, Tower};

#[derive(Serialize)]
struct FloorLine {
    floor: u64,
    hardness: f64,
    platforms: Vec<PlatformEntry>,
}

#[derive(Serialize)]
struct PlatformEntry {
    kind: PlatformKind,
    x: f64,
    y: f64,
}

#[derive(Serialize)]
struct ProofLine {
    seed: u64,
    floor: u64,
    reaches_exit: bool,
    inputs: Vec<HeldInput>,
}

#[derive(Serialize)]
struct HeldInput {
    #[serde(flatten)]
    input: Input,
    ticks: usize,
}

impl PlatformEntry {
    fn new(platform: &Platform) -> Self {
        let x = f64::from(platform.left + platform.right) / 2000.0;
        Self { kind: platform.kind, x, y: f64::from(platform.y) / 1000.0 }
    }
}

pub(crate) fn floors(
    out: &mut impl Write,
    tower: &Tower,
    numbers: RangeInclusive<u64>,
    json: bool,
) -> Result<()> {
    for floor in numbers.map(|number| tower.floor(number)) {
        let (number, hardness) = (floor.number(), floor.hardness());
        let platforms = floor.platforms().iter().map(PlatformEntry::new).collect();
        if json {
            let line = FloorLine { floor: number, hardness, platforms };
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
            continue;
        }
        let slack = tower.slack(&floor, Budget::default())?;
        writeln!(out, "floor {number}: hardness {hardness:.2}, slack {} ticks", slack.total())?;
        for (place, PlatformEntry { kind, x, y }) in platforms.into_iter().enumerate() {
            let kind = if kind == PlatformKind::Long { "long " } else { "short" };
            let onward = slack.jumps().get(place);
            let onward = onward.map_or("exit".into(), |ticks| format!("slack {ticks}"));
            writeln!(out, "  {kind}  x {x:6.3}  y {y:5.3}  {onward}")?;
        }
    }
    Ok(())
}

pub(crate) fn proofs(
    out: &mut impl Write,
    mut tower: Tower,
    seeds: RangeInclusive<u64>,
    numbers: RangeInclusive<u64>,
    json: bool,
) -> Result<Verdict> {
    let count = |range: &RangeInclusive<u64>| range.end() - range.start() + 1;
    let total = count(&seeds).saturating_mul(count(&numbers));
    let bar = progress("proving", total);
    let mut proven = 0u64;
    for seed in seeds {
        tower = tower.with_seed(Seed::from_u64(seed));
        for floor in numbers.clone() {
            let proof = replayed_proof(&tower, &tower.floor(floor));
            match &proof {
                Ok(_) => proven += 1,
                Err(reason) => bar.suspend(|| eprintln!("seed {seed}, floor {floor}: {reason}")),
            }
            if json {
                let runs = proof.iter().flat_map(|inputs| inputs.chunk_by(Input::eq));
                let inputs =
                    runs.map(|run| HeldInput { input: run[0], ticks: run.len() }).collect();
                let line = ProofLine { seed, floor, reaches_exit: proof.is_ok(), inputs };
                writeln!(out, "{}", serde_json::to_string(&line)?)?;
            }
            bar.inc(1);
        }
    }
    drop(bar);
    if !json {
        writeln!(out, "{proven} of {total} floors reach the exit")?;
    }
    Ok((proven == total).into())
}

fn replayed_proof(tower: &Tower, floor: &Floor) -> Result<Vec<Input>> {
    let proof = tower.prove(floor, Budget::default())?;
    let outcome = tower.replay(floor, proof.iter().copied(), Budget::default());
    anyhow::ensure!(outcome == Outcome::Exit, "the replay ended as {outcome:?}");
    Ok(proof)
}
