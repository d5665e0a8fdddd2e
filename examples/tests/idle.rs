//! The `idle` example, as a player uses it and as its developer tests it.

#![allow(dead_code, reason = "the example's modules are used in part")]

mod common;
#[path = "../idle/shop.rs"]
mod shop;
#[path = "../idle/versions.rs"]
mod versions;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use common::Run;
use offline_settle::{Equivalence, FixedStep, Timeline, Timestamp};
use save_migrate::assert_shape;

const OLD_SAVE: &str = include_str!("../idle/old-save.json");

struct Player(tempfile::TempDir);

impl Player {
    fn with_save(bytes: &str) -> Self {
        let player = Self(tempfile::tempdir().unwrap());
        fs::write(player.file(""), bytes).unwrap();
        player
    }

    fn file(&self, end: &str) -> PathBuf {
        self.0.path().join(format!("shop{end}"))
    }

    /// The old save is from the midnight that began this day.
    fn run(&self, time: &str, more: &[&str], input: &str) -> Run {
        let (save, now) = (self.file(""), format!("2026-01-01T{time}Z"));
        let arguments = [&["--save", save.to_str().unwrap(), "--now", &now], more].concat();
        common::run("idle", &arguments, input)
    }

    fn visit(&self, time: &str) -> Run {
        self.run(time, &[], "")
    }
}

fn holdings(run: &Run) -> &str {
    &run.stdout[run.stdout.find("You have").expect(&run.stderr)..]
}

#[test]
fn an_old_save_is_adopted_migrated_twice_and_settled() {
    let player = Player::with_save(OLD_SAVE);
    let run = player.visit("02:00");
    for notice in ["adopted an old JSON save", "version 1 to 2", "version 2 to 3"] {
        assert!(run.stderr.contains(notice), "{}", run.stderr);
    }
    // 0.13 a second for an hour, then a fourth tea stall for 240; 0.14, then dumplings for 800.
    let told = "You were away for 2 h 0 min.\n\
        Takings: 972.00 coins. Stalls opened by the clerk: 2.\n\
        You have 64.50 coins";
    assert!(run.stdout.starts_with(told), "{}", run.stdout);
    assert_eq!(fs::read_to_string(player.file(".original-1")).unwrap(), OLD_SAVE);
    assert_eq!(player.visit("02:00").stderr, "");
}

#[test]
fn many_visits_give_what_one_does() {
    let often = Player::with_save(OLD_SAVE);
    for time in ["00:00:00.4", "00:59:59.9", "07:13:01.5"] {
        often.visit(time);
    }
    let once = Player::with_save(OLD_SAVE).visit("20:00");
    assert_eq!(holdings(&often.visit("20:00")), holdings(&once));
}

#[test]
fn damage_and_a_clock_set_back_are_notices() {
    let player = Player::with_save(OLD_SAVE);
    let before = player.visit("05:00");
    fs::write(player.file(""), "").unwrap();
    let after = player.visit("04:00");
    assert_eq!((after.code, holdings(&after)), (0, holdings(&before)));
    assert!(after.stderr.contains("the save is empty, so backup 1"), "{}", after.stderr);
    assert!(after.stderr.contains("the clock went back 1 h 0 min"), "{}", after.stderr);
}

#[test]
fn a_save_that_does_not_load_is_left_alone_until_the_player_starts_over() {
    let player = Player::with_save("{\"coins\": 5,");
    let run = player.visit("01:00");
    assert!(run.code == 2 && run.stderr.contains("line 1 column 12"), "{}", run.stderr);
    assert_eq!(player.run("01:00", &["start-over"], "").code, 0);
    assert_eq!(fs::read_to_string(player.file(".set-aside-1")).unwrap(), "{\"coins\": 5,");
}

#[test]
fn a_step_that_fails_names_its_reason() {
    let run = Player::with_save(&OLD_SAVE.replace("1767225600", "1767225600000")).visit("01:00");
    let reason = "from version 1 to 2: `saved_at` is not in seconds";
    assert!(run.code == 2 && run.stderr.contains(reason), "{}", run.stderr);
}

#[test]
fn buying_needs_the_coins_and_a_cap_is_reported() {
    let player = Player::with_save(&OLD_SAVE.replace("132.5", "250"));
    assert_eq!(player.run("00:00", &["buy", "tea"], "").code, 0);
    assert_eq!(player.run("00:00", &["buy", "tea"], "").code, 1);
    assert_eq!(player.run("00:00", &["buy", "coal"], "").code, 2);
    let run = player.run("09:00", &["--cap-hours", "2"], "");
    assert!(run.stdout.contains("stood closed for 7 h 0 min"), "{}", run.stdout);
}

#[test]
fn an_export_is_imported_on_another_machine() {
    let (home, away) = (Player::with_save(OLD_SAVE), Player::with_save("junk"));
    let text = home.run("03:00", &["export"], "").stdout;
    assert_eq!(away.run("03:00", &["import", "-"], &text[..50]).code, 2);
    let imported = away.run("04:00", &["import", "-"], &format!("here: \"{text}\""));
    assert_eq!(imported.stdout, home.visit("04:00").stdout);
}

#[test]
fn released_versions_keep_their_shapes() {
    assert_shape::<versions::V1>(include_str!("../idle/shapes/v1.txt"));
    assert_shape::<versions::V2>(include_str!("../idle/shapes/v2.txt"));
    assert_shape::<versions::V3>(include_str!("../idle/shapes/v3.txt"));
}

#[test]
fn the_shop_does_not_depend_on_how_time_is_cut() {
    let start = Timestamp::from_unix_millis(0);
    let outcome = Equivalence::new(start, Duration::from_secs(86_400)).check(
        &(Timeline::new(start), shop::Shop::new()),
        |(timeline, shop), now| _ = FixedStep::default().settle(timeline, now, shop),
        PartialEq::eq,
    );
    assert_eq!(outcome, Ok(()));
}
