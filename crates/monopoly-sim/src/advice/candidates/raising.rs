//! Ways to raise money. It can be raised on the same terms whenever it is needed, so no move
//! sells or mortgages but to pay for something.

use monopoly_core::{Action, Bill, Deeds, JailPolicy, Money, Square, View};

use crate::advice::draft::Draft;

/// Raises `price` if it must, and then takes `action`.
pub(super) fn paying(start: &Draft, price: Money, action: Action) -> Option<Draft> {
    let player = start.player();
    let funded = start.clone().extended(|draft| {
        let view = draft.view();
        let spare = view.deeds(player) - view.complete_streets(player);
        let step = || mortgage_idlest(draft, spare).or_else(|| view.next_to_raise(player));
        (view.cash(player) < price).then(step)?
    });
    Some(funded?.then(action).ok()?.thrifty(start))
}

/// The default way, the least earning deeds first, and buildings first from each set in turn.
pub(super) fn for_debt(start: &Draft, bill: &Bill) -> Vec<Draft> {
    let (view, player) = (start.view(), start.player());
    let mut ways = vec![Some(start.clone())];
    if view.can_raise(player, bill.amount) {
        let idlest_first =
            start.clone().extended(|draft| mortgage_idlest(draft, view.deeds(player)));
        ways.push(idlest_first.map(|draft| draft.thrifty(start)));
        for set in view.complete_sets(player) {
            ways.push(start.clone().extended(|draft| {
                let mut sales = view.board().deeds_in(set).iter().map(Action::Sell);
                sales.find(|&sale| draft.view().check(sale).is_ok())
            }));
        }
    }
    ways.into_iter().flatten().collect()
}

/// Mortgages whichever of `deeds` gives up the least rent for each coin that it raises.
pub(super) fn mortgage_idlest(draft: &Draft, deeds: Deeds) -> Option<Action> {
    let view = draft.view();
    let free = deeds.iter().filter(|&deed| view.check_mortgage(draft.player(), deed).is_ok());
    let earns = |deed| yield_of(view, deed);
    free.min_by(|&a, &b| earns(a).total_cmp(&earns(b))).map(Action::Mortgage)
}

fn yield_of(view: View<'_>, deed: Square) -> f64 {
    let rent = view.ruleset().odds(JailPolicy::Long).rent_per_turn(deed, view.rent_tier(deed));
    rent / view.board().mortgage_value(deed).max(Money::ONE).to_f64()
}
