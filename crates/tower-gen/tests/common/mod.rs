#![allow(dead_code, reason = "each test file uses a part of this module")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tower_gen::{
    Budget, Floor, GapLimits, Jumper, JumperSettings, Outcome, Physics, Seed, Settings, Tower,
};

pub(crate) fn tower(seed: u64) -> Tower {
    Tower::new(Settings::default(), Jumper::default(), Seed::from_u64(seed)).unwrap()
}

pub(crate) fn prove_and_replay<P: Physics>(tower: &Tower<P>, floor: &Floor) -> Outcome {
    let proof = tower.prove(floor, Budget::default());
    let proof = proof.unwrap_or_else(|error| panic!("{error}: {floor:?}"));
    tower.replay(floor, proof, Budget::default())
}

/// `PROPTEST_CASES` asks for a longer run.
pub(crate) fn seeded() -> ProptestConfig {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() };
    ProptestConfig { failure_persistence: None, max_local_rejects: u32::MAX, ..config }
}

fn any_jumper() -> impl Strategy<Value = JumperSettings> {
    let acceleration = prop_oneof![300..5000, 5000..200_000];
    (300..12_000, acceleration, 2000..20_000, 3000..80_000, 0..1500, 5..130u32).prop_map(
        |(run_speed, acceleration, jump_speed, gravity, body_width, ticks_per_second)| {
            JumperSettings {
                run_speed,
                acceleration,
                jump_speed,
                gravity,
                body_width,
                ticks_per_second,
            }
        },
    )
}

fn any_settings() -> impl Strategy<Value = Settings> {
    (1..20u32, 2..=16u32, 50..2500, 0..3000, 1..1500, 0..4000, 0..800, 0..=1000).prop_map(
        |(hardest_floor, platforms, short, longer, step, higher, smallest_gap, gap_squeeze)| {
            Settings {
                hardest_floor,
                platforms,
                short_width: short,
                long_width: short + longer,
                step_height: step,
                highest_platform: step + higher,
                floor_spacing: 100_000,
                smallest_gap,
                gap_squeeze,
                ..Settings::default()
            }
        },
    )
}

/// Settings with derived limits, half of them with no margin at all, and their jumper.
pub(crate) fn any_fitting_pair() -> impl Strategy<Value = (Settings, Jumper)> {
    let margin = prop_oneof![Just(0), 0..700];
    (any_settings(), any_jumper(), margin).prop_filter_map(
        "refused",
        |(settings, jumper, margin)| {
            let jumper = Jumper::new(jumper).unwrap();
            let gap_limits = GapLimits::derive(&jumper, &settings, margin).ok()?;
            Some((Settings { gap_limits, ..settings }, jumper))
        },
    )
}
