//! Literal results that are the same on every machine and in every release.

use offline_settle::{FixedStep, FixedStepSettings, Policy, Step, Timeline, Timestamp};

#[test]
fn steps_fall_on_these_instants() {
    let mut policy = Policy::default();
    policy.cap_ms = Some(600_000);
    let mut settings = FixedStepSettings::default();
    settings.max_steps = Some(3);
    settings.policy = policy;
    let (start, mut ends) = (1_800_000_000_000, Vec::new());
    let mut timeline = Timeline::new(Timestamp::from_unix_millis(start));
    for later in [90_000, 88_000, 5_000_000_000, 5_000_030_000] {
        let now = Timestamp::from_unix_millis(start + later);
        FixedStep::new(settings).unwrap().settle(&mut timeline, now, &mut |step: Step| {
            ends.push(step.end().unix_millis() - start);
        });
    }
    assert_eq!(ends, [60_000, 300_000, 540_000, 660_000, 5_000_030_000]);
}
