//! Version 1 of a battle, as `docs/formats/pet-battle.md` defines it. It never changes.

mod card;

use alloc::string::String;
use alloc::vec::Vec;

use seed_stream::Seed;
use serde::Serialize;

pub use self::card::{Card, CardError};
use crate::{Refusal, Rulebook};

/// One of the two fighters, as this device sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// This device's pet.
    Ours,
    /// The other device's.
    Theirs,
}

/// The course of a battle. The other device computes the same one, with the sides swapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    cards: [Card; 2],
    species: [String; 2],
    rounds: Vec<Side>,
    fusion: Option<String>,
}

/// Why there was no battle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FightError {
    /// The text is no card.
    #[error(transparent)]
    Unreadable(#[from] CardError),
    /// The card's digest is not this rulebook's.
    #[error("the payload is from a game with other rules or species")]
    OtherRules,
    /// No pet under these rules could show this card.
    #[error("the payload is impossible: no pet has that {field}")]
    Impossible {
        /// `species`, `strength` or `trainings`.
        field: &'static str,
    },
    /// This pet showed that card.
    #[error("that is this pet's own payload")]
    Own,
    /// This pet has fought that card.
    #[error("that payload has already been fought")]
    AlreadyFought,
    /// [`Pet::offer_card`](crate::Pet::offer_card) must come first.
    #[error("this pet has not shown a payload yet")]
    NoOffer,
    /// The pet cannot battle now.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Battle {
    /// Works a battle out without counting it. [`Pet::fight`](crate::Pet::fight) counts it too.
    ///
    /// # Errors
    /// If a card is from other rules or impossible, or both have the same nonce.
    pub fn between(book: &Rulebook, ours: Card, theirs: Card) -> Result<Self, FightError> {
        let fighters = [ours.fighter(book)?, theirs.fighter(book)?];
        if ours.nonce == theirs.nonce {
            return Err(FightError::Own);
        }
        let cards = [ours, theirs];
        let mut order = [Side::Ours, Side::Theirs];
        order.sort_unstable_by_key(|&side| cards[side as usize].body());

        let mut hasher = blake3::Hasher::new();
        hasher.update(b"madang pet battle 1");
        for side in order {
            hasher.update(&cards[side as usize].body());
        }
        let mut draws = Seed::from_bytes(*hasher.finalize().as_bytes()).stream("rounds", 0);

        let [first, second] = order.map(|side| fighters[side as usize].1);
        let (mut rounds, mut hits) = (Vec::new(), [0; 2]);
        while !hits.contains(&book.rules().battle.hits_to_win) {
            let side = if draws.chance(first, first + second) { order[0] } else { order[1] };
            hits[side as usize] += 1;
            rounds.push(side);
        }
        let species = fighters.map(|(species, _)| species.id.clone());
        let fusion = book.fusion(&species[0], &species[1]).map(|fused| fused.id.clone());
        Ok(Self { cards, species, rounds, fusion })
    }

    /// The card that a side fought with.
    pub fn card(&self, side: Side) -> Card {
        self.cards[side as usize]
    }

    /// The id of the species that a side fought as.
    pub fn species(&self, side: Side) -> &str {
        &self.species[side as usize]
    }

    /// Who hit, in each round. The last hit wins.
    pub fn rounds(&self) -> &[Side] {
        &self.rounds
    }

    /// Whether our side won.
    pub fn is_won(&self) -> bool {
        self.rounds.last() == Some(&Side::Ours)
    }

    /// The id of the species that both become, if they are a listed pair.
    pub fn fusion(&self) -> Option<&str> {
        self.fusion.as_deref()
    }
}
