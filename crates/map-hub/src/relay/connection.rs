//! Carries frames between one WebSocket and its seat.

use std::error::Error;
use std::pin::pin;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use room_relay::{Output, Reason, Relay};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::Seat;

type Sender = SplitSink<WebSocket, Message>;
type Receiver = SplitStream<WebSocket>;

/// How long a client gets to read why it is closed.
const FAREWELL: Duration = Duration::from_secs(2);

pub(super) async fn run(socket: WebSocket, seat: Result<Seat, Reason>) {
    let (mut sender, mut receiver) = socket.split();
    let reason = match seat {
        Ok(seat) => exchange(&seat, &mut sender, &mut receiver).await,
        Err(refusal) => refusal,
    };
    tracing::debug!(reason = reason.name(), "a member is closed");
    let closing = CloseFrame { code: code(reason), reason: reason.name().into() };
    let farewell = async {
        _ = sender.send(Message::Close(Some(closing))).await;
        // Dropping a socket with unread bytes resets it, which can overtake the reason.
        while let Some(Ok(_)) = receiver.next().await {}
        if reason == Reason::TooLarge {
            sleep(FAREWELL / 4).await;
        }
    };
    _ = timeout(FAREWELL, farewell).await;
}

async fn exchange(seat: &Seat, sender: &mut Sender, receiver: &mut Receiver) -> Reason {
    let mut writing = pin!(write(seat, sender));
    let reason = tokio::select! {
        reason = &mut writing => reason,
        reason = read(seat, receiver) => {
            seat.close(reason);
            return timeout(FAREWELL, writing).await.unwrap_or(reason);
        }
    };
    seat.close(reason);
    reason
}

async fn read(seat: &Seat, receiver: &mut Receiver) -> Reason {
    let joined = Instant::now();
    loop {
        let frame = match timeout(seat.rooms.silence, receiver.next()).await {
            Ok(Some(Ok(Message::Binary(frame)))) => frame,
            Ok(Some(Ok(Message::Ping(_) | Message::Pong(_)))) => continue,
            Ok(Some(Ok(Message::Text(_)))) => return Reason::BadFrame,
            Ok(Some(Err(error))) if is_too_large(&error) => return Reason::TooLarge,
            Ok(Some(Ok(Message::Close(_)) | Err(_)) | None) => return Reason::Left,
            Err(_) => return Reason::TimedOut,
        };
        let pause = seat.act(|relay, member| relay.receive(member, &frame, joined.elapsed()));
        if pause.is_zero() {
            // Lets the receivers write, so that a burst does not fill the queues of good readers.
            tokio::task::yield_now().await;
        } else {
            sleep(pause).await;
        }
    }
}

async fn write(seat: &Seat, sender: &mut Sender) -> Reason {
    let ping_interval = seat.rooms.silence / 3;
    let mut next_ping = Instant::now() + ping_interval;
    loop {
        // A member who only listens is pinged too, however busy the room is.
        let message = if Instant::now() >= next_ping {
            next_ping = Instant::now() + ping_interval;
            Message::Ping(Bytes::new())
        } else {
            match seat.act(Relay::poll) {
                Some(Output::Frame(frame)) => Message::Binary(Bytes::from_owner(frame)),
                Some(Output::Close(reason)) => return reason,
                None => {
                    _ = timeout_at(next_ping, seat.has_output.notified()).await;
                    continue;
                }
            }
        };
        match timeout(seat.rooms.silence, sender.send(message)).await {
            Ok(Ok(())) => {}
            Ok(Err(error)) if !is_stalled(&error) => return Reason::Left,
            _ => return Reason::TooSlow,
        }
    }
}

fn cause(error: &axum::Error) -> Option<&tungstenite::Error> {
    error.source()?.downcast_ref()
}

fn is_too_large(error: &axum::Error) -> bool {
    matches!(cause(error), Some(tungstenite::Error::Capacity(_)))
}

fn is_stalled(error: &axum::Error) -> bool {
    matches!(cause(error), Some(tungstenite::Error::Io(io)) if io.kind() == std::io::ErrorKind::TimedOut)
}

fn code(reason: Reason) -> u16 {
    match reason {
        Reason::HostLeft | Reason::Left => close_code::NORMAL,
        Reason::ShuttingDown => close_code::AWAY,
        Reason::BadFrame => close_code::UNSUPPORTED,
        Reason::TooLarge => close_code::SIZE,
        Reason::TooManyRooms => close_code::AGAIN,
        _ => close_code::POLICY,
    }
}
