//! Judging a deal: whether the bot makes it at all, what it is worth, and how to answer its offer.
//!
//! The bot compares its holdings before and after a deal, and never values deeds one by one. A
//! holding has the same worth however it came about, so no cycle of deals leaves the bot poorer.

use std::hint::select_unpredictable;

use super::premium::{harm, premiums};
use super::situation::Situation;
use crate::strategy::haggling::{objection_at_any_price, objection_over_a_set};
use crate::{
    Action, Deeds, Money, Negotiation, Objection, Offer, Party, Percent, PlayerId, Set, Sets, View,
};

/// The bot assumes that whoever opens a deal is eager, and pays this much less or asks this much
/// more.
const EAGERNESS: Percent = Percent::new(25);
/// The bot's first price stops this far short of what the deal is worth to it.
const ROOM_TO_HAGGLE: Percent = Percent::new(10);
/// With at least this many counter-offers left, the bot has yet to make one.
const FIRST_COUNTER: u8 = 5;
/// With at least this many left the bot names its limit. After that it only accepts or declines.
const LAST_COUNTER: u8 = 3;

/// `payment` moved in the bot's favour by a `share` of its size, whichever side pays.
#[inline(always)]
fn improved(payment: Money, share: Percent) -> Money {
    payment - payment.max(-payment).percent(share)
}

/// The first payment to name for a deal of that `worth`.
#[inline(always)]
pub(super) fn opening_price(worth: Money) -> Money {
    improved(worth, ROOM_TO_HAGGLE)
}

/// The deeds that one side of a deal receives.
#[derive(Clone, Copy)]
pub(super) struct Parcel {
    deeds: Deeds,
    /// The sets that they belong to.
    sets: Sets,
    /// The winning sets that they complete.
    completes: Sets,
}

impl Parcel {
    pub(super) const EMPTY: Self =
        Self { deeds: Deeds::NONE, sets: Sets::NONE, completes: Sets::NONE };

    /// `deeds`, for a player who keeps the deeds `kept`.
    #[inline(always)]
    fn new(view: View<'_>, deeds: Deeds, kept: Deeds) -> Self {
        let mut parcel = Self { deeds, ..Self::EMPTY };
        for deed in deeds {
            let Some(set) = view.board().set_of(deed) else { continue };
            parcel.sets.insert(set);
            if (kept | deeds).contains_all(view.board().whole_set(deed)) {
                parcel.completes.insert(set);
            }
        }
        parcel.completes &= Sets::WINNING;
        parcel
    }

    /// All that `giver` has of `set`, for `receiver`.
    #[inline(always)]
    pub(super) fn of_set(view: View<'_>, set: Set, giver: PlayerId, receiver: PlayerId) -> Self {
        let whole = view.board().deeds_in(set);
        let is_complete = (view.deeds(giver) | view.deeds(receiver)).contains_all(whole);
        let completes = if is_complete { Sets::WINNING & set.into() } else { Sets::NONE };
        Self { deeds: whole & view.deeds(giver), sets: set.into(), completes }
    }
}

/// An exchange of deeds and jail cards from one player's side, before any cash.
#[derive(Clone, Copy)]
pub(super) struct Deal<'a> {
    side: Situation<'a>,
    partner: PlayerId,
    give: Parcel,
    take: Parcel,
    /// What the jail cards in the deal are worth to this side.
    cards: Money,
}

impl<'a> Deal<'a> {
    #[inline(always)]
    pub(super) fn new(side: Situation<'a>, partner: PlayerId, give: Parcel, take: Parcel) -> Self {
        Self { side, partner, give, take, cards: Money::ZERO }
    }

    /// The deal in an `offer` that `side` would make.
    #[inline(always)]
    fn of(side: Situation<'a>, offer: &Offer) -> Self {
        let (view, given, taken) = (side.view, offer.give.deeds, offer.take.deeds);
        // A jail card sells for the fine. A player who has none pays half of that for one.
        let fine = view.settings().jail_fine;
        let wants_a_card = offer.take.jail_cards > 0 && view.jail_cards(side.me) == 0;
        Self {
            side,
            partner: offer.to,
            give: Parcel::new(view, given, view.deeds(offer.to) - taken),
            take: Parcel::new(view, taken, side.deeds() - given),
            cards: fine.half() * wants_a_card.into() - fine * offer.give.jail_cards.into(),
        }
    }

    /// The bot's guess at how the deeds of this deal look to the partner.
    #[inline(always)]
    pub(super) fn for_partner(&self) -> Self {
        Self::new(self.side.as_seen_by(self.partner), self.side.me, self.take, self.give)
    }

    /// The offer of these deeds, with this side making that `payment`.
    #[inline(always)]
    pub(super) fn offer(&self, payment: Money) -> Offer {
        let offer = Offer::new(self.side.me, self.partner);
        offer.giving(self.give.deeds).taking(self.take.deeds).paying(payment)
    }

    /// The rules of the DOS game's manual on parting with deeds.
    #[inline(always)]
    pub(super) fn is_acceptable(&self) -> bool {
        let Situation { view, me, character } = self.side;
        if self.give.deeds.is_empty() || character.stupid {
            return true;
        }
        let (my_sets, sets_given) = (self.side.winning_sets(me), self.give.completes);
        if !my_sets.is_empty() && my_sets == view.monopolies() & Sets::WINNING {
            return sets_given.is_empty() && self.is_a_swap();
        }
        let has_a_set_after = !((my_sets - self.give.sets) | self.take.completes).is_empty();
        if !has_a_set_after && !sets_given.iter().all(|set| character.would_give_away(set)) {
            return false;
        }
        self.is_a_swap()
            || (self.side.surplus() < Money::ZERO && character.is_in_a_mood_to_sell(view.round()))
    }

    /// Whether this side gets a deed that it seeks: one that adds to a set, or any in a deal that
    /// gains. Otherwise the deal is a sale, whatever deeds are thrown in.
    #[inline(always)]
    fn is_a_swap(&self) -> bool {
        let (board, kept) = (self.side.view.board(), self.side.deeds() - self.give.deeds);
        let sought = self.take.sets & self.side.character.preference.sought();
        !sought.is_empty()
            && (sought.iter().any(|set| board.deeds_in(set).overlaps(kept))
                || self.gain() >= Money::ZERO)
    }

    /// How much better off the deal leaves this side.
    #[inline(never)]
    pub(super) fn gain(&self) -> Money {
        self.gains().0
    }

    /// How much better off the deal leaves this side, and its guess at the same for the partner.
    #[inline(always)]
    pub(super) fn gains(&self) -> (Money, Money) {
        let Situation { view, character, .. } = self.side;
        let (board, given, taken) = (view.board(), self.give.deeds, self.take.deeds);
        // What the deeds are worth at their printed prices, and the interest that each side pays.
        let (mut in_deeds, mut my_fee, mut their_fee) = (Money::ZERO, Money::ZERO, Money::ZERO);
        let fees_are_due = u32::from(view.settings().fee_on_mortgaged_transfer);
        for deed in given | taken {
            let (is_mortgaged, is_taken) =
                (u32::from(view.mortgaged().contains(deed)), taken.contains(deed));
            let equity = board.price(deed) - view.ruleset().lifting_cost(deed) * is_mortgaged;
            let fee = view.ruleset().interest(deed) * (is_mortgaged * fees_are_due);
            in_deeds += select_unpredictable(is_taken, equity, -equity);
            my_fee += fee * is_taken.into();
            their_fee += fee * (!is_taken).into();
        }
        let (mut mine, mut theirs) = (Money::ZERO, Money::ZERO);
        let (my_deeds, their_deeds) = (self.side.deeds(), view.deeds(self.partner));
        let holdings =
            [my_deeds, (my_deeds - given) | taken, their_deeds, (their_deeds - taken) | given];
        for set in self.give.sets | self.take.sets {
            let [my_before, my_after, their_before, their_after] = premiums(board, set, holdings);
            theirs += their_after - their_before - harm(my_before, my_after);
            if !character.stupid {
                mine += character.scale_premium(set, my_after)
                    - character.scale_premium(set, my_before)
                    - harm(their_before, their_after);
            }
        }
        (
            in_deeds + self.side.still_to_earn(mine) - my_fee + self.cards,
            self.side.still_to_earn(theirs) - in_deeds - their_fee,
        )
    }

    /// The most that this side would pay for its `gain`, in talks that `opener` began. Below zero
    /// it is the least that it would take.
    #[inline(always)]
    pub(super) fn worth(&self, gain: Money, opener: PlayerId) -> Money {
        if self.side.character.stupid {
            // A stupid bot sells deeds for half of what they cost.
            gain.max(gain.half())
        } else if opener == self.side.me {
            gain
        } else {
            improved(gain, EAGERNESS)
        }
    }

    /// The most that this side can afford to pay. Completing the partner's set starts a race to
    /// build, so the bot then keeps half of its surplus, and asks for cash if it could not
    /// otherwise afford its first houses.
    #[inline(always)]
    pub(super) fn budget(&self) -> Money {
        let (side, view) = (&self.side, self.side.view);
        let spare = (side.surplus() - view.transfer_fee(self.take.deeds)).max(Money::ZERO);
        if side.character.stupid || self.give.completes.is_empty() {
            return spare;
        }
        let sets = self.take.completes.iter();
        let streets = sets.fold(Deeds::NONE, |streets, set| streets | view.board().deeds_in(set));
        let means = side.cash() + view.loan_on_loose_deeds(side.me)
            - view.loan_on(side.loose_deeds() & (streets | self.give.deeds));
        spare.half().min(means - side.cost_of_next_houses(streets))
    }

    /// All the partner's cash, after the interest on the deeds that they get.
    #[inline(always)]
    fn partners_cash(&self) -> Money {
        self.side.view.cash(self.partner) - self.side.view.transfer_fee(self.give.deeds)
    }
}

impl Situation<'_> {
    /// The bot's answer to the offer on the table.
    #[inline(always)]
    pub(super) fn answer(&self, talks: &Negotiation) -> Action {
        let offer = talks.offer.reversed();
        let deal = Deal::of(*self, &offer);
        if let Some(answer) = self.answer_facing_bankruptcy(&deal) {
            return answer;
        }
        if !deal.is_acceptable() {
            return Action::Decline;
        }
        let worth = deal.worth(deal.gain(), talks.opener);
        let limit = worth.min(deal.budget());
        if offer.payment() <= limit {
            return self.top_up(&offer, talks, limit).map_or(Action::Accept, Action::Counter);
        }
        let wish = match talks.counters_left {
            FIRST_COUNTER.. => opening_price(worth).min(limit),
            LAST_COUNTER.. => limit,
            _ => return Action::Decline,
        };
        let payment = wish.max(-deal.partners_cash());
        let gives_only_cash = offer.give.deeds.is_empty() && offer.give.jail_cards == 0;
        let counter = offer.paying(payment);
        let is_serious = payment <= limit && (payment > Money::ZERO || !gives_only_cash);
        if is_serious && self.view.check_offer(&counter).is_ok() {
            Action::Counter(counter)
        } else {
            Action::Decline
        }
    }

    /// Why [`answer`](Self::answer) declined.
    pub(super) fn objection(&self, talks: &Negotiation) -> Objection {
        let (view, offer) = (self.view, talks.offer.reversed());
        let deal = Deal::of(*self, &offer);
        if self.answer_facing_bankruptcy(&deal).is_some() {
            let is_the_debtor = view.debt().is_some_and(|bill| bill.debtor == self.me);
            return if is_the_debtor { Objection::NotSelling } else { Objection::WillInherit };
        }
        if !deal.is_acceptable() {
            return objection_over_a_set(view, &offer).unwrap_or(Objection::NotSelling);
        }
        let mut afresh = *talks;
        afresh.counters_left = FIRST_COUNTER;
        if self.answer(&afresh) != Action::Decline {
            Objection::NoMoreHaggling
        } else if deal.worth(deal.gain(), talks.opener) > deal.budget().max(Money::ZERO) {
            Objection::ShortOfCash
        } else {
            objection_at_any_price(view, &offer)
        }
    }

    /// The answer, if one side faces bankruptcy and that settles the matter.
    #[inline(always)]
    fn answer_facing_bankruptcy(&self, deal: &Deal<'_>) -> Option<Action> {
        let view = self.view;
        let bill = view.debt().filter(|bill| !view.can_raise(bill.debtor, bill.amount))?;
        if bill.debtor == self.me {
            // The rules allow only a deal that covers the debt, so any price will do.
            let refuses =
                self.character.never_sells() && !deal.give.deeds.is_empty() && !deal.is_a_swap();
            return Some(if refuses { Action::Decline } else { Action::Accept });
        }
        let inherits = bill.creditor == Party::Player(self.me) && !self.character.stupid;
        inherits.then_some(Action::Decline)
    }

    /// When the bot has asked a person for a deed, and the person asks for a cheaper deed in
    /// exchange, the bot adds the cash with which both gain alike.
    #[inline(always)]
    fn top_up(&self, offer: &Offer, talks: &Negotiation, limit: Money) -> Option<Offer> {
        let is_plain_exchange = !offer.give.deeds.is_empty() && offer.payment() == Money::ZERO;
        let is_first_reply = talks.opener == self.me && talks.counters_left >= FIRST_COUNTER;
        if !(self.view.is_human(offer.to) && is_plain_exchange && is_first_reply) {
            return None;
        }
        let theirs = Deal::of(self.as_seen_by(offer.to), &talks.offer).gain();
        let payment = (Deal::of(*self, offer).gain() - theirs).half().min(limit);
        let counter = offer.paying(payment);
        (payment > Money::ZERO && self.view.check_offer(&counter).is_ok()).then_some(counter)
    }
}
