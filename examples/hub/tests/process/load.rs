//! `hub load`, at a small size.

use crate::common::{database, example};

/// Whether the targets are met depends on the machine and the build, so that is not asserted.
#[tokio::test]
async fn the_load_command_makes_all_its_measurements() {
    let (_folder, database) = database().await;
    let mut command = example("hub");
    command.args(["load", "--maps", "300", "--rooms", "5", "--seconds", "1", "--connections", "4"]);
    command.args(["--stalls", "20"]);
    if database.starts_with("postgres") {
        command.args(["--database", &database]);
    }
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    if cfg!(target_os = "linux") {
        assert_eq!(printed.matches("(target: ").count(), 7, "{output:?}");
    }
    assert!(printed.starts_with("300 maps") && printed.contains("of 13 pages"), "{output:?}");
}
