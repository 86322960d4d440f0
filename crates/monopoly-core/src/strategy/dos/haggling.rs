//! Answering an offer.

use super::terms::shaded;
use super::{Character, Outlook};
use crate::{Action, Money, Negotiation, Offer, Percent, PlayerId};

/// His first word on a price stops this far short of what the deal is worth to him.
pub(super) const ROOM_TO_HAGGLE: Percent = Percent::new(10);
/// With this many counter-offers left he has yet to make one.
const FIRST_WORD: u8 = 5;
/// With this many left he names his limit, and after that he says only yes or no.
const LAST_WORD: u8 = 3;

impl Outlook<'_> {
    pub(super) fn answer(self, talks: &Negotiation) -> Action {
        let offer = talks.offer.reversed();
        if let Some(answer) = self.answer_at_the_brink(&offer) {
            return answer;
        }
        if !self.is_willing(&offer) {
            return Action::Decline;
        }
        let worth = self.worth(&offer, talks.opener);
        let limit = worth.min(self.purse(&offer));
        if offer.payment() <= limit {
            return self.sweetened(&offer, talks, limit).map_or(Action::Accept, Action::Counter);
        }
        let wish = match talks.counters_left {
            FIRST_WORD.. => shaded(worth, ROOM_TO_HAGGLE).min(limit),
            LAST_WORD.. => limit,
            _ => return Action::Decline,
        };
        let payment = wish.max(-self.most_payable(&offer.reversed()));
        let gives_only_cash = offer.give.deeds.is_empty() && offer.give.jail_cards == 0;
        let counter = offer.paying(payment);
        let is_serious = payment <= limit && (payment > Money::ZERO || !gives_only_cash);
        if is_serious && self.view.check_offer(&counter).is_ok() {
            Action::Counter(counter)
        } else {
            Action::Decline
        }
    }

    /// A person whom he asked for a deed, and who names a lesser one in exchange, is offered the
    /// difference.
    fn sweetened(self, offer: &Offer, talks: &Negotiation, limit: Money) -> Option<Offer> {
        let is_plain_exchange = !offer.give.deeds.is_empty() && offer.payment() == Money::ZERO;
        let answers_him = talks.opener == self.me && talks.counters_left >= FIRST_WORD;
        if !(is_plain_exchange && answers_him && self.view.is_human(offer.to)) {
            return None;
        }
        let payment = self.fair_payment(offer).min(limit);
        let counter = offer.paying(payment);
        (payment > Money::ZERO && self.view.check_offer(&counter).is_ok()).then_some(counter)
    }

    /// The payment with which both sides gain alike from `offer`.
    fn fair_payment(self, offer: &Offer) -> Money {
        (self.gain(offer) - self.as_seen_by(offer.to).gain(&offer.reversed())).half()
    }

    /// All the cash that the maker of `offer` has, once he has paid the interest that it brings.
    pub(super) fn most_payable(self, offer: &Offer) -> Money {
        self.view.cash(offer.from) - self.view.transfer_fee(offer.take.deeds)
    }

    /// His guess at how the game looks to `partner`.
    pub(super) fn as_seen_by(self, partner: PlayerId) -> Self {
        Self { me: partner, character: &Character::STRANGER, ..self }
    }
}
