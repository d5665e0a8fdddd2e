//! The `hub` example as a process: killed, stopped, put under load, and used by `map`.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::process::Command;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join_all;
use serde_json::Value;
use tokio_tungstenite::tungstenite::Message;

use crate::client::Client;
use crate::common::{database, example, knob_code};
use crate::process::Hub;

#[tokio::test]
async fn kill_9_under_load_loses_no_acknowledged_upload() {
    let (_folder, database) = database().await;
    let (sent, acknowledged) = (Cell::new(0), RefCell::new(Vec::new()));
    for round in 1..=3 {
        let hub = RefCell::new(Hub::start(example("hub"), &database).unwrap());
        let address = hub.borrow().address;
        let clients = join_all((0..16).map(|_| Client::connect(address))).await;
        join_all(clients.into_iter().map(async |client| {
            let mut client = client.unwrap();
            while let number @ ..2000 = sent.replace(sent.get() + 1)
                && let Ok((status, body)) = client.upload(number, &knob_code(number)).await
            {
                if status == 201 {
                    acknowledged.borrow_mut().push(serde_json::from_slice::<Value>(body).unwrap());
                }
                if acknowledged.borrow().len() >= round * 40 {
                    hub.borrow_mut().process.kill().unwrap();
                }
            }
        }))
        .await;
    }
    let hub = Hub::start(example("hub"), &database).unwrap();
    let (mut client, acknowledged) =
        (Client::connect(hub.address).await.unwrap(), acknowledged.take());
    assert!(acknowledged.len() >= 120);
    for upload in acknowledged {
        client.get(&format!("/api/maps/{}", upload["id"].as_str().unwrap())).await.unwrap();
    }
}

#[tokio::test]
async fn of_100_uploads_over_two_processes_exactly_8_succeed() {
    let (_folder, database) = database().await;
    let mut settings = tempfile::NamedTempFile::new().unwrap();
    std::io::Write::write_all(&mut settings, b"list.database_timeout_ms = 25000").unwrap();
    let hubs = [(); 2].map(|()| {
        let mut command = example("hub");
        command.arg("--settings").arg(settings.path());
        Hub::start(command, &database).unwrap()
    });
    let statuses = join_all((0..100).map(async |number| {
        let mut client = Client::connect(hubs[number as usize % 2].address).await.unwrap();
        client.upload(1, &knob_code(number)).await.unwrap().0
    }));
    let mut statuses = statuses.await;
    statuses.sort_unstable();
    assert_eq!(statuses, [vec![201; 8], vec![429; 92]].concat());
}

#[tokio::test]
async fn sigterm_closes_rooms_with_a_reason_and_the_log_names_nobody() {
    let (folder, database) = database().await;
    let (mut command, log) = (example("hub"), folder.path().join("log"));
    command.args(["--log", "warn,hub=trace,map_hub=trace"]).stderr(File::create(&log).unwrap());
    let mut hub = Hub::start(command, &database).unwrap();
    let mut client = Client::connect(hub.address).await.unwrap();
    assert_eq!(client.upload(7, "no code").await.unwrap().0, 400);
    let upload: Value =
        serde_json::from_slice(client.upload(7, &knob_code(0)).await.unwrap().1).unwrap();
    let url = format!("ws://{}/ws/rooms/yard", hub.address);
    let (member, _) = tokio_tungstenite::connect_async(url).await.unwrap();

    let stop = format!("kill -TERM {}", hub.process.id());
    assert!(Command::new("sh").args(["-c", &stop]).status().unwrap().success());
    let heard = member.filter_map(async |message| message.ok()).collect::<Vec<_>>();
    let heard = tokio::time::timeout(Duration::from_secs(30), heard).await.unwrap();
    assert!(
        matches!(heard.last(), Some(Message::Close(Some(why))) if why.reason == "shutting_down"),
        "{heard:?}"
    );
    assert_eq!(hub.process.wait().unwrap().code(), Some(0));

    let log = std::fs::read_to_string(log).unwrap();
    assert!(log.contains(upload["id"].as_str().unwrap()), "{log}");
    for secret in ["10.0.0.7", "127.0.0.1", upload["delete_token"].as_str().unwrap(), "a-token-for"]
    {
        assert!(!log.contains(secret), "{log}");
    }
}

#[test]
fn a_database_that_cannot_be_used_exits_2_and_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let notes = "my notes\n".repeat(100);
    std::fs::write(&file, &notes).unwrap();
    let output = example("hub")
        .args(["--listen", "127.0.0.1:0", "--database"])
        .arg(file.path())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("not a database"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), notes);
}

#[tokio::test]
#[ignore = "needs `cargo build --example map`"]
async fn the_map_example_publishes_fetches_and_moderates() {
    let (_folder, database) = database().await;
    let hub = Hub::start(example("hub"), &database).unwrap();
    let map = |arguments: &[&str], code| {
        let output = example("map")
            .args(arguments)
            .env("HUB_URL", format!("http://{}", hub.address))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(code), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let publish = ["publish", &knob_code(0), "--title", "강가", "--json"];
    let published: Value = serde_json::from_str(&map(&publish, 0)).unwrap();
    let [id, token] = ["id", "delete_token"].map(|field| published[field].as_str().unwrap());
    assert_eq!(map(&["fetch", id], 0), map(&["encode", &knob_code(0)], 0));
    map(&["admin", "hide", id], 0);
    assert_eq!(map(&["admin", "status", id, "--token", token], 0), format!("{id} is hidden.\n"));
    assert!(map(&["admin", "reports"], 0).starts_with(&format!("{id}  hidden")));
    map(&["admin", "restore", id], 0);
    assert_eq!(map(&["admin", "reports"], 0), "");
    map(&["admin", "delete", id, "--token", token], 0);
    map(&["fetch", id], 1);
    map(&["admin", "delete", id, "--ban"], 0);
    map(&publish, 1);
}
