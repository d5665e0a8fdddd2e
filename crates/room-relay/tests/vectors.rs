//! The bytes that clients read. They never change.

use room_relay::{Output, Relay};

#[test]
fn notices_are_these_bytes() {
    let mut relay = Relay::default();
    let host = relay.join("yard").unwrap();
    let guest = relay.join("yard").unwrap();
    let frame = |text: &str| Some(Output::Frame(text.as_bytes().into()));
    assert_eq!(
        relay.poll(guest),
        frame("\x02{\"type\":\"welcome\",\"you\":1,\"host\":0,\"members\":[0,1]}")
    );
    relay.leave(guest);
    for notice in [
        "\x02{\"type\":\"welcome\",\"you\":0,\"host\":0,\"members\":[0]}",
        "\x02{\"type\":\"joined\",\"member\":1}",
        "\x02{\"type\":\"left\",\"member\":1,\"reason\":\"left\"}",
    ] {
        assert_eq!(relay.poll(host), frame(notice));
    }
}
