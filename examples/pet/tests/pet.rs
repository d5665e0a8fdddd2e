//! The `pet` example, as its user runs it.

#[path = "../../tests/common/mod.rs"]
mod common;

use std::fs;

use common::{Run, root, run};
use serde_json::{Value, json};
use tempfile::TempDir;

const KEYCHAIN: &str = "examples/pet/games/keychain.toml";
const BATTLER: &str = "examples/pet/games/battler.toml";

struct Save(TempDir);

impl Save {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path("pet.sav")).unwrap()
    }

    /// At a time of 1 May in Seoul.
    fn run(&self, arguments: &[&str], time: &str) -> Run {
        let (save, now) = (self.path("pet.sav"), format!("2026-05-01T{time}:00+09:00"));
        let zone: &[_] =
            if arguments.contains(&"--zone") { &[] } else { &["--zone", "Asia/Seoul"] };
        run("pet", &[arguments, &["--save", &save, "--now", &now], zone].concat(), "")
    }

    fn laid() -> Self {
        let save = Self::new();
        assert_eq!(state(&save.run(&["do", "--json"], "09:00"))["species"], "egg");
        save
    }
}

fn state(run: &Run) -> Value {
    assert_eq!(run.code, 0, "{}", run.stderr);
    serde_json::from_str(&run.stdout).unwrap()
}

fn scenario(name: &str) -> Value {
    serde_json::from_slice(&fs::read(root().join("examples/pet/scenarios").join(name)).unwrap())
        .unwrap()
}

#[test]
fn every_scenario_gives_its_expected_events_and_state() {
    for (folder, data, count) in
        [("", None, 26), ("keychain", Some(KEYCHAIN), 6), ("battler", Some(BATTLER), 5)]
    {
        let files = fs::read_dir(root().join("examples/pet/scenarios").join(folder)).unwrap();
        let names = files.map(|file| format!("./{folder}/{}", file.unwrap().file_name().display()));
        let expected: Vec<_> = names.filter(|name| name.contains(".expected")).collect();
        assert_eq!(expected.len(), count);
        for name in expected {
            let file = format!("examples/pet/scenarios/{}", name.replace(".expected", ""));
            let mut arguments = vec!["simulate", &file, "--json"];
            arguments.extend(data.into_iter().flat_map(|data| ["--data", data]));
            assert_eq!(state(&run("pet", &arguments, "")), scenario(&name), "{name}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_century_of_events_is_printed_in_200_megabytes_of_address_space() {
    let folder = Save::new();
    let century = json!({
        "zone": "UTC", "start": "2026-01-01T00:00:00Z", "end": "2126-01-01T00:00:00Z", "pet": "mop",
        "rules": { "death": { "enabled": false } },
    });
    fs::write(folder.path("century.json"), century.to_string()).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        r#"ulimit -v 200000 && "$0" simulate "$1" --json | grep -c '"sleep"\|"final"'"#,
    ]);
    let output =
        shell.arg(common::command("pet").get_program()).arg(folder.path("century.json")).output();
    // A bedtime for each day and one for the start, and the final state.
    assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap().trim(), "36526");
}

#[test]
fn a_scenario_that_cannot_work_is_refused_with_the_place() {
    for (pointer, value, place) in [
        ("/zone", json!("Mars/Olympus"), "Mars/Olympus"),
        ("/pet", json!("fern"), "\"fern\""),
        ("/end", json!("2020-01-01T00:00:00Z"), "`end` is before"),
        ("/end", json!("9000-01-01T00:00:00Z"), "200 years"),
        ("/species/0/sleep", json!([24, 8]), "species[0].sleep"),
        ("/species/0", json!({"id": "moss", "stage": "teen", "slep": [1, 2]}), "species[0].slep"),
        ("/visits/1/do/0", json!("pat"), "visits[1].do[0]"),
        ("/visits/1/at", json!("2020-01-01T00:00:00Z"), "visits[1].at"),
    ] {
        let mut broken = scenario("lights.json");
        *broken.pointer_mut(pointer).unwrap() = value;
        let run = run("pet", &["simulate", "-", "--json"], broken.to_string());
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(place), "{}", run.stderr);
    }
}

#[test]
fn a_visit_tells_of_the_absence_acts_and_saves() {
    let save = Save::laid();
    let told = save.run(&["do", "feed", "feed", "clean"], "14:00").stdout;
    assert!(told.contains("away for 5 h 0 min") && told.contains("13:43  care mistake"), "{told}");
    let state = state(&save.run(&["do", "--json"], "14:01"));
    assert_eq!([&state["hunger"], &state["poop"], &state["lifetime"]["care_mistakes"]], [2, 0, 1]);
}

#[test]
fn an_unknown_zone_action_or_species_leaves_the_save_alone() {
    let save = Save::laid();
    let (before, data) = (save.bytes(), save.path("data.toml"));
    fs::write(&data, "[[species]]\nid = 'pod'\nstage = 'egg'").unwrap();
    for (arguments, named) in [
        (["do", "--zone", "Mars/Olympus"], "Mars/Olympus"),
        (["do", "feed", "pat"], "pat"),
        (["do", "--data", &data], "\"egg\""),
    ] {
        let run = save.run(&arguments, "12:00");
        assert_eq!((run.code, run.stderr.contains(named), save.bytes()), (2, true, before.clone()));
    }
}

#[test]
fn a_damaged_save_and_a_clock_set_back_each_give_a_notice() {
    let save = Save::laid();
    let good = state(&save.run(&["do", "feed", "--json"], "12:00"));
    fs::write(save.path("pet.sav"), &save.bytes()[..40]).unwrap();
    for (time, notice) in [("12:00", "backup"), ("10:00", "set back by 2 h")] {
        let run = save.run(&["do", "--json"], time);
        assert_eq!(state(&run), good);
        assert!(run.stderr.contains(notice), "{}", run.stderr);
    }
}

#[test]
fn two_saves_battle_by_swapping_payloads() {
    let (one, other) = (Save::laid(), Save::laid());
    let payload =
        |run: &Run| run.stdout.lines().find(|line| line.starts_with("PET1:")).unwrap().to_owned();
    assert_eq!(one.run(&["battle"], "09:01").code, 1);
    let shown = one.run(&["battle"], "11:00");
    assert!(shown.stdout.contains("█▀▀▀▀▀█"));
    let answer = other.run(&["battle", &payload(&shown)], "11:00");
    let result = one.run(&["battle", &payload(&answer)], "11:50");
    assert_eq!((answer.code, result.code), (0, 0));
    assert_ne!(answer.stdout.contains("You win."), result.stdout.contains("You win."));

    let again = one.run(&["battle", &payload(&answer)], "11:51");
    assert!(again.code == 1 && again.stderr.contains("already been fought"));
    assert_eq!(one.run(&["battle", &payload(&answer)[..40]], "11:52").code, 2);
}

#[test]
fn a_battle_is_the_same_on_both_sides_after_both_have_asked_for_a_code_again() {
    let (one, other) = (Save::laid(), Save::laid());
    let line =
        |run: &Run, start| run.stdout.lines().find(|it| it.starts_with(start)).unwrap().to_owned();
    let there = other.run(&["battle", &line(&one.run(&["battle"], "11:00"), "PET1:")], "11:00");
    assert_eq!(other.run(&["battle", "--again"], "11:30").stdout, there.stdout);
    one.run(&["battle"], "11:35");
    let here = one.run(&["battle", &line(&other.run(&["battle"], "11:35"), "PET1:")], "11:36");
    assert_eq!(line(&here, "Match"), line(&there, "Match"));
    assert_ne!(line(&here, "You "), line(&there, "You "));
}

#[test]
fn a_pet_is_handed_over_but_never_over_a_living_one() {
    let (giver, keeper, newcomer) = (Save::laid(), Save::laid(), Save::new());
    let code = giver.run(&["give"], "11:00").stdout;
    assert_eq!(keeper.run(&["receive", &code], "11:00").code, 1);
    assert_eq!(newcomer.run(&["receive", &code[..30]], "11:00").code, 2);
    assert_eq!(newcomer.run(&["receive", &code], "11:00").code, 0);
    let species = [giver, newcomer]
        .map(|save| state(&save.run(&["do", "--json"], "11:00"))["species"].take());
    assert_eq!(species, ["egg", "sprig"]);
}

#[test]
fn another_game_is_played_and_drawn_from_its_file_alone() {
    for (data, meal, hunger) in [(KEYCHAIN, "meal", 3), (BATTLER, "meat", 4)] {
        let save = Save::new();
        save.run(&["do", "--data", data], "09:00");
        assert_eq!(
            state(&save.run(&["do", meal, "--data", data, "--json"], "10:10"))["meters"]["hunger"],
            hunger
        );
        let wrong = save.run(&["do", "vitamin", "--data", data], "10:11");
        assert!(wrong.code == 2 && wrong.stderr.contains(meal), "{}", wrong.stderr);
        let sheet =
            run("pet", &["sheet", "screens", "--zoom", "1", "--out", "-", "--data", data], "");
        assert!(sheet.bytes.starts_with(b"\x89PNG"), "{}", sheet.stderr);
    }
}

fn manual(page: &str) -> String {
    fs::read_to_string(root().join("docs").join(page)).unwrap()
}

fn reaches_every_species(table: &str) -> bool {
    table.split_once("reach\n").unwrap().1.lines().all(|row| row.contains('%'))
}

#[test]
fn the_manual_shows_the_present_balance() {
    let table = run("pet", &["balance"], "").stdout;
    assert!(table.contains("Deaths") && manual("pet.md").contains(&table), "{table}");
}

fn assert_balance_is_shown_and_reaches_every_species(data: &str, page: &str) {
    let table = run("pet", &["balance", "--data", data], "").stdout;
    assert!(manual(page).contains(&table), "{table}");
    assert!(reaches_every_species(&table), "{table}");
}

#[test]
fn battler_reaches_every_species_as_its_page_shows() {
    assert_balance_is_shown_and_reaches_every_species(BATTLER, "pet-battler.md");
}

#[test]
fn keychain_reaches_every_species_as_its_page_shows() {
    assert_balance_is_shown_and_reaches_every_species(KEYCHAIN, "pet-keychain.md");
}

#[test]
fn the_manuals_first_game_works() {
    let page = manual("pet-games.md");
    let garden = page.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let table = run("pet", &["balance", "--lives", "50", "--data", "-"], garden).stdout;
    assert!(reaches_every_species(&table), "{table}");
}

#[test]
fn the_printed_data_and_theme_load_again() {
    let folder = Save::new();
    for name in ["game", "tables", "theme"] {
        fs::write(folder.path(name), run("pet", &["data", name], "").stdout).unwrap();
    }
    let sheet = ["sheet", "screens", "--zoom", "1", "--out", "-"];
    for game in ["game", "tables"] {
        let files = ["--data", &folder.path(game), "--theme", &folder.path("theme")];
        let own = run("pet", &[&sheet[..], &files].concat(), "");
        assert!(own.bytes.starts_with(b"\x89PNG"), "{}", own.stderr);
        // Battles differ with the digest.
        assert!(game == "tables" || own.bytes == run("pet", &sheet, "").bytes);
    }
}

#[test]
fn play_without_a_terminal_says_so() {
    let run = Save::new().run(&["play"], "09:00");
    assert!(run.code == 2 && run.stderr.contains("needs a terminal"));
}
