//! The `saves` example, as its user runs it.

mod common;

use std::fs;

use common::{Run, command, root, run};

fn load(file: &str, now: &str) -> String {
    let output =
        command("saves").args(["load", file, "--now", now]).env("TZ", "UTC").output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn released_saves_keep_pet_growth_and_dex_and_lose_their_counters_once() {
    for (name, steps) in [("v1.sav", 2), ("v2.sav", 1)] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name).display().to_string();
        fs::copy(root().join("examples/saves/fixtures").join(name), &file).unwrap();

        let first = load(&file, "2040-05-01T12:00:00Z");
        assert_eq!(first.matches("Migrated").count(), steps);
        let kept = "hopkin (teen), healthy, with 600 min of growth.\nCare mistakes: 0. Trainings: 0.\nDex: 4 of 24.";
        assert!(first.contains(kept), "{first}");

        let second = load(&file, "2040-05-01T17:00:00Z");
        assert!(
            !second.contains("Migrated") && second.contains("Care mistakes: 1. Trainings: 1."),
            "{second}"
        );
    }
}

#[test]
fn a_released_pet_goes_on_from_its_timers() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("v3.sav").display().to_string();
    fs::copy(root().join("examples/saves/fixtures/v3.sav"), &file).unwrap();
    // It was saved at 16:00, 80 minutes into a call.
    assert!(load(&file, "2026-05-01T16:39:00Z").contains("Care mistakes: 0. Trainings: 2."));
    assert!(load(&file, "2026-05-01T16:40:00Z").contains("Care mistakes: 1."));
}

#[test]
fn a_save_whose_species_has_gone_is_named_and_left_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old.sav").display().to_string();
    assert_eq!(run("saves", &["write", "2", &file, "--pet", "fern"], "").code, 0);
    let before = fs::read(&file).unwrap();
    let Run { code, stderr, .. } = run("saves", &["load", &file], "");
    assert!(code == 2 && stderr.contains("\"fern\""), "{stderr}");
    assert_eq!(run("saves", &["write", "1", &file], "").code, 2);
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn the_story_ends_with_an_old_release_refusing_the_new_save() {
    let story = run("saves", &[], "").stdout;
    assert!(story.contains("Trainings: 1.") && story.contains("newer than this build"), "{story}");
}
