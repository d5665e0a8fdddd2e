//! What the database holds in place of addresses and tokens.

use blake3::{Hash, Hasher};
use map_model::MapId;

use super::person::Person;

/// The secret that is made with a database, and shared by all its hubs.
pub(super) struct Salt(pub(super) [u8; 32]);

impl Salt {
    pub(super) fn uploader(&self, person: Person) -> Hash {
        self.hash(&[b"upload", &person.network()])
    }

    pub(super) fn player(&self, person: Person, map: MapId) -> Hash {
        self.hash(&[b"play", &person.network(), map.to_string().as_bytes()])
    }

    pub(super) fn reporter(&self, person: Person, map: MapId) -> Hash {
        self.hash(&[b"report", &person.site(), map.to_string().as_bytes()])
    }

    /// The same person, map and key give the same token, so a retry can be told its token although
    /// neither that nor the key is stored.
    pub(super) fn delete_token(&self, person: Person, map: MapId, key: &[u8]) -> String {
        self.hash(&[b"token", &person.network(), map.to_string().as_bytes(), key]).to_string()
    }

    fn hash(&self, parts: &[&[u8]]) -> Hash {
        let mut hasher = Hasher::new_keyed(&self.0);
        for part in parts {
            hasher.update(&(part.len() as u64).to_le_bytes()).update(part);
        }
        hasher.finalize()
    }
}

/// Tokens are only ever compared as digests, whose `==` takes constant time.
pub(super) fn digest(token: &str) -> Hash {
    blake3::hash(token.as_bytes())
}

pub(super) fn random() -> Result<[u8; 32], getrandom::Error> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map(|()| bytes)
}
