//! The one way to write a setup and an origin as bytes, which digests hash and codes hold.
//! `docs/formats/ladder.md` defines it.

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Classic, Mode, Origin, Rung, Secret, Seed, Settings, Setup};

const FAIR: u8 = 0;
const CLASSIC: u8 = 1;

pub(crate) const HOST_SEED: u8 = 0;
pub(crate) const PUBLIC_VALUE: u8 = 1;
pub(crate) const SECRETS: u8 = 2;

/// A length under this takes one byte, and any other two.
const LONG: usize = 128;

pub(crate) fn setup_bytes(setup: &Setup) -> Vec<u8> {
    let Settings { names, prizes, picks, mode, rungs } = setup.settings();
    let mut bytes = alloc::vec![setup.players() as u8];
    match *mode {
        Mode::Fair => bytes.push(FAIR),
        Mode::Classic(Classic { rows, rung_percent }) => {
            bytes.extend([CLASSIC, rows, rung_percent]);
        }
    }
    for text in names.iter().chain(prizes) {
        push_text(&mut bytes, text);
    }
    bytes.extend(picks);
    bytes.push(rungs.len() as u8);
    for rung in rungs {
        bytes.push(rung.left);
        bytes.extend([rung.left_y, rung.right_y].into_iter().flat_map(u16::to_le_bytes));
    }
    bytes
}

pub(crate) fn draw_bytes(setup: &Setup, origin: &Origin) -> Vec<u8> {
    let mut bytes = setup_bytes(setup);
    match origin {
        Origin::HostSeed(seed) => {
            bytes.push(HOST_SEED);
            bytes.extend(seed.to_bytes());
        }
        Origin::PublicValue { source, value } => {
            bytes.push(PUBLIC_VALUE);
            push_text(&mut bytes, source);
            push_text(&mut bytes, value);
        }
        Origin::Secrets(secrets) => {
            bytes.push(SECRETS);
            bytes.extend(secrets.iter().flat_map(|secret| secret.to_bytes()));
        }
    }
    bytes
}

fn push_text(bytes: &mut Vec<u8>, text: &str) {
    match text.len() {
        length @ ..LONG => bytes.push(length as u8),
        length => bytes.extend([(LONG + length % LONG) as u8, (length / LONG) as u8]),
    }
    bytes.extend(text.as_bytes());
}

/// Reads what [`draw_bytes`] writes, and some bytes that it does not: compare them afterwards.
pub(crate) fn read_draw(bytes: &[u8]) -> Option<(Settings, Origin)> {
    let mut reader = Reader(bytes);
    let settings = reader.settings()?;
    let origin = reader.origin(settings.names.len())?;
    Some((settings, origin))
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn settings(&mut self) -> Option<Settings> {
        let players = self.byte()?.into();
        let mode = match self.byte()? {
            FAIR => Mode::Fair,
            CLASSIC => Mode::Classic(Classic { rows: self.byte()?, rung_percent: self.byte()? }),
            _ => return None,
        };
        let names = self.list(players, Self::text)?;
        let prizes = self.list(players, Self::text)?;
        let picks = self.list(players, Self::byte)?;
        let added = self.byte()?.into();
        Some(Settings { names, prizes, picks, mode, rungs: self.list(added, Self::rung)? })
    }

    fn origin(&mut self, players: usize) -> Option<Origin> {
        let secret = |reader: &mut Self| reader.array().map(Secret::from_bytes);
        match self.byte()? {
            HOST_SEED => Some(Origin::HostSeed(Seed::from_bytes(self.array()?))),
            PUBLIC_VALUE => Some(Origin::PublicValue { source: self.text()?, value: self.text()? }),
            SECRETS => Some(Origin::Secrets(self.list(players, secret)?)),
            _ => None,
        }
    }

    fn rung(&mut self) -> Option<Rung> {
        let left = self.byte()?;
        let mut height = || self.array().map(u16::from_le_bytes);
        Some(Rung { left, left_y: height()?, right_y: height()? })
    }

    fn text(&mut self) -> Option<String> {
        let length = match self.byte()?.into() {
            length @ ..LONG => length,
            low => low - LONG + LONG * usize::from(self.byte()?),
        };
        str::from_utf8(self.0.split_off(..length)?).ok().map(String::from)
    }

    fn list<T>(&mut self, count: usize, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..count).map(|_| item(self)).collect()
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }
}
