//! Deals, debts, auctions and a card's payments in progress, written down and read back.

use super::document::{
    StoredAuction, StoredBusiness, StoredDeal, StoredDebt, StoredLevy, StoredShortage,
};
use super::restore::is_amount;
use super::{SnapshotError, require};
use crate::state::{Agenda, Auction, Bidding, Debt, Levy, Stage};
use crate::{Bill, Deeds, Effect, Money, Negotiation, Party, PlayerId, Reason, Square, View};

impl StoredBusiness {
    pub(super) fn of(view: View<'_>) -> Self {
        let agenda = &view.state.agenda;
        Self {
            shortage: agenda.rationing.map(|rationing| StoredShortage::of(view, rationing)),
            deal: agenda.negotiation.map(|Negotiation { offer, opener, counters_left }| {
                StoredDeal { offer, opener, counters_left }
            }),
            debt: agenda.debt.map(|Debt { bill, offers_made }| StoredDebt { bill, offers_made }),
            received_mortgaged: agenda.received,
            auction: agenda
                .auction
                .map(|Auction { deed, bidding }| StoredAuction::of(deed, bidding)),
            awaiting_auction: agenda.lots,
            card_payments: agenda
                .levy
                .map(|Levy { effect, waiting }| StoredLevy { card: effect, waiting }),
        }
    }

    pub(super) fn to_agenda(&self) -> Agenda {
        Agenda {
            is_open: *self != Self::default(),
            negotiation: self.deal.map(|StoredDeal { offer, opener, counters_left }| Negotiation {
                offer,
                opener,
                counters_left,
            }),
            debt: self.debt.map(|StoredDebt { bill, offers_made }| Debt { bill, offers_made }),
            received: self.received_mortgaged,
            auction: self
                .auction
                .map(|auction| Auction { deed: auction.deed, bidding: auction.bidding() }),
            rationing: self.shortage.as_ref().map(StoredShortage::to_rationing),
            lots: self.awaiting_auction,
            levy: self
                .card_payments
                .map(|StoredLevy { card, waiting }| Levy { effect: card, waiting }),
        }
    }

    /// Whether this business can be open in `view`, which already has it on its agenda.
    pub(super) fn check(&self, view: View<'_>) -> Result<(), SnapshotError> {
        require(self.fits_the_turn(view), "that business cannot be open at this stage of a turn")?;
        let is_received = view.mortgaged().contains_all(self.received_mortgaged);
        require(is_received, "a deed that may be lifted is not mortgaged")?;
        let is_for_sale = view.unowned().contains_all(self.awaiting_auction);
        require(is_for_sale, "a deed that awaits auction is not the bank's")?;

        let for_sale = view.unowned() - self.awaiting_auction;
        let debt_fits = self.debt.is_none_or(|debt| can_be_owed(view, debt.bill, for_sale));
        require(debt_fits, "no such debt can be owed")?;
        require(self.deal.is_none_or(|deal| deal.fits(view)), "no such deal can be on the table")?;
        let auction_fits = self.auction.is_none_or(|auction| auction.fits(view, for_sale));
        require(auction_fits, "no such auction can be going on")?;
        let shortage_fits = self.shortage.as_ref().is_none_or(|shortage| shortage.fits(view));
        require(shortage_fits, "no such buildings can be being shared out")?;
        let levy_fits = self.card_payments.is_none_or(|levy| levy.fits(view));
        require(levy_fits, "no card asks for those payments")
    }

    fn fits_the_turn(&self, view: View<'_>) -> bool {
        let is_dealing = self.deal.is_some() || !self.received_mortgaged.is_empty();
        let follows_a_move = self.auction.is_some()
            || !self.awaiting_auction.is_empty()
            || self.card_payments.is_some();
        match view.state.turn.stage {
            _ if *self == Self::default() => true,
            _ if view.rules.is_simple() => false,
            Stage::BeforeThrow | Stage::BetweenTurns => {
                let is_sharing_and_dealing = self.shortage.is_some() && is_dealing;
                acting_freely(view).is_some()
                    && !follows_a_move
                    && self.debt.is_none()
                    && !is_sharing_and_dealing
            }
            _ if self.shortage.is_some() => false,
            Stage::FinePaid => {
                !follows_a_move && self.debt.is_none_or(|debt| debt.bill.debtor == view.on_turn())
            }
            Stage::AfterThrow => self.auction.is_none() || !(is_dealing || self.debt.is_some()),
            _ => false,
        }
    }
}

/// Who may build and deal of his own accord at this stage.
pub(super) fn acting_freely(view: View<'_>) -> Option<PlayerId> {
    match view.state.turn.stage {
        Stage::BeforeThrow => Some(view.on_turn()),
        Stage::BetweenTurns if view.state.gap.is_acting => Some(view.state.gap.player),
        _ => None,
    }
}

fn can_be_owed(view: View<'_>, bill: Bill, for_sale: Deeds) -> bool {
    let has_creditor = match bill.creditor {
        Party::Bank => true,
        Party::Pot => view.settings().free_parking,
        Party::Player(creditor) => view.opponents(bill.debtor).contains(creditor),
    };
    let has_reason = match bill.reason {
        Reason::Auction(deed) => for_sale.contains(deed),
        Reason::Rent(deed) => view.board().deeds().contains(deed),
        Reason::IncomeTax | Reason::SuperTax | Reason::JailFine => true,
        Reason::Card | Reason::Interest => true,
        _ => false,
    };
    view.is_in(bill.debtor) && has_creditor && has_reason && is_amount(bill.amount)
}

impl StoredDeal {
    fn fits(self, view: View<'_>) -> bool {
        let may_open = match view.debt() {
            Some(bill) => bill.debtor == self.opener && bill.allows_deals(),
            None => acting_freely(view) == Some(self.opener),
        };
        may_open
            && [self.offer.from, self.offer.to].contains(&self.opener)
            && self.counters_left <= Negotiation::MAX_COUNTERS
            && view.check_offer(&self.offer).is_ok()
    }
}

impl StoredAuction {
    pub(super) fn of(deed: Square, bidding: Bidding) -> Self {
        let Bidding { price, leader, leaders_limit, bidders, next, open_bids } = bidding;
        Self {
            deed,
            price,
            leader,
            leaders_limit,
            still_to_ask: bidders,
            ask_from: next,
            open_bids,
        }
    }

    pub(super) fn bidding(self) -> Bidding {
        let Self { price, leader, leaders_limit, still_to_ask, ask_from, open_bids, .. } = self;
        Bidding { price, leader, leaders_limit, bidders: still_to_ask, next: ask_from, open_bids }
    }

    fn fits(self, view: View<'_>, for_sale: Deeds) -> bool {
        let can_pay = |leader| view.can_raise(leader, self.leaders_limit);
        self.bids_fit(view, Money::ONE, can_pay) && for_sale.contains(self.deed)
    }

    pub(super) fn bids_fit(
        self,
        view: View<'_>,
        least: Money,
        can_pay: impl Fn(PlayerId) -> bool,
    ) -> bool {
        let lead_fits = match self.leader {
            None => self.price == Money::ZERO && self.leaders_limit == Money::ZERO,
            Some(leader) => {
                view.is_in(leader)
                    && (least..=self.leaders_limit).contains(&self.price)
                    && can_pay(leader)
            }
        };
        lead_fits
            && view.players_in().contains_all(self.still_to_ask)
            && view.players().contains(self.ask_from)
    }
}

impl StoredLevy {
    fn fits(self, view: View<'_>) -> bool {
        let is_levy = match self.card {
            Effect::CollectFromEach(amount) | Effect::PayEach(amount) => amount.is_printable(),
            card => matches!(card, Effect::CollectShareOfEach(_)),
        };
        is_levy && (view.players() - view.on_turn()).contains_all(self.waiting)
    }
}
