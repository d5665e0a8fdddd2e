//! The `tower` example, as its user runs it.

mod common;

use common::Run;

fn tower(arguments: &str, input: &str) -> Run {
    common::run("tower", &arguments.split(' ').collect::<Vec<_>>(), input)
}

#[test]
fn floors_are_one_json_line_each() {
    let run = tower("floors --seed 1 --from 0 --count 3 --json", "");
    assert_eq!((run.code, run.stdout.lines().count()), (0, 3));
    let start = r#"{"floor":0,"hardness":0.0,"platforms":[{"kind":"long","x":0.0,"y":0.0},{"#;
    assert!(run.stdout.starts_with(start), "{}", run.stdout);
}

#[test]
fn the_top_floor_exists_and_none_above_it() {
    let top = |count| tower(&format!("prove --from {} --count {count}", u64::MAX), "");
    assert_eq!((top(1).code, top(1).stdout.as_str()), (0, "1 of 1 floors reach the exit\n"));
    assert_eq!(top(2).code, 2);
    assert!(top(2).stderr.contains("past the top floor"));
}

#[test]
fn settings_come_as_toml_or_json() {
    let floors = |settings| tower("floors --count 1 --json --settings -", settings).stdout;
    let toml = floors("\u{feff}[tower]\r\nplatforms = 3\r\nlong_width = 3\r\n");
    assert_eq!(toml.matches("kind").count(), 3);
    assert_eq!(floors(r#" {"tower": {"platforms": 3, "long_width": 3.0}}"#), toml);
}

#[test]
fn unusable_settings_name_their_cause() {
    for (settings, cause) in [
        ("[tower]\ngap_squeeze = 1.5", "`gap_squeeze` is 1.5"),
        ("[tower.gap_limits]\nlevel = 2", "step level can be 2 tiles"),
        ("\n", "the file is empty"),
        ("[jumper]\ngravty = 9", "unknown field `gravty`"),
        (r#"{"jumper": {"gravity": "high"}}"#, "jumper.gravity"),
    ] {
        let run = tower("prove --settings -", settings);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn printed_settings_with_derived_limits_can_be_proven() {
    let settings = tower("settings --margin 0", "").stdout;
    assert!(settings.contains("level = 1.32"), "{settings}");
    let run = tower("prove --settings - --seeds 5 --count 20", &settings);
    assert_eq!((run.code, run.stdout.as_str()), (0, "100 of 100 floors reach the exit\n"));
}

#[test]
fn pictures_have_an_arc_for_each_jump_and_a_line_for_each_pacing() {
    for (arguments, lines) in [("draw --count 3", 18), ("curve --count 1", 2), ("curve", 2)] {
        let svg = tower(arguments, "").stdout;
        let picture = roxmltree::Document::parse(&svg).unwrap();
        assert_eq!(
            picture.descendants().filter(|node| node.has_tag_name("polyline")).count(),
            lines
        );
    }
}
