//! The rules of a room, on a virtual clock.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use room_relay::{MESSAGE, Member, NOTICE, Notice, Output, Reason, Relay, START, Settings};

const NOW: Duration = Duration::ZERO;

fn frame(first: u8, size: usize) -> Vec<u8> {
    let mut frame = vec![b'x'; size];
    frame[0] = first;
    frame
}

fn drain(relay: &mut Relay, member: Member) -> Vec<Output> {
    std::iter::from_fn(|| relay.poll(member)).collect()
}

fn relay(change: impl FnOnce(&mut Settings)) -> Relay {
    let mut settings = Settings::default();
    change(&mut settings);
    Relay::new(settings).unwrap()
}

/// Members of one room, the host first, with nothing waiting.
fn room<const N: usize>(relay: &mut Relay) -> [Member; N] {
    let members = std::array::from_fn(|_| relay.join("yard").unwrap());
    for member in members {
        drain(relay, member);
    }
    while relay.next_ready().is_some() {}
    members
}

#[test]
fn a_message_reaches_only_the_others_in_its_room() {
    let mut relay = Relay::default();
    let stranger = relay.join("field").unwrap();
    relay.poll(stranger);
    let [host, sender, other] = room(&mut relay);
    let message = frame(MESSAGE, 16 << 10);
    relay.receive(sender, &message, NOW);
    assert_eq!(std::iter::from_fn(|| relay.next_ready()).collect::<Vec<_>>(), [host, other]);
    assert_eq!(drain(&mut relay, other), [Output::Frame(message.into())]);
    assert_eq!([relay.poll(sender), relay.poll(stranger)], [None, None]);
}

#[test]
fn the_start_reaches_everyone_once() {
    let mut relay = Relay::default();
    let [host, guest] = room(&mut relay);
    let start = frame(START, 96 << 10);
    relay.receive(host, &start, NOW);
    assert_eq!(relay.join("yard"), Err(Reason::AlreadyStarted));
    relay.receive(host, &[START], NOW);
    for (member, reason) in [(host, Reason::AlreadyStarted), (guest, Reason::HostLeft)] {
        let expected = [Output::Frame(start.clone().into()), Output::Close(reason)];
        assert_eq!(drain(&mut relay, member), expected);
    }
    assert_eq!(relay.rooms(), 0);
}

#[test]
fn a_guest_who_breaks_a_rule_is_closed_and_the_host_is_told_why() {
    for (sent, reason) in [
        (frame(MESSAGE, (16 << 10) + 1), Reason::TooLarge),
        (vec![START], Reason::NotHost),
        (vec![NOTICE, b'{', b'}'], Reason::BadFrame),
        (vec![3], Reason::BadFrame),
        (vec![], Reason::BadFrame),
    ] {
        let mut relay = Relay::default();
        let [host, guest] = room(&mut relay);
        relay.receive(guest, &sent, NOW);
        relay.receive(guest, &[MESSAGE], NOW);
        assert_eq!(drain(&mut relay, guest), [Output::Close(reason)]);
        let notice =
            format!("\x02{{\"type\":\"left\",\"member\":1,\"reason\":\"{}\"}}", reason.name());
        assert_eq!(drain(&mut relay, host), [Output::Frame(notice.as_bytes().into())]);
        assert!(relay.join("yard").is_ok());
    }
}

#[test]
fn rooms_members_and_names_are_bounded() {
    let mut relay = relay(|settings| (settings.rooms, settings.members) = (1, 2));
    let [host, _] = room(&mut relay);
    assert_eq!(relay.join("yard"), Err(Reason::RoomFull));
    assert_eq!(relay.join("field"), Err(Reason::TooManyRooms));
    relay.leave(host);
    for name in ["", "a\nb", &"x".repeat(65)] {
        assert_eq!(relay.join(name), Err(Reason::BadRoomName));
    }
    assert!(relay.join(&"x".repeat(64)).is_ok());
}

#[test]
fn a_sender_is_paced_and_closed_only_for_ignoring_the_pause() {
    let mut relay = Relay::default();
    let [host] = room(&mut relay);
    let mut now = Duration::from_secs(60);
    for _ in 0..1000 {
        now += relay.receive(host, &[MESSAGE], now);
    }
    assert_eq!((now, relay.poll(host)), (Duration::from_secs(64), None));
    relay.receive(host, &[MESSAGE], now);
    relay.receive(host, &[MESSAGE], now);
    assert_eq!(relay.poll(host), Some(Output::Close(Reason::TooFast)));
}

#[test]
fn a_stalled_reader_is_dropped_and_sooner_on_a_crowded_relay() {
    for (total, survives) in [(256 << 20, 127), (0, 7)] {
        let mut relay = relay(|settings| settings.total_queue_bytes = total);
        let [host, reader, stalled] = room(&mut relay);
        let message = frame(MESSAGE, 16 << 10);
        for sent in 0..=survives {
            relay.receive(host, &message, NOW);
            let got = drain(&mut relay, reader);
            assert_eq!(got[0], Output::Frame(message.clone().into()));
            assert_eq!(got.len(), if sent < survives { 1 } else { 2 }, "message {sent}");
        }
        assert_eq!(drain(&mut relay, stalled), [Output::Close(Reason::TooSlow)]);
    }
}

#[test]
fn shutting_down_tells_everyone() {
    let mut relay = Relay::default();
    let members: [_; 2] = room(&mut relay);
    relay.shut_down();
    assert_eq!(
        members.map(|member| relay.poll(member)),
        [const { Some(Output::Close(Reason::ShuttingDown)) }; 2]
    );
    assert_eq!(relay.join("field"), Err(Reason::ShuttingDown));
}

#[test]
fn a_queue_too_small_for_the_start_signal_is_refused() {
    let mut settings = Settings::default();
    settings.queue_bytes = 1000;
    assert_eq!(
        Relay::new(settings).unwrap_err().to_string(),
        "queue_bytes must be at least 119040"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_members_do_they_see_one_order_and_nothing_is_left(
        steps in prop::collection::vec((0..20u8, any::<prop::sample::Index>()), 0..200),
    ) {
        let mut relay = relay(|settings| {
            (settings.members, settings.message_bytes, settings.start_bytes) = (4, 300, 300);
            settings.queue_bytes = 1900;
        });
        let mut members = vec![(relay.join("a").unwrap(), Vec::new())];
        for (count, (step, who)) in (0u8..).zip(steps) {
            let (member, seen) = who.get_mut(&mut members);
            match step {
                0 => relay.leave(*member),
                1 => _ = relay.receive(*member, &[START, count], NOW),
                2..=5 => seen.extend(drain(&mut relay, *member)),
                6..=8 => members.extend(relay.join(["a", "b"][who.index(2)]).map(|new| (new, vec![]))),
                _ => _ = relay.receive(*member, &[&[MESSAGE][..], &[count; 299]].concat(), NOW),
            }
        }
        for (member, seen) in &mut members {
            seen.extend(drain(&mut relay, *member));
            let mut counts = Vec::new();
            for (place, output) in seen.iter().enumerate() {
                match output {
                    Output::Close(_) => prop_assert_eq!(place, seen.len() - 1),
                    Output::Frame(frame) if Notice::read(frame).is_none() => counts.push(frame[1]),
                    Output::Frame(_) => {}
                }
            }
            prop_assert!(counts.is_sorted_by(|a, b| a < b));
        }
        for (member, _) in members {
            relay.leave(member);
        }
        prop_assert_eq!((relay.rooms(), relay.next_ready()), (0, None));
    }
}
