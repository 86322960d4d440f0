//! Deals with a player who would otherwise go bankrupt.

use super::{Diary, Outlook};
use crate::{Action, Bill, Deeds, Money, Offer, Party, PlayerId, Players};

impl Outlook<'_> {
    /// A sale that would cover a `bill` which the bank cannot. Each rival is asked once, and the
    /// creditor last, as he stands to get it all for nothing.
    pub(super) fn seek_rescue(self, bill: &Bill, diary: &mut Diary) -> Option<Offer> {
        if self.view.can_raise(self.me, bill.amount) || self.character.never_sells() {
            return None;
        }
        let shortfall = bill.amount - self.view.raisable(self.me);
        let buyers = self.view.opponents(self.me) - diary.begged(self.view);
        let creditor = buyers & bill.creditor.player().map_or(Players::NONE, Players::from);
        let mut in_order = self.in_turn(buyers - creditor).chain(creditor);
        let offer = in_order.find_map(|buyer| self.sale_to(buyer, shortfall))?;
        diary.note_begging(self.view, offer.to);
        Some(offer)
    }

    /// Just enough deeds for `buyer` to find them worth the `shortfall` on top of their loan,
    /// starting with the sets that he collects.
    fn sale_to(self, buyer: PlayerId, shortfall: Money) -> Option<Offer> {
        let (view, his_side) = (self.view, self.as_seen_by(buyer));
        if view.cash(buyer) < shortfall {
            return None;
        }
        let for_sale =
            self.view.board().sets_of(self.deeds()) - self.view.board().sets_of(view.built());
        let collected = for_sale & self.view.board().sets_of(view.deeds(buyer));
        let (mut deeds, mut worth) = (Deeds::NONE, Money::ZERO);
        for set in collected.iter().chain(for_sale - collected) {
            let part = self.part(set);
            deeds |= part;
            worth += his_side.gain(&Offer::new(buyer, self.me).taking(part));
            let least = shortfall + self.view.loan_on(deeds);
            if worth >= least {
                let sale = Offer::new(self.me, buyer).giving(deeds);
                let sale = sale.asking(worth.min(self.most_payable(&sale.reversed())));
                return view.check_offer(&sale).is_ok().then_some(sale);
            }
        }
        None
    }

    /// The answer to `offer` when one side faces bankruptcy and that settles the matter.
    pub(super) fn answer_at_the_brink(self, offer: &Offer) -> Option<Action> {
        let bill =
            self.view.debt().filter(|bill| !self.view.can_raise(bill.debtor, bill.amount))?;
        if bill.debtor == self.me {
            // The rules allow only a deal that saves him.
            let is_a_sale = !offer.give.deeds.is_empty() && !self.is_a_swap(offer);
            let refuses = is_a_sale && self.character.never_sells();
            return Some(if refuses { Action::Decline } else { Action::Accept });
        }
        let inherits = bill.creditor == Party::Player(self.me) && !self.character.stupid;
        inherits.then_some(Action::Decline)
    }
}
