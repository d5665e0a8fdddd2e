//! Clocks that were set back or ahead, and the development clock.

mod common;

use std::time::Duration;

use common::{DAY, Farm, HOUR, MINUTE, SECOND, START, YEAR, reloaded};
use offline_settle::{
    ClockBack, ClockChange, EventToEvent, Policy, Report, ScaledClock, Timeline, Timestamp,
};
use tap::Tap;

struct Player(EventToEvent, Timeline, Farm);

impl Player {
    fn new(clock_back: ClockBack) -> Self {
        let driver = EventToEvent::new(Policy::default().tap_mut(|it| it.clock_back = clock_back));
        Self(driver, Timeline::new(START), Farm::new())
    }

    fn opens(&mut self, now: Timestamp) -> Report<u64> {
        self.1 = reloaded(&self.1);
        self.0.settle(&mut self.1, now, &mut self.2).unwrap()
    }
}

#[test]
fn a_clock_set_back_settles_nothing_and_grants_nothing_twice() {
    let mut player = Player::new(Policy::default().clock_back);
    player.opens(START + DAY);
    let report = player.opens(START + HOUR);
    assert_eq!(report.clock, Some(ClockChange::Waiting { behind: DAY - HOUR }));
    assert_eq!(player.opens(START + DAY).settled + report.settled, Duration::ZERO);
    assert_eq!(player.opens(START + DAY + MINUTE).settled, MINUTE);
}

#[test]
fn jitter_is_no_event() {
    let mut player = Player::new(ClockBack::Reanchor);
    assert_eq!(player.opens(START - SECOND * 5).clock, None);
    assert_eq!(player.opens(START + SECOND).settled, SECOND);
    assert!(player.opens(START - SECOND * 5).clock.is_some());
}

#[test]
fn a_clock_once_years_ahead_does_not_freeze_the_game() {
    let mut player = Player::new(Policy::default().clock_back);
    player.opens(START + YEAR * 2);
    let report = player.opens(START);
    assert_eq!(report.clock, Some(ClockChange::Reanchored { behind: YEAR * 2 }));
    assert_eq!(report.settled, Duration::ZERO);
    let report = player.opens(START + HOUR + MINUTE);
    assert_eq!((report.settled, report.summary, report.clock), (HOUR + MINUTE, 1, None));
}

#[test]
fn a_caller_may_choose_to_wait_for_years() {
    let report = Player::new(ClockBack::Wait).opens(START - YEAR);
    assert_eq!(report.clock, Some(ClockChange::Waiting { behind: YEAR }));
}

#[test]
fn a_clock_that_was_reset_and_is_put_right_grants_only_the_real_time() {
    let mut player = Player::new(ClockBack::Reanchor);
    player.opens(START - YEAR * 50);
    player.opens(START - YEAR * 50 + HOUR);
    let report = player.opens(START + DAY);
    assert_eq!(report.clock, Some(ClockChange::Restored { dropped: YEAR * 50 }));
    assert_eq!(player.2.played, DAY);
    assert_eq!(player.opens(START + DAY * 2).settled, DAY);
}

#[test]
fn going_back_to_real_speed_neither_rewinds_nor_stalls() {
    let mut player = Player::new(ClockBack::Wait);
    let mut clock = ScaledClock::new(START, 120).unwrap();
    assert_eq!(player.opens(clock.now(START + MINUTE * 12)).settled, DAY);

    let (mut clock, morning) = (reloaded(&clock), START + MINUTE * 12 + HOUR * 8);
    clock.set_scale(morning, 1).unwrap();
    assert_eq!(player.opens(clock.now(morning)).settled, HOUR * 8);
    let report = player.opens(clock.now(morning + SECOND));
    assert_eq!((report.settled, report.clock), (SECOND, None));
}

#[test]
fn closed_time_is_scaled_only_if_both_runs_are() {
    for (before, after, passed) in [(120, 120, HOUR * 2), (1, 120, MINUTE), (120, 1, MINUTE)] {
        let mut clock = ScaledClock::new(START, before).unwrap();
        clock.set_scale(START + MINUTE, after).unwrap();
        assert_eq!(clock.now(START + MINUTE), START + passed);
        assert_eq!(clock.stretch(SECOND), SECOND * after);
    }
}

#[test]
fn real_jitter_is_not_scaled_into_an_event() {
    let mut clock = ScaledClock::new(START, 120).unwrap();
    assert_eq!(clock.now(START - SECOND), START - SECOND);
    assert_eq!(clock.now(START + SECOND), START + MINUTE * 2);
}

#[test]
fn a_scale_of_zero_is_neither_built_nor_loaded() {
    assert!(ScaledClock::new(START, 0).is_err());
    assert!(postcard::from_bytes::<ScaledClock>(&[0, 0, 0, 1]).is_ok());
    assert!(postcard::from_bytes::<ScaledClock>(&[0, 0, 0, 0]).is_err());
}
