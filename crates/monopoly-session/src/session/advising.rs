//! What a hint needs to know of the table: how its computers answer, and what has been refused.

use monopoly_core::{Action, Entrant, Offer, PlayerId};
use monopoly_sim::Partners;

use super::Session;
use crate::Hint;

impl Session {
    /// A hint on the decision at hand, or on the `terms` of a form.
    pub fn hint(&self, terms: Option<Offer>) -> Hint {
        let computers = self.view().players_in().iter().filter(|&it| !self.view().is_human(it));
        let seated =
            |partners: Partners, player| partners.computer(player, self.as_it_is_now(player));
        // An offer that was accepted has moved its deeds, and could not be made again anyway.
        let refused = self.offers.iter().filter(|&&(turn, _)| self.is_recent(turn));
        let partners = computers.fold(Partners::default(), seated);
        Hint::new(self.view(), terms, refused.fold(partners, |all, &(_, offer)| all.refused(offer)))
    }

    pub(super) fn note_offer(&mut self, action: Action) {
        if let Action::Propose(offer) | Action::Counter(offer) = action {
            let outdated = self.offers.partition_point(|&(turn, _)| !self.is_recent(turn));
            self.offers.drain(..outdated);
            self.offers.push((self.view().turns(), offer));
        }
    }

    fn is_recent(&self, turn: u64) -> bool {
        self.view().turns().saturating_sub(turn) <= self.view().players_in().len() as u64
    }

    /// The computer in that seat, with all that it remembers.
    fn as_it_is_now(&self, player: PlayerId) -> Entrant {
        let entrant = self.game.entrants()[player.index()].clone();
        let memory = self.game.bots()[player].memory();
        Entrant::new(entrant.name().to_owned(), move |rng| {
            let mut strategy = entrant.strategy(rng);
            // One that cannot take its own memory back answers as it would afresh.
            let _ = strategy.restore(&memory);
            strategy
        })
    }
}
