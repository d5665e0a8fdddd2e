//! Floods, and who counts as one person.

use futures_util::future::join_all;

use crate::common::{DAY, HOUR, Hub, playable};

const ME: &str = "203.0.113.9";

#[tokio::test]
async fn a_person_has_8_uploads_an_hour_and_25_a_day() {
    let hub = Hub::start().await;
    let upload =
        |number: u16| hub.upload(&playable(number)).by(ME).header("Idempotency-Key", "key");
    for hour in 0..3 {
        for number in 0..8 {
            upload(hour * 8 + number).await.expect(201);
        }
        upload(hour * 8 + 7).await.expect(201);
        hub.wait(HOUR - 1);
        let refused = upload(99).await;
        assert_eq!((refused.status, refused.header("retry-after")), (429, Some("1")));
        hub.wait(1);
    }
    upload(24).await.expect(201);
    assert_eq!(upload(25).await.expect(429)["retry_after"], DAY - 3 * HOUR);
    hub.upload(&playable(26)).await.expect(201);
    hub.wait(DAY - 3 * HOUR);
    upload(25).await.expect(201);
}

#[tokio::test]
async fn neither_a_restart_nor_a_deletion_gives_uploads_back() {
    let hub = Hub::start().await;
    for number in 0..8 {
        let map = playable(number);
        let token = crate::common::text(&hub.upload(&map).by(ME).await.expect(201)["delete_token"]);
        hub.delete(&format!("/api/maps/{}", map.id())).token(&token).await.expect(204);
    }
    hub.list.close().await;
    let refusal = hub.sibling().await.upload(&playable(8)).by(ME).await.expect(429);
    assert_eq!(refusal["code"], "too_many_uploads");
}

#[tokio::test(flavor = "multi_thread")]
async fn of_100_uploads_at_once_exactly_8_succeed_on_one_hub_or_two() {
    let one = Hub::start().await;
    let other = one.sibling().await;
    for (round, hubs) in (0..).zip([[&one, &one], [&one, &other]]) {
        let uploads = (0..100).map(|number| {
            let upload = hubs[usize::from(number % 2)].upload(&playable(round * 100 + number));
            upload.by(&format!("192.0.2.{round}")).into_future()
        });
        let answers = join_all(uploads.collect::<Vec<_>>()).await;
        let count = |status| answers.iter().filter(|answer| answer.status == status).count();
        assert_eq!((count(201), count(429)), (8, 92));
    }
    assert_eq!(other.listed("", "id").await.len(), 16);
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_who_upload_one_map_at_once_one_gets_the_token() {
    let one = Hub::start().await;
    let hubs = [&one, &one.sibling().await];
    let answers = join_all((0..20).map(|n| hubs[n % 2].upload(&playable(0)).into_future())).await;
    let count = |status| answers.iter().filter(|answer| answer.status == status).count();
    assert_eq!((count(201), count(200)), (1, 19));
}

#[tokio::test(flavor = "multi_thread")]
async fn refused_attempts_have_an_exact_limit_of_their_own() {
    let one = Hub::start().await;
    let hubs = [&one, &one.sibling().await];
    one.upload(&playable(0)).by(ME).await.expect(201);
    let bad = (0..80).map(|n| hubs[n % 2].upload_as("Yard", "", "no code").by(ME).into_future());
    let answers = join_all(bad).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 400).count(), 60);
    assert_eq!(one.upload(&playable(1)).by(ME).await.expect(429)["code"], "too_many_attempts");
    one.wait(HOUR);
    one.upload(&playable(1)).by(ME).await.expect(201);
}

#[tokio::test]
async fn a_person_is_an_ipv4_address_or_an_ipv6_64_as_the_proxy_saw_it() {
    let hub = Hub::with(|set| set.uploads_an_hour = 1, |builder| builder).await;
    let people = [
        ("192.0.2.1", 201),
        ("::ffff:192.0.2.1", 429),
        ("192.0.2.1:4000", 429),
        ("192.0.2.77, 192.0.2.1", 429),
        ("192.0.2.77\r\nX-Forwarded-For: 192.0.2.1", 429),
        ("::ffff:192.0.2.2", 201),
        ("2001:db8:0:1::1", 201),
        ("2001:db8:0:1:ffff::2", 429),
        ("[2001:db8:0:1::3]:4000", 429),
        ("2001:db8:0:2::1", 201),
        ("nobody", 201),
        ("192.0.2.78, somebody", 429),
    ];
    for (number, (person, status)) in (0..).zip(people) {
        assert_eq!(hub.upload(&playable(number)).by(person).await.status, status, "{person}");
    }
}

#[tokio::test]
async fn forwarding_headers_count_only_from_a_configured_proxy() {
    let proxies = vec![[192, 0, 2, 200].into()];
    let hub =
        Hub::with(|set| (set.uploads_an_hour, set.trusted_proxies) = (1, proxies), |b| b).await;
    hub.upload(&playable(0)).by("192.0.2.1").await.expect(201);
    hub.upload(&playable(1)).by("192.0.2.2").await.expect(429);
}
