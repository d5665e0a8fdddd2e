//! What may be uploaded, and what the server makes of it.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use map_gen::{Knobs, Recipe};
use map_model::{Cell, Limits, Map, Marker, Size, TileKind, TileSet, strategy};
use map_validate::Validator;
use serde_json::json;

use crate::common::{Hub, playable, playable_in, text, until};

#[tokio::test]
async fn the_server_makes_the_id_the_preview_and_the_code() {
    let hub = Hub::start().await;
    let mut map = playable_in(Size::new(192, 128).unwrap(), 0);
    for cell in map.size().cells().filter(|cell| cell.x >= 97 && cell.y >= 64) {
        map.set_tile(0, cell, strategy::RIVER).unwrap();
    }
    let (id, code) = (map.id().to_string(), mapcode::encode(&map));
    let sent = json!({
        "title": "Lake", "code": format!("https://shop.example/#{}", mapcode::encode_fast(&map)),
        "id": "AAAAAAAAAAAAAAAA", "preview": ["a picture"], "plays": 99, "players": 8,
    });
    assert_eq!(hub.post("/api/maps").body(sent.to_string()).await.expect(201)["id"], id);

    let preview = [vec!["0".repeat(64); 32], vec!["0".repeat(32) + &"4".repeat(32); 32]].concat();
    assert_eq!(
        hub.get(&format!("/api/maps/{id}")).await.expect(200),
        json!({ "id": id, "title": "Lake", "author": "", "plays": 0, "players": 2, "preview": preview, "code": code })
    );
    hub.get("/api/maps/AAAAAAAAAAAAAAAA").await.expect(404);
}

#[tokio::test]
async fn a_listed_map_keeps_its_title_and_only_a_retry_gets_its_token() {
    let hub = Hub::start().await;
    let upload = hub.upload(&playable(0)).header("Idempotency-Key", "one");
    let created = upload.clone().await.expect(201);
    assert_eq!(upload.clone().await.expect(201), created);
    for other in [
        upload.clone().header("Idempotency-Key", "two"),
        upload.clone().without("Idempotency-Key"),
        upload.by("192.0.2.1"),
        hub.upload_as("Mine", "", &mapcode::encode_fast(&playable(0))),
    ] {
        assert_eq!(other.await.expect(200), json!({ "id": created["id"] }));
    }
    assert_eq!(hub.listed("", "title").await, ["Yard"]);
}

#[tokio::test]
async fn an_unplayable_map_is_refused_with_its_problems() {
    let hub = Hub::start().await;
    let mut map = playable(0);
    map.set_tile(0, Cell::new(15, 12), strategy::CLIFF).unwrap();
    let refusal = hub.upload(&map).await.expect(422);
    assert_eq!(refusal["code"], "blocked_map");
    assert_eq!(refusal["problems"][0]["kind"], "base_cramped");
    assert_eq!(refusal["problems"][0]["cells"], json!([[15, 12]]));
    assert!(hub.listed("", "id").await.is_empty());
}

#[tokio::test]
async fn only_the_configured_size_tiles_markers_and_game_bytes_pass() {
    let sized = |width, height| playable_in(Size::new(width, height).unwrap(), 0);
    let (mut bytes, mut marked, plain) = (playable(1), playable(2), playable(3));
    bytes.set_game_bytes([7]);
    marked
        .set_markers([plain.markers(), &[Marker::new("flag", Cell::new(1, 1))]].concat())
        .unwrap();
    let mut kinds = strategy::KINDS;
    kinds[usize::from(strategy::CLIFF)].walkable = true;
    let retiled = |kinds: &[TileKind]| {
        let tile_set = TileSet::new(kinds.iter().copied()).unwrap();
        let mut map = Map::from_tiles(plain.size(), tile_set, plain.tiles().into()).unwrap();
        map.set_starts(plain.starts().iter().copied()).unwrap();
        map.set_markers(plain.markers().iter().cloned()).unwrap();
        map
    };

    let hub = Hub::start().await;
    hub.upload(&sized(512, 512)).await.expect(201);
    for (map, problem) in [
        (&sized(513, 32), "map_too_large"),
        (&sized(600, 600), "map_too_large"),
        (&bytes, "map_too_large"),
        (&marked, "unknown_marker"),
        (&retiled(&kinds), "wrong_tile_set"),
    ] {
        assert_eq!(hub.upload(map).await.problems(), [problem]);
    }

    let hub =
        Hub::with(|set| (set.game_bytes, set.other_markers) = (1, vec!["flag".into()]), |b| b)
            .await;
    hub.upload(&bytes).await.expect(201);
    hub.upload(&marked).await.expect(201);
    let hub = Hub::with(|_| {}, |builder| builder.tile_set(TileSet::new(kinds).unwrap())).await;
    hub.upload(&retiled(&kinds)).await.expect(201);
    assert_eq!(hub.upload(&plain).await.problems(), ["wrong_tile_set"]);
}

#[tokio::test]
async fn knob_codes_and_codes_against_them_are_stored_as_whole_maps() {
    let recipe = |width| {
        let mut knobs = Knobs::default();
        (knobs.width, knobs.height) = (width, 128);
        Recipe::new(7, knobs).unwrap()
    };
    let codes = |recipe: Recipe| {
        let (base, mut painted) = (recipe.generate(), recipe.generate());
        painted.set_starts(base.starts().iter().rev().copied()).unwrap();
        [(mapcode::encode_against(&painted, &base, &recipe.code()), painted), (recipe.code(), base)]
    };
    let hub = Hub::start().await;
    let strict = Hub::with(|set| set.knob_codes = false, |b| b).await;
    let terse = Hub::with(|set| set.code_bytes = 150, |b| b).await;
    for (code, map) in codes(recipe(128)) {
        let id = text(&hub.upload_as("Yard", "", &code).await.expect(201)["id"]);
        let stored = text(&hub.get(&format!("/api/maps/{id}")).await.expect(200)["code"]);
        assert_eq!(mapcode::decode(&stored, &Limits::default()).unwrap(), map);
        assert_eq!(strict.upload_as("Yard", "", &code).await.problems(), ["not_a_whole_map"]);
        assert!(code.len() < 150);
        terse.upload_as("Yard", "", &code).await.expect(413);
    }
    for (code, _) in codes(recipe(514)) {
        assert_eq!(hub.upload_as("Yard", "", &code).await.problems(), ["map_too_large"]);
    }
}

#[tokio::test]
async fn what_cannot_be_read_or_is_too_long_says_so() {
    let hub = Hub::start().await;
    let code = mapcode::encode(&playable(0));
    for body in [&b""[..], b"{", b"7", br#"{"title":"Yard"}"#, b"{\"title\":\"\xff\"}"] {
        assert_eq!(hub.post("/api/maps").body(body).await.expect(400)["code"], "unreadable");
    }
    let altered =
        format!("{}{}{}", &code[..20], if &code[20..21] == "a" { 'b' } else { 'a' }, &code[21..]);
    for code in ["", "hello", &code[..30], &altered] {
        assert_eq!(hub.upload_as("Yard", "", code).await.expect(400)["code"], "unreadable_code");
    }
    let padded = |length: usize| code.clone() + &" ".repeat(length - code.len());
    hub.upload_as("Yard", "", &padded(96 << 10)).await.expect(413);
    hub.upload_as("Yard", "", &padded((96 << 10) - 1)).await.expect(201);
    let chunk = format!("20001\r\n{}\r\n0\r\n\r\n", " ".repeat(0x20001));
    let chunked = hub.post("/api/maps").body(chunk).without("Content-Length");
    chunked.header("Transfer-Encoding", "chunked").await.expect(413);
    hub.post("/api/maps").body(vec![b' '; 8 << 20]).await.expect(413);
}

#[tokio::test]
async fn titles_and_authors_pass_the_filter_and_their_lengths() {
    let hub = Hub::start().await;
    let code = mapcode::encode(&playable(0));
    for (title, author, field, kind) in [
        ("시1발 맵", "", "title", "blocked_words"),
        ("Yard", "010-1234-5678", "author", "blocked_words"),
        ("", "", "title", "empty"),
        (" \u{3164}", "", "title", "empty"),
        (&"범".repeat(41), "", "title", "too_long"),
        ("Yard", &"범".repeat(21), "author", "too_long"),
    ] {
        let refusal = hub.upload_as(title, author, &code).await.expect(422);
        assert_eq!(refusal["code"], "blocked_text");
        assert_eq!(
            [&refusal["problems"][0]["field"], &refusal["problems"][0]["kind"]],
            [field, kind]
        );
    }
    hub.upload_as(&"범".repeat(40), &"범".repeat(20), &code).await.expect(201);
}

#[tokio::test]
async fn control_characters_are_refused_by_name() {
    let hub = Hub::start().await;
    let code = mapcode::encode(&playable(0));
    for (text, name) in [
        ("a\0", "0000"),
        ("\n", "000A"),
        ("\x1b[2J", "001B"),
        ("a\u{85}", "0085"),
        ("a\u{202e}b", "202E"),
    ] {
        for (field, title, author) in [("title", text, ""), ("author", "Yard", text)] {
            let refusal = hub.upload_as(title, author, &code).await.expect(422);
            assert_eq!(refusal["problems"][0]["kind"], "control_character");
            assert_eq!(
                refusal["message"],
                format!("The {field} has the control character U+{name}.")
            );
        }
    }
}

/// The runtime has one thread, so a check on it would stop the reads below.
#[tokio::test]
async fn checks_run_off_the_async_threads_and_few_at_once() {
    let (release, held) = mpsc::channel::<()>();
    let (held, entered) = (Mutex::new(held), Arc::new(AtomicUsize::new(0)));
    let count = entered.clone();
    let validator = Validator::default().with_rule("held", move |_| {
        count.fetch_add(1, SeqCst);
        _ = held.lock().unwrap().recv_timeout(Duration::from_secs(20));
        None
    });
    let hub = Hub::with(
        |set| (set.checks_at_once, set.uploads_at_once) = (2, 5),
        |b| b.validator(validator),
    )
    .await;
    let uploads =
        [0, 1, 2, 3, 4].map(|number| tokio::spawn(hub.upload(&playable(number)).into_future()));
    until("all have arrived", async || {
        hub.database.values("SELECT person FROM attempts").await.len() == 5
            && entered.load(SeqCst) >= 2
    })
    .await;
    assert!(hub.listed("", "id").await.is_empty());
    assert_eq!(hub.upload(&playable(5)).await.expect(503)["code"], "busy");
    assert_eq!(entered.load(SeqCst), 2);
    drop(release);
    for upload in uploads {
        upload.await.unwrap().expect(201);
    }
}
