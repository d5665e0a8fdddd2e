//! The `ladder` example, as its user runs it.

mod common;

use common::Run;
use serde_json::Value;

fn ladder(arguments: &str, input: &str) -> Run {
    common::run("ladder", &arguments.split(' ').collect::<Vec<_>>(), input)
}

fn json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&ladder(&format!("{arguments} --json"), input).stdout).unwrap()
}

#[test]
fn draw_prints_one_line_for_each_seed() {
    let run = ladder("draw --players 3 --seed 4 --count 3 --json", "");
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!((run.code, lines.len()), (0, 3));
    assert!(lines[0].starts_with(r#"{"rungs":[{"left":"#) && lines[0].contains(r#"}],"result":["#));
    assert_eq!(ladder("draw --players 3 --seed 6 --count 1 --json", "").stdout.trim(), lines[2]);
}

#[test]
fn names_come_with_commas_or_on_lines() {
    let typed = json("run --seed 1 --prizes cake --names Mina,준호,Ravi", "");
    assert_eq!(json("run --seed 1 --prizes cake --names -", "Mina\r\n준호\r\n\r\nRavi\r\n"), typed);
    assert_eq!(typed["results"][1]["name"], "준호");
}

#[test]
fn draws_without_a_seed_differ() {
    assert_ne!(json("run --players 2", "")["code"], json("run --players 2", "")["code"]);
}

#[test]
fn a_code_verifies_only_against_its_own_seal() {
    let setup = "run --names a,b,c --picks 2,3,1 --rung 1:200:300 --source lotto";
    let (announced, drawn) = (json(setup, ""), json(&format!("{setup} --value 7"), ""));
    let verify = format!("verify - --seal {}", announced["seal"].as_str().unwrap());
    let code = drawn["code"].as_str().unwrap();
    assert_eq!(json(&verify, code), drawn);

    let other = json("run --names a,b,c --source lotto --value 7", "");
    let refused = ladder(&verify, other["code"].as_str().unwrap());
    assert_eq!((refused.code, refused.stdout.as_str()), (1, ""));
    assert_eq!(ladder(&verify, &code[..30]).code, 2);
}

#[test]
fn unusable_input_names_its_cause() {
    for (arguments, cause) in [
        ("draw --players 1 --json", "too few players"),
        ("draw --players 65 --json", "too many players"),
        ("draw --players 2 --seed 18446744073709551615 --count 2", "past the last seed"),
        ("run --names a,b --prizes x,y,z", "more prizes than players"),
        ("run --names a;b", "not semicolons"),
        ("run --names - --prizes -", "only one"),
        ("run --names a,b --rung 1:5000:5000", "must lie within"),
        ("bias --players 4 --rung-percent 0", "`rung_percent` is 0"),
        ("verify hello", "not a code"),
    ] {
        let run = ladder(arguments, "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn names_cannot_command_the_terminal() {
    assert!(ladder("run --names \x1b[2J,b", "").stdout.starts_with(r"\u{1b}[2J → "));
}

#[test]
fn a_picture_has_the_paths_that_were_asked_for() {
    for (flag, paths) in [("", 4), (" --paths 1,3", 2), (" --paths", 0)] {
        let svg = ladder(&format!("run --players 4 --svg{flag}"), "").stdout;
        let picture = roxmltree::Document::parse(&svg).unwrap();
        assert_eq!(
            picture.descendants().filter(|node| node.has_tag_name("polyline")).count(),
            paths
        );
    }
}

#[test]
fn the_bias_table_ends_with_its_worst_ratio() {
    assert!(ladder("bias --players 4", "").stdout.contains("2.67 times as likely"));
    assert!(ladder("bias --players 12", "").stdout.contains("cannot be reached"));
}
