use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;

use super::Shared;
use super::refusal::Refusal;

/// Whoever sent a request. It is neither `Debug` nor `Display`, so that it cannot be logged.
#[derive(Clone, Copy)]
pub(super) struct Person(IpAddr);

impl Person {
    /// An IPv4 address or an IPv6 /64, which is what one household gets at the least.
    pub(super) fn network(self) -> Vec<u8> {
        self.prefix(8)
    }

    /// An IPv4 address or an IPv6 /48, which is what one household gets at the most.
    pub(super) fn site(self) -> Vec<u8> {
        self.prefix(6)
    }

    fn prefix(self, ipv6_bytes: usize) -> Vec<u8> {
        match self.0.to_canonical() {
            IpAddr::V4(address) => address.octets().into(),
            IpAddr::V6(address) => address.octets()[..ipv6_bytes].into(),
        }
    }
}

impl FromRequestParts<Arc<Shared>> for Person {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, list: &Arc<Shared>) -> Result<Self, Refusal> {
        let Some(ConnectInfo(peer)) = request.extensions.get::<ConnectInfo<SocketAddr>>() else {
            return Err(Refusal::internal(&"the router is served without ConnectInfo<SocketAddr>"));
        };
        let peer = peer.ip().to_canonical();
        let is_proxy =
            list.settings.trusted_proxies.iter().any(|proxy| proxy.to_canonical() == peer);
        Ok(Self(is_proxy.then(|| forwarded(&request.headers)).flatten().unwrap_or(peer)))
    }
}

/// Only the last address is the proxy's own word. The client wrote whatever comes before it.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = str::from_utf8(line.as_bytes().rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    let with_port = last.parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| last.trim_matches(['[', ']']).parse()).ok()
}
