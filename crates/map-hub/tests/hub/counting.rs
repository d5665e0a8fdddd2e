//! Plays, reports, and what is kept about people.

use futures_util::future::join_all;
use serde_json::json;

use crate::common::{ADMIN, DAY, Hub, playable, text, until};

const ME: &str = "203.0.113.9";

#[tokio::test]
async fn a_person_counts_as_one_play_of_a_map_a_day() {
    let hub = Hub::start().await;
    let [(one, _), (other, _)] = [hub.publish(0).await, hub.publish(1).await];
    let play = |map: &str| hub.post(&format!("{map}/plays")).by(ME).into_future();
    for answer in join_all([&one; 10].map(|map| play(map))).await {
        answer.expect(204);
    }
    play(&other).await.expect(204);
    hub.post(&format!("{one}/plays")).await.expect(204);
    hub.wait(DAY - 1);
    play(&one).await.expect(204);
    assert_eq!(hub.listed("sort=plays", "plays").await, ["2", "1"]);
    hub.wait(1);
    play(&one).await.expect(204);
    play(&one).await.expect(204);
    assert_eq!(hub.listed("sort=plays", "plays").await, ["3", "1"]);
    play("/api/maps/AAAAAAAAAAAAAAAA").await.expect(404);
}

#[tokio::test]
async fn three_people_hide_a_map_and_cannot_hide_it_again_once_restored() {
    let hub = Hub::start().await;
    let (map, _) = hub.publish(0).await;
    let is_listed_after = async |people: &[&str]| {
        let reports = people
            .iter()
            .map(|person| hub.post(&format!("{map}/reports")).by(person).into_future());
        assert!(join_all(reports).await.iter().all(|answer| answer.status == 204));
        hub.listed("", "id").await.len() == 1
    };
    let three = [ME, "2001:db8:1:1::1", "2001:db8:2::1"];
    assert!(is_listed_after(&[ME, ME, ME, three[1], "2001:db8:1:2::1"]).await);
    hub.wait(30 * DAY);
    assert!(is_listed_after(&[ME]).await);
    assert!(!is_listed_after(&three).await);
    assert!(hub.listed("sort=plays&q=yard", "id").await.is_empty());
    let id = hub.get(&map).await.expect(200)["id"].take();
    assert_eq!(
        hub.get("/api/admin/reports").token(ADMIN).await.expect(200)["maps"],
        json!([{ "id": id, "title": "Yard", "author": "범", "reports": 3, "hidden": true }])
    );

    hub.post(&format!("{map}/restore")).token(ADMIN).await.expect(204);
    assert_eq!(hub.get("/api/admin/reports").token(ADMIN).await.expect(200)["maps"], json!([]));
    assert!(is_listed_after(&three).await);
    assert!(is_listed_after(&["192.0.2.1", "192.0.2.2"]).await);
    assert!(!is_listed_after(&["192.0.2.3"]).await);
}

/// Returns the delete token.
async fn leave_traces(hub: &Hub) -> String {
    let mut token = String::new();
    for map in [playable(0), playable(1)] {
        token = text(&hub.upload(&map).by(ME).await.expect(201)["delete_token"]);
        for act in ["plays", "reports"] {
            hub.post(&format!("/api/maps/{}/{act}", map.id())).by(ME).await.expect(204);
        }
    }
    token
}

#[tokio::test]
async fn addresses_and_tokens_are_stored_only_as_hashes_that_cannot_be_linked() {
    let mut hashes = Vec::new();
    for _ in 0..2 {
        let hub = Hub::start().await;
        let token = leave_traces(&hub).await;
        let raw_token = blake3::Hash::from_hex(&token).unwrap();
        for table in ["maps", "attempts", "plays", "reports"] {
            let stored = hub.database.values(&format!("SELECT * FROM {table}")).await.concat();
            for secret in [ME.as_bytes(), &[203, 0, 113, 9], token.as_bytes(), raw_token.as_bytes()]
            {
                assert!(!stored.windows(secret.len()).any(|part| part == secret), "in {table}");
            }
        }
        let people = "SELECT person FROM attempts UNION SELECT player FROM plays UNION SELECT reporter FROM reports";
        hashes.extend(hub.database.values(people).await);
    }
    hashes.sort();
    hashes.dedup();
    assert_eq!(hashes.len(), 10, "on each of two lists: an uploader, two players, two reporters");
}

#[tokio::test]
async fn counting_records_go_after_a_day_even_on_an_idle_hub() {
    let hub = Hub::with(|set| set.sweep_interval_ms = 20, |builder| builder).await;
    leave_traces(&hub).await;
    hub.wait(1);
    let (map, _) = hub.publish(2).await;
    hub.post(&format!("{map}/plays")).await.expect(204);
    hub.wait(DAY - 1);
    let records = "SELECT person FROM attempts UNION ALL SELECT player FROM plays";
    until("only the newer two are left", async || hub.database.values(records).await.len() == 2)
        .await;
    assert_eq!(hub.listed("", "plays").await, ["1"; 3]);
    assert_eq!(hub.database.values("SELECT reporter FROM reports").await.len(), 2);
}
