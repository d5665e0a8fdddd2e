//! Match rooms over WebSockets, by the rules of [`room_relay`].

mod connection;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum_tws::{Limits, WebSocketUpgrade};
use room_relay::{Member, Reason, Relay};
pub use room_relay::{Settings, SettingsError};
use tokio::sync::Notify;

/// The rooms of one hub. Clones share them.
#[derive(Clone, Debug)]
pub struct Rooms {
    shared: Arc<Mutex<Shared>>,
    silence: Duration,
}

#[derive(Debug, Default)]
struct Shared {
    relay: Relay,
    wakers: HashMap<Member, Arc<Notify>>,
}

/// A place in a room, which is given up however its connection ends.
struct Seat {
    rooms: Rooms,
    member: Member,
    has_output: Arc<Notify>,
}

impl Default for Rooms {
    fn default() -> Self {
        Self { shared: Arc::default(), silence: Duration::from_secs(60) }
    }
}

impl Rooms {
    /// Rooms with other bounds than the default.
    ///
    /// # Errors
    /// If a field is too small for a room to work.
    pub fn new(settings: Settings) -> Result<Self, SettingsError> {
        let shared = Shared { relay: Relay::new(settings)?, wakers: HashMap::new() };
        Ok(Self { shared: Arc::new(Mutex::new(shared)), ..Self::default() })
    }

    /// How long a member may neither send nor answer a ping. By default a minute.
    #[must_use]
    pub fn with_silence_limit(mut self, limit: Duration) -> Self {
        self.silence = limit;
        self
    }

    /// The route `/ws/rooms/{room}`.
    pub fn router(&self) -> Router {
        Router::new().route("/ws/rooms/{room}", get(upgrade)).with_state(self.clone())
    }

    /// How many rooms are open.
    pub fn count(&self) -> usize {
        self.change(|shared| shared.relay.rooms())
    }

    /// Tells every member that the hub is shutting down, and refuses joins from now on.
    pub fn close(&self) {
        self.change(|shared| shared.relay.shut_down());
    }

    fn join(&self, room: &str) -> Result<Seat, Reason> {
        let has_output = Arc::new(Notify::new());
        let member = self.change(|shared| {
            let member = shared.relay.join(room)?;
            shared.wakers.insert(member, has_output.clone());
            Ok(member)
        })?;
        Ok(Seat { rooms: self.clone(), member, has_output })
    }

    /// Runs `change`, and wakes the connections that it gave something to send.
    fn change<T>(&self, change: impl FnOnce(&mut Shared) -> T) -> T {
        let mut shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let result = change(&mut shared);
        while let Some(member) = shared.relay.next_ready() {
            if let Some(waker) = shared.wakers.get(&member) {
                waker.notify_one();
            }
        }
        result
    }
}

impl Seat {
    fn act<T>(&self, act: impl FnOnce(&mut Relay, Member) -> T) -> T {
        self.rooms.change(|shared| act(&mut shared.relay, self.member))
    }

    fn close(&self, reason: Reason) {
        self.act(|relay, member| relay.close(member, reason));
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.rooms.change(|shared| {
            shared.relay.leave(self.member);
            shared.wakers.remove(&self.member);
        });
    }
}

async fn upgrade(
    State(rooms): State<Rooms>,
    Path(room): Path<String>,
    request: WebSocketUpgrade,
) -> Response {
    let settings = rooms.change(|shared| *shared.relay.settings());
    // A frame a little over the limit is still read, so that its sender gets a clean closing.
    let most = (settings.start_bytes.max(settings.message_bytes) as usize).saturating_mul(2);
    // Joining before the answer makes whoever is connected first the host. A refusal is sent on
    // the socket, since a browser hides the status of a failed handshake.
    let seat = rooms.join(&room);
    request
        .limits(Limits::default().max_payload_len(Some(most)))
        .on_upgrade(|socket| connection::run(socket, seat))
}
