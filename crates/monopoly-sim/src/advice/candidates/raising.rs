//! Ways to raise money. Money can be raised on the same terms at any time, so a move sells or
//! mortgages only to pay for something.

use monopoly_core::{Action, Bill, Deeds, JailPolicy, Money, Square, View};

use crate::advice::partial_move::PartialMove;

/// Raises `price` if it must, and then takes `action`.
pub(super) fn paying(start: &PartialMove, price: Money, action: Action) -> Option<PartialMove> {
    let player = start.player();
    let funded = start.clone().extended(|so_far| {
        let view = so_far.view();
        let spare = view.deeds(player) - view.complete_streets(player);
        let step = || mortgage_idlest(so_far, spare).or_else(|| view.next_to_raise(player));
        (view.cash(player) < price).then(step)?
    });
    Some(funded?.then(action).ok()?.thrifty(start))
}

/// Ways to pay a debt: the default, mortgaging the deeds that earn least, and selling the buildings
/// of each set in turn.
pub(super) fn for_debt(start: &PartialMove, bill: &Bill) -> Vec<PartialMove> {
    let (view, player) = (start.view(), start.player());
    let mut ways = vec![Some(start.clone())];
    if view.can_raise(player, bill.amount) {
        let idlest_first =
            start.clone().extended(|so_far| mortgage_idlest(so_far, view.deeds(player)));
        ways.push(idlest_first.map(|so_far| so_far.thrifty(start)));
        for set in view.complete_sets(player) {
            ways.push(start.clone().extended(|so_far| {
                let mut sales = view.board().deeds_in(set).iter().map(Action::Sell);
                sales.find(|&sale| so_far.view().check(sale).is_ok())
            }));
        }
    }
    ways.into_iter().flatten().collect()
}

/// Mortgages whichever of `deeds` gives up the least rent for each coin that it raises.
pub(super) fn mortgage_idlest(so_far: &PartialMove, deeds: Deeds) -> Option<Action> {
    let view = so_far.view();
    let free = deeds.iter().filter(|&deed| view.check_mortgage(so_far.player(), deed).is_ok());
    let earns = |deed| yield_of(view, deed);
    free.min_by(|&a, &b| earns(a).total_cmp(&earns(b))).map(Action::Mortgage)
}

fn yield_of(view: View<'_>, deed: Square) -> f64 {
    let rent = view.ruleset().odds(JailPolicy::Long).rent_per_turn(deed, view.rent_tier(deed));
    rent / view.board().mortgage_value(deed).max(Money::ONE).to_f64()
}
