//! How the default [`Strategy::choose`] makes one action of a strategy's separate answers.

use crate::{Action, Bill, BuildingLot, Lot, Money, PlayerId, Square, Strategy, Throw, View};

#[inline(always)]
pub(super) fn before_throw<S: Strategy + ?Sized>(
    strategy: &mut S,
    view: View<'_>,
    me: PlayerId,
) -> Action {
    if view.may_propose(me)
        && let Some(offer) = strategy.propose(view, me)
    {
        return Action::Propose(offer);
    }
    strategy.manage(view, me)
}

#[inline(never)]
pub(super) fn in_jail<S: Strategy + ?Sized>(
    strategy: &mut S,
    view: View<'_>,
    me: PlayerId,
) -> Action {
    let action = match view.rests_until(me) {
        Some(until) => Action::ThrowAndRest(until),
        None => before_throw(strategy, view, me),
    };
    if !matches!(action, Action::Throw | Action::ThrowAndRest(_)) || !strategy.leave_jail(view, me)
    {
        action
    } else if view.jail_cards(me) > 0 {
        Action::PlayJailCard
    } else if view.cash(me) >= view.settings().jail_fine {
        Action::PayFine
    } else {
        action
    }
}

#[inline(never)]
pub(super) fn on_landing<S: Strategy + ?Sized>(
    strategy: &mut S,
    view: View<'_>,
    me: PlayerId,
    deed: Square,
) -> Action {
    let price = view.board().price(deed);
    if !strategy.buy(view, me, deed) {
        Action::Decline
    } else if view.cash(me) >= price {
        Action::Buy
    } else {
        strategy.raise_money(view, me, price)
    }
}

#[inline(never)]
pub(super) fn at_auction<S: Strategy + ?Sized>(
    strategy: &mut S,
    view: View<'_>,
    me: PlayerId,
    lot: &Lot,
) -> Action {
    let wanted = strategy.top_bid(view, me, lot);
    let top = if wanted <= view.cash(me) { wanted } else { wanted.min(view.raisable(me)) };
    if top > Money::ZERO { Action::BidUpTo(top) } else { Action::Decline }
}

#[inline(never)]
pub(super) fn in_debt<S: Strategy + ?Sized>(
    strategy: &mut S,
    view: View<'_>,
    me: PlayerId,
    bill: &Bill,
) -> Action {
    if view.may_propose(me)
        && let Some(offer) = strategy.propose_in_debt(view, me, bill)
    {
        Action::Propose(offer)
    } else if view.can_raise(me, bill.amount) {
        strategy.raise_money(view, me, bill.amount)
    } else {
        Action::GoBankrupt
    }
}

#[inline(never)]
pub(super) fn on_a_free_move<S: Strategy + ?Sized>(
    strategy: &mut S,
    view: View<'_>,
    me: PlayerId,
    dice: Throw,
) -> Action {
    let usual = view.board().ahead(view.square(me), dice.total());
    match strategy.choose_move(view, me, view.move_choices(), usual) {
        // On a tiny board the sum can lead back to the player's own square, which a triple cannot
        // name.
        square if square == usual && usual == view.square(me) => Action::Decline,
        square => Action::Advance(square),
    }
}

#[inline(never)]
pub(super) fn at_building_auction<S: Strategy + ?Sized>(
    strategy: &mut S,
    view: View<'_>,
    me: PlayerId,
    lot: &BuildingLot,
) -> Action {
    match strategy.top_bid_to_build(view, me, lot) {
        Some((street, top)) if top >= view.board().house_cost(street) => {
            Action::BidToBuildUpTo { street, top: top.min(view.cash(me)) }
        }
        _ => Action::Decline,
    }
}
