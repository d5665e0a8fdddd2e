//! What games have saved must load for ever. These bytes never change.

use offline_settle::{
    FixedStep, FixedStepSettings, Policy, ScaledClock, Step, Timeline, Timestamp,
};
use tap::Tap;

#[test]
fn a_timeline_in_mid_settlement_is_stored_as_these_bytes() {
    let at = Timestamp::from_unix_millis;
    let mut policy = Policy::default();
    policy.cap_ms = Some(40);
    policy.jitter_ms = 0;
    policy.clock_back = offline_settle::ClockBack::Reanchor;
    let driver = FixedStep::new(FixedStepSettings::default().tap_mut(|it| {
        it.step_ms = 10;
        it.max_steps = Some(2);
        it.policy = policy;
    }));
    let mut timeline = Timeline::new(at(10));
    for (now, budget) in [(60, 1), (55, 0)] {
        let _ = driver.unwrap().settle_slice(&mut timeline, at(now), &mut |_: Step| {}, budget);
    }
    let bytes = [0, 50, 110, 1, 120, 5, 1, 50, 20, 10, 1, 2, 1, 1, 5];
    assert_eq!(postcard::to_allocvec(&timeline).unwrap(), bytes);
    assert_eq!(postcard::from_bytes(&bytes), Ok(timeline));
}

#[test]
fn a_scaled_clock_is_stored_as_this_json() {
    let json = r#"{"V1":{"real":10,"game":500,"scale":120}}"#;
    let mut clock: ScaledClock = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&clock).unwrap(), json);
    assert_eq!(clock.now(Timestamp::from_unix_millis(11)).unix_millis(), 620);
    assert_eq!(postcard::to_allocvec(&clock).unwrap(), [0, 22, 216, 9, 120]);
}
