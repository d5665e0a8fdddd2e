use alloc::vec::Vec;

use crate::event::push_bounded;
use crate::life::{Offer, Records};
use crate::rules::minutes;
use crate::{Action, Battle, Card, Event, FightError, Pace, Pet, Refusal, Zone};

impl Pet {
    /// The card to show the other device. `nonce` must be fresh entropy.
    ///
    /// The other side may fight a card as soon as it sees it, so the same card is given again until
    /// it is fought, the pet evolves or [`card_minutes`](crate::BattleRules::card_minutes) pass.
    /// Save the pet before showing it.
    ///
    /// # Errors
    /// If the pet cannot battle now.
    pub fn offer_card(&mut self, nonce: u64) -> Result<Card, Refusal> {
        self.allows(Action::BattleWin)?;
        let (life, rules) = (&mut self.life, self.book.rules().battle);
        let fresh = Card {
            digest: self.book.digest(),
            species: self.number as u16,
            strength: life.strength.level,
            trainings: life.counters.trainings.min(rules.most_trainings.into()) as u8,
            nonce,
        };
        let standing = life.offer.filter(|Offer { card, at_age_ms }| {
            (card.digest, card.species) == (fresh.digest, fresh.species)
                && life.age_ms.saturating_sub(*at_age_ms) < minutes(rules.card_minutes)
        });
        Ok(life
            .offer
            .insert(standing.unwrap_or(Offer { card: fresh, at_age_ms: life.age_ms }))
            .card)
    }

    /// The card last offered, unless it has been fought or the rules have changed.
    pub fn offered_card(&self) -> Option<Card> {
        self.life.offer.map(|offer| offer.card).filter(|card| card.digest == self.book.digest())
    }

    /// Fights `theirs` with the [offered card](Self::offered_card), counts the result, and fuses if
    /// the two are a listed pair. Go on showing [`Battle::card`] until the other side has read it.
    ///
    /// # Errors
    /// If the card or the pet is unfit, which changes nothing.
    pub fn fight(
        &mut self,
        theirs: Card,
        pace: Pace,
        zone: &dyn Zone,
    ) -> Result<(Battle, Vec<Event>), FightError> {
        theirs.fighter(&self.book)?;
        for &(our_nonce, their_nonce) in &self.records.fought {
            if theirs.nonce == our_nonce {
                return Err(FightError::Own);
            } else if theirs.nonce == their_nonce {
                return Err(FightError::AlreadyFought);
            }
        }
        self.allows(Action::BattleWin)?;
        let ours = self.offered_card().ok_or(FightError::NoOffer)?;
        let battle = Battle::between(&self.book, ours, theirs)?;

        self.life.offer = None;
        push_bounded(
            &mut self.records.fought,
            (ours.nonce, theirs.nonce),
            Records::BATTLES_REMEMBERED,
        );
        // A pet that has evolved since it showed its card is no longer half of the pair.
        let fusion = battle.fusion().filter(|_| usize::from(ours.species) == self.number);
        let events = self.events_of(zone, |update| {
            let fusion = fusion.and_then(|id| update.book.find(id));
            update.battle(battle.is_won(), battle.rounds().len() as u64, fusion, pace);
        });
        Ok((battle, events))
    }
}
