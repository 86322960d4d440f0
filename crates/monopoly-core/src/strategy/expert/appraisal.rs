//! What a deal does to the chances of winning.

use super::Mind;
use super::forecast::{Chances, Forecast};
use super::survey::Survey;
use crate::{Deeds, Money, Offer, PlayerId};

/// Everyone's chance of winning before any deal.
pub(super) struct Baseline {
    chances: Chances,
    /// A debtor who cannot pay has no chance, whatever the forecast says.
    doomed: Option<PlayerId>,
}

/// The position after the deeds and cards of a deal have moved, for any payment to be tried on.
pub(super) struct Appraisal {
    after: Forecast,
    me: Side,
    partner: Side,
}

#[derive(Clone, Copy)]
struct Side {
    player: PlayerId,
    chance_before: f32,
    /// What he gains apart from the deeds and the payment: jail cards, less mortgages and interest.
    extras: Money,
}

/// Points of win chance.
#[derive(Clone, Copy)]
pub(super) struct Gains {
    pub(super) mine: f32,
    pub(super) his: f32,
}

impl Gains {
    pub(super) fn joint(self) -> f32 {
        self.mine + self.his
    }
}

impl Appraisal {
    /// What each side gains if the expert pays `payment`.
    pub(super) fn gains(&self, payment: Money) -> Gains {
        let Self { me, partner, .. } = *self;
        let after = self.after.chances([
            (me.player, me.extras - payment),
            (partner.player, partner.extras + payment),
        ]);
        let gain = |side: Side| 100.0 * (after.of(side.player) - side.chance_before);
        Gains { mine: gain(me), his: gain(partner) }
    }
}

impl Mind<'_> {
    /// Brings `survey` up to date, and values it.
    pub(super) fn baseline(self, survey: &mut Survey) -> Baseline {
        let chances = survey.refresh(self).chances([(self.me, Money::ZERO); 2]);
        let hopeless =
            self.view.debt().filter(|bill| !self.view.can_raise(bill.debtor, bill.amount));
        Baseline { chances, doomed: hopeless.map(|bill| bill.debtor) }
    }

    /// Appraises the expert's own `offer`.
    pub(super) fn appraise(self, survey: &Survey, before: &Baseline, offer: &Offer) -> Appraisal {
        // Late in a game it would rather stay in jail, so a card is worth part of the fine.
        let card = self.view.settings().jail_fine.half();
        let cards = card * offer.take.jail_cards.into() - card * offer.give.jail_cards.into();
        let moved = cards + self.view.cost_of_lifting(offer.give.deeds)
            - self.view.cost_of_lifting(offer.take.deeds);
        let side = |player: PlayerId, moved: Money, received: Deeds| Side {
            player,
            chance_before: if before.doomed == Some(player) {
                0.0
            } else {
                before.chances.of(player)
            },
            extras: moved - self.view.transfer_fee(received),
        };
        Appraisal {
            after: survey.after_deal(self, offer),
            me: side(offer.from, moved, offer.take.deeds),
            partner: side(offer.to, -moved, offer.give.deeds),
        }
    }

    /// The cash that the maker of `offer` could put into it now.
    pub(super) fn purse(self, offer: &Offer) -> Money {
        self.view.cash(offer.from) - self.view.transfer_fee(offer.take.deeds)
    }
}
